// libnice takes HMAC-SHA1, MD5 and random bytes from GnuTLS. This gives it Mbed TLS's, which is there
// already.
#pragma once

#include <mbedtls/md.h>

#include <stdlib.h>
#include <sys/random.h>

typedef mbedtls_md_context_t gnutls_hmac_hd_t;
typedef mbedtls_md_context_t gnutls_hash_hd_t;

static inline int setUpDigest(mbedtls_md_context_t* context, mbedtls_md_type_t type, int keyed) {
    mbedtls_md_init(context);
    return mbedtls_md_setup(context, mbedtls_md_info_from_type(type), keyed);
}

#define gnutls_hmac_get_len(type) 20
#define gnutls_hmac_init(context, type, key, size)                                                           \
    (setUpDigest(context, MBEDTLS_MD_SHA1, 1), mbedtls_md_hmac_starts(context, key, size))
#define gnutls_hmac(context, bytes, size) mbedtls_md_hmac_update(&context, (const void*)(bytes), size)
#define gnutls_hmac_deinit(context, result)                                                                  \
    (mbedtls_md_hmac_finish(&context, result), mbedtls_md_free(&context))

#define gnutls_hash_init(context, type) (setUpDigest(context, MBEDTLS_MD_MD5, 0), mbedtls_md_starts(context))
#define gnutls_hash(context, bytes, size) mbedtls_md_update(&context, bytes, size)
#define gnutls_hash_deinit(context, result) (mbedtls_md_finish(&context, result), mbedtls_md_free(&context))

#define gnutls_rnd(level, bytes, size) (getentropy(bytes, size) == 0 ? (void)0 : abort())
