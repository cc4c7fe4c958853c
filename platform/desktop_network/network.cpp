#include "engine/signalling/servers.h"
#include "engine/signalling/tracker_network.h"
#include "platform/common/folder_files.h"
#include "platform/desktop_network/curl_socket.h"
#include "platform/desktop_network/data_channel.h"

#include <SDL_filesystem.h>

namespace kiln {
namespace {

class DesktopWebRtc final : public WebRtc {
public:
    DesktopWebRtc(std::unique_ptr<Ice> ice, const Log& log) : ice_(std::move(ice)), log_(log) {}

    std::optional<Result<std::string>> readServerList() override {
        const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
        return FolderFiles(folder ? folder.get() : "")
            .read("assets/online/servers.txt", Servers::maxTextBytes);
    }
    void useIceServers(std::span<const IceServer> servers) override { ice_->useServers(servers); }
    bool ready() const override { return ice_->ready(); }

    void poll() override { ice_->poll(); }
    std::unique_ptr<WebSocket> openSocket(const std::string& address) override {
        return openCurlSocket(address, log_);
    }
    std::unique_ptr<PeerConnection> connect(bool offering) override {
        return std::make_unique<DataChannel>(*ice_, offering);
    }

private:
    std::unique_ptr<Ice> ice_;
    const Log& log_;
};

class DesktopNetwork final : public TrackerNetwork {
    Result<std::unique_ptr<WebRtc>> openWebRtc(const TransportDesc&, const Log& log) override {
        Result<std::unique_ptr<Ice>> ice = loadIce();
        if (!ice) {
            return ice.error();
        }
        return std::unique_ptr<WebRtc>(std::make_unique<DesktopWebRtc>(std::move(*ice), log));
    }
};

} // namespace

std::unique_ptr<Network> createNetwork() {
    return std::make_unique<DesktopNetwork>();
}

} // namespace kiln
