#pragma once

#include "platform/desktop_network/dtls.h"
#include "platform/desktop_network/sctp.h"

namespace kiln {

/// What a browser calls a data channel: SCTP, over DTLS, over the route that ICE finds.
class DataChannel final : public PeerConnection {
public:
    DataChannel(Ice& ice, bool offering);

    void poll(double now) override;
    ChannelState state() const override;

    std::optional<SessionDescription> localDescription() const override;
    void setRemoteDescription(const SessionDescription& description) override;
    void addRemoteCandidate(const std::string& candidate) override { agent_->addRemoteCandidate(candidate); }

    void send(std::span<const std::uint8_t> bytes) override { sctp_.send(bytes); }
    std::span<const std::uint8_t> receive() override { return sctp_.receive(); }

private:
    IceAgentDesc credentials_;
    std::unique_ptr<IceAgent> agent_;
    DtlsCertificate certificate_;
    std::optional<Dtls> dtls_;
    Sctp sctp_;
};

} // namespace kiln
