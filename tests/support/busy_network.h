#pragma once

#include "support/lava_player.h"

namespace support {

/// The monkey's way online, which reaches nothing. Time passes whenever the game asks for it. One friend
/// hosts the room of `code`, and another comes to whichever room the game opens, and goes again.
class BusyNetwork final : public kiln::Network {
public:
    explicit BusyNetwork(const kiln::Files& assetFiles) : hosted_(assetFiles), visited_(assetFiles) {
        lan_.internet.conditions = {.delay = 0.04, .jitter = 0.02, .loss = 0.03F, .duplicates = 0.02F};
        hosted_.machines = 2;
        hosted_.choices.wins = 1;
        code = lan_.add(&hosted_).player->online.code();
        own_.emplace(lan_.internet);
    }

    double now() const override {
        constexpr double secondsPerVisit = 40;
        lan_.run(0.04);
        if (visited_.code && lan_.internet.time > nextVisit_) {
            nextVisit_ = lan_.internet.time + secondsPerVisit;
            lan_.machines.erase(std::next(lan_.machines.begin()), lan_.machines.end());
            lan_.add(&visited_);
        }
        return own_->now();
    }
    std::uint64_t secureRandom() override { return own_->secureRandom(); }
    kiln::Result<> checkServers(std::string_view) const override { return {}; }
    std::unique_ptr<kiln::Transport> open(kiln::TransportDesc desc, const kiln::Log& log) override {
        visited_.code = kiln::findCode(desc.secret, lava::codeRules).code;
        nextVisit_ = lan_.internet.time + 1;
        return own_->open(std::move(desc), log);
    }

    /// It is the same for every such network.
    std::string code;

private:
    LavaRoom hosted_;
    mutable LavaRoom visited_;
    mutable Lan<LavaPlayer> lan_;
    mutable double nextVisit_ = 0;
    std::optional<SimulatedNetwork> own_;
};

} // namespace support
