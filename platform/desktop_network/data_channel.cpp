#include "platform/desktop_network/data_channel.h"

#include "engine/core/base64.h"
#include "engine/signalling/crypto.h"
#include "engine/signalling/sdp.h"

namespace kiln {
namespace {

/// ICE takes base64's other alphabet.
std::string randomIceText(std::size_t bytes) {
    std::string text = encodeBase64(secureRandomBytes(bytes));
    std::ranges::replace(text, '-', '+');
    std::ranges::replace(text, '_', '/');
    return text;
}

SctpSecrets randomSctpSecrets() {
    SctpSecrets secrets;
    fillWithSecureRandom(nullptr, reinterpret_cast<unsigned char*>(&secrets), sizeof secrets);
    secrets.tag |= 1;
    return secrets;
}

} // namespace

DataChannel::DataChannel(Ice& ice, bool offering)
    : credentials_{.controlling = offering, .user = randomIceText(6), .password = randomIceText(18)},
      agent_(ice.open(credentials_)),
      sctp_(randomSctpSecrets(), [this](Sctp::Bytes packet) { dtls_->send(packet); }) {}

void DataChannel::poll(double now) {
    if (!dtls_) {
        return;
    }
    dtls_->poll(now);
    for (Sctp::Bytes packet = dtls_->receive(); !packet.empty(); packet = dtls_->receive()) {
        sctp_.receivePacket(packet);
    }
    if (dtls_->state() == ChannelState::Open) {
        sctp_.poll(now);
    }
}

ChannelState DataChannel::state() const {
    const bool closed =
        sctp_.state() == ChannelState::Closed || (dtls_ && dtls_->state() == ChannelState::Closed);
    if (closed && sctp_.hasMessages()) {
        return ChannelState::Open;
    }
    return closed ? ChannelState::Closed : sctp_.state();
}

std::optional<SessionDescription> DataChannel::localDescription() const {
    return readSdp(
        writeSdpAttributes({credentials_.user, credentials_.password, certificate_.fingerprint()}) +
        agent_->localCandidates());
}

void DataChannel::setRemoteDescription(const SessionDescription& description) {
    agent_->setRemoteCredentials(description.iceUser, description.icePassword);
    // The end that answers is the client, as `writeSdp` tells a browser.
    dtls_.emplace(*agent_, certificate_, !credentials_.controlling, description.fingerprint);
}

} // namespace kiln
