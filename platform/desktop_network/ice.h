#pragma once

// ICE (RFC 8445) finds a route through routers and relays. It is done by the module in platform/ice_module,
// which is loaded only to go online, so that offline play needs none of its libraries.

#include "engine/platform/webrtc.h"
#include "platform/desktop_network/datagram_queue.h"

namespace kiln {

struct IceAgentDesc {
    bool controlling = false;
    std::string user;
    std::string password;
};

/// Plain datagrams to and from one peer.
class IceAgent {
public:
    virtual ~IceAgent() = default;

    /// Those found so far, as lines of SDP.
    virtual std::string localCandidates() const = 0;
    virtual void setRemoteCredentials(const std::string& user, const std::string& password) = 0;
    virtual void addRemoteCandidate(const std::string& candidate) = 0;

    virtual bool connected() const = 0;
    virtual void send(std::span<const std::uint8_t> bytes) = 0;
    virtual DatagramQueue& arrived() = 0;
};

/// Its agents must not outlive it.
class Ice {
public:
    virtual ~Ice() = default;

    virtual void useServers(std::span<const IceServer> servers) = 0;
    /// False while it finds out which of them answer, for a second at most.
    virtual bool ready() const = 0;
    virtual std::unique_ptr<IceAgent> open(const IceAgentDesc& desc) = 0;
    /// Does the work of every agent.
    virtual void poll() = 0;
};

/// The module's one function, kilnCreateIce. The caller owns the result.
using CreateIce = Ice* (*)();

Result<std::unique_ptr<Ice>> loadIce();

} // namespace kiln
