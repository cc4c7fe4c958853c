# The libraries that only a game that goes online links. Their own configure steps take longer than compiling
# them does, so what those would find is written down in cmake/network.
set(settings ${CMAKE_CURRENT_LIST_DIR}/network)

# The games that carry a library carry these too.
set(KILN_ONLINE_LICENCES ${PROJECT_BINARY_DIR}/online_licences)
function(kiln_licence file name)
    file(READ ${file} text)
    # Mbed TLS offers two licences. The GPL is not the one that is taken.
    string(REGEX REPLACE "\n=+\n+ *GNU GENERAL PUBLIC LICENSE.*" "" text "${text}")
    file(CONFIGURE OUTPUT ${KILN_ONLINE_LICENCES}/${name}.txt CONTENT "@text@" @ONLY)
endfunction()

kiln_fetch(mbedtls)
kiln_licence(${mbedtls_SOURCE_DIR}/LICENSE Mbed-TLS)
set(sources asn1parse asn1write bignum bignum_core chacha20 chachapoly constant_time ecdsa ecp ecp_curves entropy
    entropy_poll md pkcs5 platform_util poly1305 sha256)
if(NOT EMSCRIPTEN)
    list(APPEND sources aes base64 cipher cipher_wrap ctr_drbg ecdh gcm md5 oid pem pk pk_ecc pk_wrap pkparse pkwrite
        platform psa_crypto psa_crypto_aead psa_crypto_cipher psa_crypto_client psa_crypto_driver_wrappers_no_static
        psa_crypto_ecp psa_crypto_hash psa_crypto_mac psa_crypto_random psa_crypto_rsa psa_crypto_slot_management
        psa_util rsa rsa_alt_helpers sha1 sha512 ssl_ciphersuites ssl_client ssl_msg ssl_tls ssl_tls12_client
        ssl_tls12_server ssl_tls13_client ssl_tls13_generic ssl_tls13_keys ssl_tls13_server x509 x509_create x509_crt
        x509write x509write_crt)
endif()
list(TRANSFORM sources REPLACE ".+" "${mbedtls_SOURCE_DIR}/library/\\0.c")
kiln_third_party(mbedtls INCLUDE ${mbedtls_SOURCE_DIR}/include ${settings} SOURCES ${sources})
target_compile_definitions(mbedtls PUBLIC "$<BUILD_INTERFACE:MBEDTLS_CONFIG_FILE=<tls_config.h$<ANGLE-R>>")
target_link_libraries(mbedtls PRIVATE "$<$<PLATFORM_ID:Windows>:bcrypt;ws2_32>")
if(EMSCRIPTEN)
    target_sources(mbedtls PRIVATE ${settings}/web_entropy.c)
    return()
endif()
set_target_properties(mbedtls PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Only its WebSockets.
kiln_fetch(curl)
kiln_licence(${curl_SOURCE_DIR}/COPYING libcurl)
file(GLOB sources ${curl_SOURCE_DIR}/lib/*.c ${curl_SOURCE_DIR}/lib/curlx/*.c ${curl_SOURCE_DIR}/lib/v*/*.c)
kiln_third_party(curl INCLUDE ${curl_SOURCE_DIR}/include SOURCES ${sources})
set_target_properties(curl PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(disabled ALTSVC AWS BASIC_AUTH BEARER_AUTH BINDLOCAL COOKIES DICT DIGEST_AUTH DOH FILE FORM_API FTP GETOPTIONS GOPHER
    HEADERS_API HSTS HTTP_AUTH IMAP IPFS KERBEROS_AUTH LDAP LDAPS MIME MQTT NEGOTIATE_AUTH NETRC NTLM PARSEDATE POP3
    PROGRESS_METER PROXY RTSP SHA512_256 SMB SMTP TELNET TFTP)
list(TRANSFORM disabled PREPEND CURL_DISABLE_)
target_compile_definitions(curl PUBLIC $<BUILD_INTERFACE:CURL_STATICLIB> PRIVATE BUILDING_LIBCURL ${disabled})
target_include_directories(curl PRIVATE ${curl_SOURCE_DIR}/lib)
target_compile_options(curl PRIVATE -O1)
if(WIN32)
    target_compile_definitions(curl PRIVATE USE_SCHANNEL USE_WINDOWS_SSPI USE_IPV6)
    target_link_libraries(curl PRIVATE bcrypt crypt32 iphlpapi secur32 ws2_32)
else()
    target_compile_definitions(curl PRIVATE HAVE_CONFIG_H)
    target_include_directories(curl PRIVATE ${settings}/curl)
    target_link_libraries(curl PRIVATE mbedtls pthread)
endif()

if(KILN_ICE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-2.0)
    kiln_fetch(libnice)
    kiln_licence(${libnice_SOURCE_DIR}/COPYING.LGPL libnice)
    set(root ${libnice_SOURCE_DIR})
    file(GLOB sources ${root}/agent/*.c ${root}/random/random*.c ${root}/socket/*.c ${root}/stun/*.c
        ${root}/stun/usages/*.c)
    # It asks for its public address in STUN's form of 2003, which newer servers ignore.
    file(READ ${root}/agent/agent.c content)
    string(REGEX REPLACE "RFC3489(,[ \n]*.agent->compatibility == NICE_COMPATIBILITY_OC2007 )" "RFC5389\\1" content "${content}")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/nice_agent.c CONTENT "@content@" @ONLY)
    list(TRANSFORM sources REPLACE ".*/agent/agent\\.c$" ${PROJECT_BINARY_DIR}/generated/nice_agent.c)
    kiln_third_party(libnice INCLUDE ${root}/agent ${root} ${root}/random ${root}/socket ${root}/stun SOURCES ${sources})
    set_target_properties(libnice PROPERTIES PREFIX "" POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_include_directories(libnice PRIVATE ${settings}/libnice)
    target_compile_definitions(libnice PRIVATE HAVE_CONFIG_H G_LOG_DOMAIN="libnice")
    # It relies on an older GLib's untyped g_object_ref, and newer compilers refuse the mismatch.
    target_compile_options(libnice PRIVATE -O1 -fno-strict-aliasing -Wno-incompatible-pointer-types)
    target_link_libraries(libnice PUBLIC PkgConfig::gio PRIVATE mbedtls "$<$<PLATFORM_ID:Windows>:iphlpapi;ws2_32>")
endif()
