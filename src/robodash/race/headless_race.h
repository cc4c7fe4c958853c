#pragma once

#include "robodash/race/race.h"
#include "robodash/run/run.h"

namespace robodash {

/// One race and nothing else, in real time, for --headless.
class HeadlessRace final : public kiln::Game {
public:
    HeadlessRace(const kiln::Services& services, kiln::Network& network, const kiln::RoomRequest& request,
                 bool autopilot)
        : race_(network, services, request), tuning_(*loadTuning(services.assets)), autopilot_(autopilot) {}

    void serveNetwork() override;
    kiln::NetworkPhase networkPhase() const override { return race_.phase(); }
    void tick() override {}
    int ticksPlayed() const override { return run_ ? run_->state().tick : 0; }
    bool over() const override { return race_.over(); }
    void describe(kiln::JsonObject& status) const override;

    Race& race() { return race_; }

private:
    Race race_;
    Tuning tuning_;
    bool autopilot_;
    std::uint64_t heat_ = 0;
    std::optional<Run> run_;
};

} // namespace robodash
