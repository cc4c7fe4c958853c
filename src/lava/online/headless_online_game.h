#pragma once

#include "engine/app/game.h"
#include "lava/online/online.h"

namespace lava {

kiln::NetworkPhase networkPhaseOf(const Online& online);

/// One online match and nothing else, for --headless.
class HeadlessOnlineGame final : public kiln::Game {
public:
    HeadlessOnlineGame(const kiln::Services& services, kiln::Network& network, Party party,
                       const kiln::RoomRequest& desc);

    void serveNetwork() override { online_->update(true); }
    kiln::NetworkPhase networkPhase() const override { return networkPhaseOf(*online_); }
    void tick() override {}
    int ticksPlayed() const override { return online_->session() ? online_->session()->state().tick : 0; }
    bool over() const override { return online_->session() && online_->session()->over(); }
    void describe(kiln::JsonObject& status) const override;

private:
    Party party_;
    std::unique_ptr<Online> online_;
};

} // namespace lava
