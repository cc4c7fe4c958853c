#include "lava/sim/tuning.h"

#include "engine/core/tuning_table.h"

namespace lava {
namespace {

constexpr std::string_view builtInText =
#include "lava_tuning.inc"
    ;

constexpr auto settings = std::to_array<kiln::TuningEntry<Tuning>>({
    {"gravity", &Tuning::gravity, 1, 100},
    {"run.speed", &Tuning::runSpeed, 0.5F, 30},
    {"run.seconds", &Tuning::runSeconds, 0.02F, 5},
    {"air.control", &Tuning::airControl, 0, 1},
    {"hover.stiffness", &Tuning::hoverStiffness, 50, 1500},
    {"hover.damping", &Tuning::hoverDamping, 5, 55},
    {"jump.height", &Tuning::jumpHeight, 0, 20},
    {"jump.grace", &Tuning::jumpGrace, 0, 1},
    {"jump.buffer", &Tuning::jumpBuffer, 0, 1},
    {"airjump.height", &Tuning::airJumpHeight, 0, 20},
    {"airjump.steer", &Tuning::airJumpSteer, 0, 60},
    {"rock.speed", &Tuning::rockSpeed, 5, 100},
    {"rock.gravity", &Tuning::rockGravity, 1, 100},
    {"rock.cooldown", &Tuning::rockCooldown, 0.1F, 10},
    {"blast.radius", &Tuning::blastRadius, 0.5F, 20},
    {"blast.push", &Tuning::blastPush, 0, 40},
    {"blast.lift", &Tuning::blastLift, 0, 40},
    {"blast.edge", &Tuning::blastEdge, 0, 1},
    {"rockjump.push", &Tuning::rockJumpPush, 0, 40},
    {"rockjump.lift", &Tuning::rockJumpLift, 0, 40},
    {"rockjump.rest", &Tuning::rockJumpRest, 0, 10},
    {"shove.range", &Tuning::shoveRange, 1, 20},
    {"shove.radius", &Tuning::shoveRadius, 0.5F, 20},
    {"shove.seconds", &Tuning::shoveSeconds, 0.02F, 1},
    {"shove.cooldown", &Tuning::shoveCooldown, 0.1F, 30},
    {"shove.push", &Tuning::shovePush, 0, 40},
    {"shove.lift", &Tuning::shoveLift, 0, 40},
    {"stagger.share", &Tuning::staggerShare, 0, 2},
    {"stagger.control", &Tuning::staggerControl, 0, 1},
    {"blame.seconds", &Tuning::blameSeconds, 0.02F, 10},
    {"pickup.seconds", &Tuning::pickupSeconds, 1, 60},
    {"power.cooldown", &Tuning::powerCooldown, 0.1F, 10},
    {"slam.radius", &Tuning::slamRadius, 1, 20},
    {"dash.speed", &Tuning::dashSpeed, 5, 40},
    {"dash.seconds", &Tuning::dashSeconds, 0.05F, 2},
    {"skin.seconds", &Tuning::skinSeconds, 1, 60},
    {"skin.share", &Tuning::skinShare, 0, 1},
    {"wisp.seconds", &Tuning::wispSeconds, 0, 30},
    {"ember.cooldown", &Tuning::emberCooldown, 0.5F, 60},
    {"ember.strength", &Tuning::emberStrength, 0, 1},
    {"geyser.lift", &Tuning::geyserLift, 1, 40},
    {"slide.speed", &Tuning::slideSpeed, 0, 50},
    {"round.countdown", &Tuning::countdownSeconds, 0, 10},
    {"round.countdown.later", &Tuning::laterCountdownSeconds, 0, 10},
    {"round.deciding", &Tuning::decidingSeconds, 0, 5},
    {"round.scores", &Tuning::scoresSeconds, 0.5F, 30},
    {"match.scores", &Tuning::lastScoresSeconds, 0.5F, 30},
    {"trial.scores", &Tuning::trialEndSeconds, 0.5F, 30},
    {"respawn.seconds", &Tuning::respawnSeconds, 0.1F, 30},
    {"respawn.protection", &Tuning::protectionSeconds, 0, 10},
    {"overtime.limit", &Tuning::overtimeSeconds, 0, 600},
    {"round.limit", &Tuning::roundLimit, 5, 600},
    {"lava.level", &Tuning::lavaLevel, -50, 0},
    {"suddendeath.start", &Tuning::suddenDeathStart, 1, 600},
    {"suddendeath.flood", &Tuning::floodSeconds, 1, 600},
    {"crumble.warning", &Tuning::crumbleWarning, 0, 30},
    {"crumble.spread", &Tuning::crumbleSpread, 0, 600},
});

} // namespace

Tuning builtInTuning() {
    return kiln::embeddedTuning(settings, builtInText);
}

kiln::Result<Tuning> parseTuning(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    return kiln::overlayTuning(builtInTuning(), settings, file, warnings);
}

std::string formatTuning(const Tuning& tuning) {
    return kiln::formatTuning(tuning, settings);
}

} // namespace lava
