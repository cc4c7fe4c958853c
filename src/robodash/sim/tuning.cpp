#include "robodash/sim/tuning.h"

#include "engine/core/tuning_table.h"

namespace robodash {
namespace {

constexpr std::string_view builtInText =
#include "robodash_tuning.inc"
    ;

constexpr auto settings = std::to_array<kiln::TuningEntry<Tuning>>({
    {"gravity", &Tuning::gravity, 5, 200},
    {"fall.speed", &Tuning::fallSpeed, 5, 60},
    {"run.speed", &Tuning::runSpeed, 1, 30},
    {"run.seconds", &Tuning::runSeconds, 0.02F, 2},
    {"air.control", &Tuning::airControl, 0.05F, 1},
    {"jump.height", &Tuning::jumpHeight, 0.5F, 12},
    {"jump.release", &Tuning::releaseGravity, 1, 20},
    {"jump.apex", &Tuning::apexSpeed, 0, 10},
    {"jump.grace", &Tuning::jumpGrace, 0, 1},
    {"jump.buffer", &Tuning::jumpBuffer, 0, 1},
    {"airjump.height", &Tuning::airJumpHeight, 0, 12},
    {"hover.seconds", &Tuning::hoverSeconds, 0, 10},
    {"climb.speed", &Tuning::climbSpeed, 0, 20},
    {"dash.speed", &Tuning::dashSpeed, 1, 60},
    {"dash.seconds", &Tuning::dashSeconds, 0.02F, 1},
    {"dash.cooldown", &Tuning::dashCooldown, 0.1F, 10},
    {"mercy.seconds", &Tuning::mercySeconds, 0.1F, 10},
    {"chain.seconds", &Tuning::chainSeconds, 0.1F, 30},
    {"chain.repair", &Tuning::chainRepair, 1, 1000},
    {"storm.speed", &Tuning::stormSpeed, 0, 20},
    {"storm.leash", &Tuning::stormLeash, 10, 500},
    {"storm.push", &Tuning::stormPush, 0, 20},
    {"enemy.shots", &Tuning::enemyShots, 0.1F, 2},
    {"enemy.reload", &Tuning::enemyReload, 0.5F, 10},
});

} // namespace

Tuning builtInTuning() {
    return kiln::embeddedTuning(settings, builtInText);
}

kiln::Result<Tuning> parseTuning(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    return kiln::overlayTuning(builtInTuning(), settings, file, warnings);
}

} // namespace robodash
