#include "lava/online/headless_online_game.h"

#include "lava/match/status.h"

namespace lava {

kiln::NetworkPhase networkPhaseOf(const Online& online) {
    using Stand = kiln::NetworkPhase;
    return online.room().failure() ? Stand::Failed : online.ended() ? Stand::Ended : Stand::Online;
}

HeadlessOnlineGame::HeadlessOnlineGame(const kiln::Services& services, kiln::Network& network, Party party,
                                       const kiln::RoomRequest& desc)
    : party_(std::move(party)),
      online_(std::make_unique<Online>(Online::Dependencies{network, party_, services.assets,
                                                            services.host.assetFiles(), services.storage,
                                                            services.log},
                                       desc)) {}

void HeadlessOnlineGame::describe(kiln::JsonObject& status) const {
    const std::shared_ptr<OnlineSession>& session = online_->session();
    const bool inRoom = online_->arrived() && !online_->room().failure();
    status.text("screen", over()    ? "results"
                          : !inRoom ? "joining"
                          : session ? "play"
                                    : "lobby")
        .flag("paused", false)
        .text("shareCode", online_->room().failure() ? "" : online_->code());
    session ? session->describe(status) : describeState({}, party_.mode(), party_.seats(), false, status);
    online_->describe(status);
}

} // namespace lava
