#pragma once

#include "engine/platform/network.h"
#include "engine/platform/webrtc.h"

namespace kiln {

/// A Network that opens TrackerTransports. A platform need only say how its WebRTC is opened.
class TrackerNetwork : public Network {
public:
    double now() const final;
    std::uint64_t secureRandom() final;
    Result<> checkServers(std::string_view servers) const final;
    std::unique_ptr<Transport> open(TransportDesc desc, const Log& log) final;

private:
    virtual Result<std::unique_ptr<WebRtc>> openWebRtc(const TransportDesc& desc, const Log& log) = 0;
};

} // namespace kiln
