// The browser's WebRTC. The JavaScript here only moves values to and from web/online/, where the logic is.

#include "engine/core/json.h"
#include "engine/signalling/sdp.h"
#include "engine/signalling/servers.h"
#include "engine/signalling/tracker_network.h"

#include <emscripten.h>

#include <array>

EM_JS_DEPS(kilnOnline, "$UTF8ToString");

namespace kiln {
namespace {

// clang-format off

/// An object in the page, by its number. Each has a state and a queue of what has arrived.
class PageChannel {
public:
    explicit PageChannel(int id) : id_(id) {}
    ~PageChannel() { EM_ASM(window['kilnOnline'].close($0), id_); }
    PageChannel(const PageChannel&) = delete;
    PageChannel& operator=(const PageChannel&) = delete;

    int id() const { return id_; }
    ChannelState state() const {
        return static_cast<ChannelState>(EM_ASM_INT(return window['kilnOnline'].channel($0).state(), id_));
    }
    /// Returns how much of the buffer the next message fills.
    std::size_t receive(void* buffer, std::size_t capacity) const {
        return EM_ASM_INT(return window['kilnOnline'].channel($0).inbox.takeInto(HEAPU8, $1, $2), id_, buffer, capacity);
    }

private:
    int id_;
};

class BrowserSocket final : public WebSocket {
public:
    explicit BrowserSocket(const std::string& address)
        : channel_(EM_ASM_INT(return window['kilnOnline'].openSocket(UTF8ToString($0), $1), address.c_str(), maxMessageBytes)) {}

    ChannelState state() const override { return channel_.state(); }
    void send(std::string_view text) override {
        EM_ASM(window['kilnOnline'].channel($0).send(UTF8ToString($1, $2)), channel_.id(), text.data(), text.size());
    }
    std::optional<std::string_view> receive() override {
        const std::size_t size = channel_.receive(message_.data(), message_.size());
        return size == 0 ? std::nullopt : std::optional(std::string_view(message_.data(), size));
    }

private:
    PageChannel channel_;
    std::array<char, maxMessageBytes> message_{};
};

class BrowserConnection final : public PeerConnection {
public:
    BrowserConnection(const std::string& configuration, bool offering)
        : channel_(EM_ASM_INT(return window['kilnOnline'].connect(JSON.parse(UTF8ToString($0)), !!$1, $2), configuration.c_str(), offering, maxMessageBytes)),
          offering_(offering) {}

    void poll(double) override {}
    ChannelState state() const override { return channel_.state(); }

    std::optional<SessionDescription> localDescription() const override {
        std::string sdp(WebSocket::maxMessageBytes, '\0');
        sdp.resize(EM_ASM_INT(return window['kilnOnline'].channel($0).describeInto(HEAPU8, $1, $2), channel_.id(), sdp.data(), sdp.size()));
        return readSdp(sdp);
    }
    void setRemoteDescription(const SessionDescription& description) override {
        const std::string sdp = writeSdp(description, !offering_);
        EM_ASM(window['kilnOnline'].channel($0).setRemoteDescription(UTF8ToString($1)), channel_.id(), sdp.c_str());
    }
    void addRemoteCandidate(const std::string& candidate) override {
        EM_ASM(window['kilnOnline'].channel($0).addRemoteCandidate(UTF8ToString($1)), channel_.id(), candidate.c_str());
    }

    void send(std::span<const std::uint8_t> bytes) override {
        EM_ASM(window['kilnOnline'].channel($0).send(HEAPU8.slice($1, $1 + $2)), channel_.id(), bytes.data(), bytes.size());
    }
    std::span<const std::uint8_t> receive() override {
        return std::span(message_).first(channel_.receive(message_.data(), message_.size()));
    }

private:
    PageChannel channel_;
    bool offering_;
    std::array<std::uint8_t, maxMessageBytes> message_{};
};

bool pageHasWebRtc() {
    return EM_ASM_INT(return window['kilnOnline'].hasWebRtc()) != 0;
}

int startTicker(void* webRtc) {
    return EM_ASM_INT(return window['kilnOnline'].startTicker(() => _kilnTickWithoutFrames($0)), webRtc);
}

int fetchServerList() {
    return EM_ASM_INT(return window['kilnOnline'].fetchServerList($0), Servers::maxTextBytes + 1);
}

// clang-format on

/// As the browser's RTCConfiguration.
std::string configurationOf(std::span<const IceServer> servers) {
    std::vector<JsonObject> list;
    for (const IceServer& server : servers) {
        const bool ipv6 = server.host.find(':') != std::string::npos;
        const std::string address =
            concat(server.relay ? "turn:" : "stun:", ipv6 ? "[" : "", server.host, ipv6 ? "]:" : ":",
                   server.port, server.overTcp ? "?transport=tcp" : "");
        list.emplace_back()
            .text("urls", address)
            .text("username", server.user)
            .text("credential", server.password);
    }
    return JsonObject().objects("iceServers", list).str();
}

class BrowserWebRtc final : public WebRtc {
public:
    explicit BrowserWebRtc(const std::function<void()>& withoutFrames)
        : withoutFrames_(std::make_shared<std::function<void()>>(withoutFrames)), ticker_(startTicker(this)) {
    }

    void tickWithoutFrames() const {
        // A share of its own, since the call may destroy this object.
        if (const std::shared_ptr<std::function<void()>> call = withoutFrames_; *call) {
            (*call)();
        }
    }

    std::optional<Result<std::string>> readServerList() override {
        if (!serverList_) {
            serverList_.emplace(fetchServerList());
        }
        if (serverList_->state() == ChannelState::Connecting) {
            return std::nullopt;
        }
        if (serverList_->state() == ChannelState::Closed) {
            return Error{"servers.txt is not beside the game's page"};
        }
        std::string text(Servers::maxTextBytes + 1, '\0');
        text.resize(serverList_->receive(text.data(), text.size()));
        return text;
    }
    void useIceServers(std::span<const IceServer> servers) override {
        configuration_ = configurationOf(servers);
    }

    void poll() override {}
    std::unique_ptr<WebSocket> openSocket(const std::string& address) override {
        return std::make_unique<BrowserSocket>(address);
    }
    std::unique_ptr<PeerConnection> connect(bool offering) override {
        return std::make_unique<BrowserConnection>(configuration_, offering);
    }

private:
    std::shared_ptr<std::function<void()>> withoutFrames_;
    PageChannel ticker_;
    std::optional<PageChannel> serverList_;
    std::string configuration_;
};

class BrowserNetwork final : public TrackerNetwork {
    Result<std::unique_ptr<WebRtc>> openWebRtc(const TransportDesc& desc, const Log&) override {
        if (!pageHasWebRtc()) {
            return Error{"this browser lacks it, or has it turned off"};
        }
        return std::unique_ptr<WebRtc>(std::make_unique<BrowserWebRtc>(desc.withoutFrames));
    }
};

} // namespace

std::unique_ptr<Network> createNetwork() {
    return std::make_unique<BrowserNetwork>();
}

extern "C" EMSCRIPTEN_KEEPALIVE void kilnTickWithoutFrames(const void* webRtc) {
    static_cast<const BrowserWebRtc*>(webRtc)->tickWithoutFrames();
}

} // namespace kiln
