#pragma once

#include "platform/desktop_network/ice.h"

#include <mbedtls/ssl.h>

namespace kiln {

/// A new key, signed by itself. Peers trust it by the fingerprint that signalling gives them.
class DtlsCertificate {
public:
    DtlsCertificate();
    ~DtlsCertificate();
    DtlsCertificate(const DtlsCertificate&) = delete;
    DtlsCertificate& operator=(const DtlsCertificate&) = delete;

    std::string fingerprint() const;

private:
    friend class Dtls;

    mbedtls_pk_context key_{};
    mbedtls_x509_crt certificate_{};
};

/// DTLS 1.2, which encrypts an agent's datagrams. The agent and the certificate must outlive it.
class Dtls {
public:
    Dtls(IceAgent& ice, DtlsCertificate& certificate, bool client, std::string peerFingerprint);
    ~Dtls();
    Dtls(const Dtls&) = delete;
    Dtls& operator=(const Dtls&) = delete;

    /// Goes on with the handshake.
    void poll(double now);
    ChannelState state() const { return state_; }

    void send(std::span<const std::uint8_t> bytes);
    /// Good until the next call. Empty when nothing has arrived.
    std::span<const std::uint8_t> receive();

private:
    static int sendRecord(void* self, const unsigned char* bytes, std::size_t size);
    static int receiveRecord(void* self, unsigned char* bytes, std::size_t capacity);
    static void setTimer(void* self, std::uint32_t, std::uint32_t milliseconds);
    static int readTimer(void* self);

    IceAgent& ice_;
    std::string peerFingerprint_;
    mbedtls_ssl_config config_{};
    mbedtls_ssl_context session_{};
    ChannelState state_ = ChannelState::Connecting;
    double now_ = 0;
    std::optional<double> timeoutAt_;
    std::array<std::uint8_t, DatagramQueue::maxBytes> received_{};
};

} // namespace kiln
