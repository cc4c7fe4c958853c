#include "lava/sim/sudden_death.h"

#include <limits>

namespace lava {
namespace {

// Slower than a golem falls, so that one can still leap from a dropping piece. In m/s².
constexpr float dropAcceleration = 6;
// Pieces at the same distance go one by one over this many seconds.
constexpr float scatterSeconds = 2.5F;

} // namespace

SuddenDeath::SuddenDeath(const Arena& arena, const Tuning& tuning)
    : warning_(tuning.crumbleWarning), floodFrom_(tuning.suddenDeathStart, tuning.lavaLevel),
      floodTo_(tuning.suddenDeathStart + tuning.floodSeconds, arena.highestGround()) {
    crackTimes_.fill(std::numeric_limits<float>::infinity());
    kiln::Random random;
    for (std::size_t piece = 0; piece < arena.pieces.size(); ++piece) {
        if (const std::optional<float> order = arena.pieces[piece].crumbleOrder) {
            crackTimes_[piece] =
                tuning.suddenDeathStart + *order * tuning.crumbleSpread + random.between(0, scatterSeconds);
        }
    }
}

float SuddenDeath::lavaLevel(float seconds) const {
    return glm::mix(floodFrom_.y, floodTo_.y,
                    std::max(0.0F, seconds - floodFrom_.x) / (floodTo_.x - floodFrom_.x));
}

float SuddenDeath::fallIn(float seconds) {
    return seconds > 0 ? dropAcceleration * seconds * seconds / 2 : 0;
}

} // namespace lava
