#include "engine/signalling/crypto.h"

#include "engine/core/base64.h"

#include <mbedtls/chachapoly.h>
#include <mbedtls/ecdsa.h>
#include <mbedtls/entropy.h>
#include <mbedtls/pkcs5.h>
#include <mbedtls/sha256.h>

#include <algorithm>
#include <cstdlib>

namespace kiln {
namespace {

constexpr unsigned hashRounds = 50'000;
constexpr std::size_t nonceBytes = 12;
constexpr std::size_t tagBytes = 16;
constexpr std::size_t scalarBytes = 32;
constexpr std::size_t publicKeyBytes = 1 + 2 * scalarBytes;
constexpr std::size_t signedHeaderBytes = publicKeyBytes + 2 * scalarBytes;

using Digest = std::array<std::uint8_t, 32>;

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::uint8_t* writable(std::string& text) {
    return reinterpret_cast<std::uint8_t*>(text.data());
}

/// For what fails only without memory or randomness. Going on would send secrets unprotected.
void require(int status) {
    if (status != 0) {
        std::abort();
    }
}

template <class Context, void (*Initialise)(Context*), void (*Free)(Context*)>
struct Scoped : Context {
    Scoped() { Initialise(this); }
    ~Scoped() { Free(this); }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
};

using BigNumber = Scoped<mbedtls_mpi, mbedtls_mpi_init, mbedtls_mpi_free>;
using CurvePoint = Scoped<mbedtls_ecp_point, mbedtls_ecp_point_init, mbedtls_ecp_point_free>;

struct Curve : Scoped<mbedtls_ecp_group, mbedtls_ecp_group_init, mbedtls_ecp_group_free> {
    Curve() { require(mbedtls_ecp_group_load(this, MBEDTLS_ECP_DP_SECP256R1)); }
};

struct Cipher : Scoped<mbedtls_chachapoly_context, mbedtls_chachapoly_init, mbedtls_chachapoly_free> {
    explicit Cipher(const Digest& key) { require(mbedtls_chachapoly_setkey(this, key.data())); }
};

Digest sha256(std::string_view text) {
    Digest digest{};
    require(mbedtls_sha256(bytesOf(text), text.size(), digest.data(), 0));
    return digest;
}

std::string toBytes(const BigNumber& number) {
    std::string bytes(scalarBytes, '\0');
    require(mbedtls_mpi_write_binary(&number, writable(bytes), bytes.size()));
    return bytes;
}

PeerId idOf(std::string_view publicKey) {
    const Digest digest = sha256(publicKey);
    PeerId id = 0;
    for (const std::uint8_t byte : std::span(digest).first<sizeof id>()) {
        id = id << 8 | byte;
    }
    return std::max<PeerId>(id, 1);
}

} // namespace

int fillWithSecureRandom(void*, unsigned char* bytes, std::size_t count) {
    Scoped<mbedtls_entropy_context, mbedtls_entropy_init, mbedtls_entropy_free> entropy;
    for (std::size_t done = 0; done < count; done += MBEDTLS_ENTROPY_BLOCK_SIZE) {
        const std::size_t part = std::min<std::size_t>(count - done, MBEDTLS_ENTROPY_BLOCK_SIZE);
        require(mbedtls_entropy_func(&entropy, bytes + done, part));
    }
    return 0;
}

std::string secureRandomBytes(std::size_t count) {
    std::string bytes(count, '\0');
    fillWithSecureRandom(nullptr, writable(bytes), count);
    return bytes;
}

RoomKey::RoomKey(std::string_view secret) {
    // Releases must go on meeting under it, if only to tell their players that they differ.
    constexpr std::string_view salt = "kiln room 1";
    std::string stretched(Digest().size(), '\0');
    require(mbedtls_pkcs5_pbkdf2_hmac_ext(MBEDTLS_MD_SHA256, bytesOf(secret), secret.size(), bytesOf(salt),
                                          salt.size(), hashRounds, Digest().size(), writable(stretched)));
    key_ = sha256(stretched + "key");
    const Digest topic = sha256(stretched + "topic");
    topic_ = encodeBase64(std::string(topic.begin(), topic.begin() + 15));
}

std::string RoomKey::seal(std::string_view message) const {
    std::string sealed = secureRandomBytes(nonceBytes);
    sealed.resize(nonceBytes + tagBytes + message.size());
    std::uint8_t* const nonce = writable(sealed);
    std::uint8_t* const tag = nonce + nonceBytes;
    Cipher cipher(key_);
    require(mbedtls_chachapoly_encrypt_and_tag(&cipher, message.size(), nonce, nullptr, 0, bytesOf(message),
                                               tag + tagBytes, tag));
    return encodeBase64(sealed);
}

std::optional<std::string> RoomKey::open(std::string_view sealed) const {
    const Result<std::string> bytes = decodeBase64(sealed);
    if (!bytes || bytes->size() < nonceBytes + tagBytes) {
        return std::nullopt;
    }
    const std::uint8_t* const nonce = bytesOf(*bytes);
    const std::uint8_t* const tag = nonce + nonceBytes;
    std::string message(bytes->size() - nonceBytes - tagBytes, '\0');
    Cipher cipher(key_);
    const int status = mbedtls_chachapoly_auth_decrypt(&cipher, message.size(), nonce, nullptr, 0, tag,
                                                       tag + tagBytes, writable(message));
    return status == 0 ? std::optional(message) : std::nullopt;
}

Identity::Identity() : publicKey_(publicKeyBytes, '\0') {
    Curve curve;
    BigNumber secret;
    CurvePoint point;
    std::size_t written = 0;
    require(mbedtls_ecp_gen_keypair(&curve, &secret, &point, fillWithSecureRandom, nullptr));
    require(mbedtls_ecp_point_write_binary(&curve, &point, MBEDTLS_ECP_PF_UNCOMPRESSED, &written,
                                           writable(publicKey_), publicKey_.size()));
    privateKey_ = toBytes(secret);
}

PeerId Identity::id() const {
    return idOf(publicKey_);
}

std::string Identity::sign(std::string_view message) const {
    Curve curve;
    BigNumber secret;
    BigNumber r;
    BigNumber s;
    const Digest digest = sha256(message);
    require(mbedtls_mpi_read_binary(&secret, bytesOf(privateKey_), privateKey_.size()));
    require(mbedtls_ecdsa_sign(&curve, &r, &s, &secret, digest.data(), digest.size(), fillWithSecureRandom,
                               nullptr));
    return publicKey_ + toBytes(r) + toBytes(s) + std::string(message);
}

std::optional<SignedMessage> SignedMessage::read(std::string_view bytes) {
    return bytes.size() < signedHeaderBytes ? std::nullopt : std::optional(SignedMessage(bytes));
}

PeerId SignedMessage::signer() const {
    return idOf(bytes_.substr(0, publicKeyBytes));
}

std::string_view SignedMessage::text() const {
    return bytes_.substr(signedHeaderBytes);
}

bool SignedMessage::verify() const {
    Curve curve;
    CurvePoint point;
    BigNumber r;
    BigNumber s;
    const Digest digest = sha256(text());
    const std::uint8_t* const signature = bytesOf(bytes_) + publicKeyBytes;
    return mbedtls_ecp_point_read_binary(&curve, &point, bytesOf(bytes_), publicKeyBytes) == 0 &&
           mbedtls_ecp_check_pubkey(&curve, &point) == 0 &&
           mbedtls_mpi_read_binary(&r, signature, scalarBytes) == 0 &&
           mbedtls_mpi_read_binary(&s, signature + scalarBytes, scalarBytes) == 0 &&
           mbedtls_ecdsa_verify(&curve, digest.data(), digest.size(), &point, &r, &s) == 0;
}

} // namespace kiln
