#include "engine/signalling/tracker_network.h"

#include "engine/signalling/servers.h"
#include "engine/signalling/tracker_transport.h"

#include <chrono>

namespace kiln {

double TrackerNetwork::now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::uint64_t TrackerNetwork::secureRandom() {
    std::uint64_t number = 0;
    fillWithSecureRandom(nullptr, reinterpret_cast<unsigned char*>(&number), sizeof number);
    return number;
}

Result<> TrackerNetwork::checkServers(std::string_view servers) const {
    const Result<Servers> parsed = parseServers(servers);
    return parsed ? Result<>() : parsed.error();
}

std::unique_ptr<Transport> TrackerNetwork::open(TransportDesc desc, const Log& log) {
    return std::make_unique<TrackerTransport>(openWebRtc(desc, log), RoomKey(desc.secret), desc.servers, log);
}

} // namespace kiln
