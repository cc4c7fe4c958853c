#include "robodash/race/headless_race.h"

#include "engine/core/fixed_step.h"

namespace robodash {

void HeadlessRace::serveNetwork() {
    race_.update();
    if (race_.racing() && std::exchange(heat_, race_.plan().heat) != race_.plan().heat) {
        run_.emplace(RunRules{.seed = static_cast<std::uint32_t>(race_.plan().seed), .tuning = tuning_},
                     autopilot_);
    }
    while (run_ && race_.racing() && run_->state().tick < -race_.secondsToStart() * kiln::ticksPerSecond) {
        run_->tick();
        race_.report(run_->simulation());
    }
}

void HeadlessRace::describe(kiln::JsonObject& status) const {
    status.text("screen", race_.racing()    ? "play"
                          : race_.ownLane() ? "standings"
                                            : "room")
        .flag("paused", false)
        .text("shareCode", race_.room().failure() ? "" : race_.code());
    run_ ? run_->describe(status) : Run::describeNone(status);
    race_.describe(status);
}

} // namespace robodash
