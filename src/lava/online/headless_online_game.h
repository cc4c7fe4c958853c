#pragma once

#include "engine/app/game.h"
#include "lava/online/online.h"

namespace lava {

/// Opens or joins the room of the flags. A host's code is printed at once, for whoever ran the program.
std::unique_ptr<Online> enterRoomByFlags(const Online::Dependencies& game, const OnlineDesc& desc);
kiln::NetworkPhase networkPhaseOf(const Online& online);

/// One online match and nothing else, for --headless.
class HeadlessOnlineGame final : public kiln::Game {
public:
    HeadlessOnlineGame(const kiln::Services& services, kiln::Network& network, Party party,
                       const OnlineDesc& desc);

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
