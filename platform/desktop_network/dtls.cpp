#include "platform/desktop_network/dtls.h"

#include "engine/core/text.h"
#include "engine/signalling/crypto.h"

#include <mbedtls/sha256.h>

namespace kiln {
namespace {

constexpr std::uint16_t dtlsPacketBytes = 1200;
constexpr std::uint32_t firstResendMilliseconds = 250;
constexpr std::uint32_t lastResendMilliseconds = 8000;

std::string fingerprintOf(const mbedtls_x509_crt& certificate) {
    std::array<std::uint8_t, 32> digest{};
    mbedtls_sha256(certificate.raw.p, certificate.raw.len, digest.data(), 0);
    std::string text;
    for (const std::uint8_t byte : digest) {
        constexpr std::string_view digits = "0123456789ABCDEF";
        text += concat(text.empty() ? "" : ":", digits[byte >> 4], digits[byte & 0xF]);
    }
    return text;
}

bool isWaiting(int status) {
    return status == MBEDTLS_ERR_SSL_WANT_READ || status == MBEDTLS_ERR_SSL_WANT_WRITE;
}

} // namespace

// If a step fails the certificate stays empty, and every handshake fails.
DtlsCertificate::DtlsCertificate() {
    mbedtls_pk_init(&key_);
    mbedtls_x509_crt_init(&certificate_);
    if (mbedtls_pk_setup(&key_, mbedtls_pk_info_from_type(MBEDTLS_PK_ECKEY)) != 0 ||
        mbedtls_ecp_gen_key(MBEDTLS_ECP_DP_SECP256R1, mbedtls_pk_ec(key_), fillWithSecureRandom, nullptr) !=
            0) {
        return;
    }
    // Firefox refuses a second key with the same issuer and serial number.
    std::array<std::uint8_t, 16> serial{};
    fillWithSecureRandom(nullptr, serial.data(), serial.size());
    serial[0] = 1;

    mbedtls_x509write_cert writer;
    mbedtls_x509write_crt_init(&writer);
    mbedtls_x509write_crt_set_subject_key(&writer, &key_);
    mbedtls_x509write_crt_set_issuer_key(&writer, &key_);
    mbedtls_x509write_crt_set_subject_name(&writer, "CN=WebRTC");
    mbedtls_x509write_crt_set_issuer_name(&writer, "CN=WebRTC");
    mbedtls_x509write_crt_set_serial_raw(&writer, serial.data(), serial.size());
    mbedtls_x509write_crt_set_md_alg(&writer, MBEDTLS_MD_SHA256);
    mbedtls_x509write_crt_set_validity(&writer, "20200101000000", "20991231000000");
    std::array<std::uint8_t, 1024> der{};
    const int size =
        mbedtls_x509write_crt_der(&writer, der.data(), der.size(), fillWithSecureRandom, nullptr);
    mbedtls_x509write_crt_free(&writer);
    if (size > 0) {
        mbedtls_x509_crt_parse_der(&certificate_, std::span(der).last(size).data(), size);
    }
}

DtlsCertificate::~DtlsCertificate() {
    mbedtls_x509_crt_free(&certificate_);
    mbedtls_pk_free(&key_);
}

std::string DtlsCertificate::fingerprint() const {
    return fingerprintOf(certificate_);
}

Dtls::Dtls(IceAgent& ice, DtlsCertificate& certificate, bool client, std::string peerFingerprint)
    : ice_(ice), peerFingerprint_(std::move(peerFingerprint)) {
    mbedtls_ssl_config_init(&config_);
    mbedtls_ssl_init(&session_);
    mbedtls_ssl_config_defaults(&config_, client ? MBEDTLS_SSL_IS_CLIENT : MBEDTLS_SSL_IS_SERVER,
                                MBEDTLS_SSL_TRANSPORT_DATAGRAM, MBEDTLS_SSL_PRESET_DEFAULT);
    // No authority has signed the peer's certificate. Its fingerprint is checked instead.
    mbedtls_ssl_conf_authmode(&config_, MBEDTLS_SSL_VERIFY_OPTIONAL);
    mbedtls_ssl_conf_rng(&config_, fillWithSecureRandom, nullptr);
    mbedtls_ssl_conf_handshake_timeout(&config_, firstResendMilliseconds, lastResendMilliseconds);
    if (mbedtls_ssl_conf_own_cert(&config_, &certificate.certificate_, &certificate.key_) != 0 ||
        mbedtls_ssl_setup(&session_, &config_) != 0 || mbedtls_ssl_set_hostname(&session_, nullptr) != 0) {
        state_ = ChannelState::Closed;
        return;
    }
    mbedtls_ssl_set_mtu(&session_, dtlsPacketBytes);
    mbedtls_ssl_set_timer_cb(&session_, this, setTimer, readTimer);
    mbedtls_ssl_set_bio(&session_, this, sendRecord, receiveRecord, nullptr);
}

Dtls::~Dtls() {
    if (state_ == ChannelState::Open) {
        mbedtls_ssl_close_notify(&session_);
    }
    mbedtls_ssl_free(&session_);
    mbedtls_ssl_config_free(&config_);
}

void Dtls::poll(double now) {
    now_ = now;
    if (state_ != ChannelState::Connecting || !ice_.connected()) {
        return;
    }
    const int status = mbedtls_ssl_handshake(&session_);
    if (isWaiting(status)) {
        return;
    }
    const mbedtls_x509_crt* const theirs = status == 0 ? mbedtls_ssl_get_peer_cert(&session_) : nullptr;
    const bool trusted = theirs && equalIgnoringCase(fingerprintOf(*theirs), peerFingerprint_);
    state_ = trusted ? ChannelState::Open : ChannelState::Closed;
}

void Dtls::send(std::span<const std::uint8_t> bytes) {
    if (state_ == ChannelState::Open) {
        mbedtls_ssl_write(&session_, bytes.data(), bytes.size());
    }
}

std::span<const std::uint8_t> Dtls::receive() {
    if (state_ != ChannelState::Open) {
        return {};
    }
    const int size = mbedtls_ssl_read(&session_, received_.data(), received_.size());
    if (size < 0 && !isWaiting(size)) {
        state_ = ChannelState::Closed;
    }
    return std::span(received_).first(std::max(size, 0));
}

int Dtls::sendRecord(void* self, const unsigned char* bytes, std::size_t size) {
    static_cast<Dtls*>(self)->ice_.send({bytes, size});
    return static_cast<int>(size);
}

int Dtls::receiveRecord(void* self, unsigned char* bytes, std::size_t capacity) {
    const std::span<const std::uint8_t> datagram = static_cast<Dtls*>(self)->ice_.arrived().pop();
    const std::size_t size = std::min(datagram.size(), capacity);
    std::copy_n(datagram.begin(), size, bytes);
    return size == 0 ? MBEDTLS_ERR_SSL_WANT_READ : static_cast<int>(size);
}

void Dtls::setTimer(void* self, std::uint32_t, std::uint32_t milliseconds) {
    Dtls& dtls = *static_cast<Dtls*>(self);
    dtls.timeoutAt_ = milliseconds == 0 ? std::nullopt : std::optional(dtls.now_ + milliseconds / 1000.0);
}

int Dtls::readTimer(void* self) {
    enum Answer { Cancelled = -1, Running = 0, Expired = 2 };
    const Dtls& dtls = *static_cast<const Dtls*>(self);
    if (!dtls.timeoutAt_) {
        return Cancelled;
    }
    return dtls.now_ >= *dtls.timeoutAt_ ? Expired : Running;
}

} // namespace kiln
