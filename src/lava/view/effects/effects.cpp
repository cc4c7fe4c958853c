#include "lava/view/effects/effects.h"

#include "lava/view/cast.h"

namespace lava {
namespace {

constexpr auto effectNames = std::to_array<std::string_view>(
    {"blast",         "shove",      "slam",           "slam puff",   "splash",     "jump",
     "landing",       "crumble",    "air jump",       "rebound",     "hit",        "sparkle",
     "eruption",      "geyser",     "geyser warning", "geyser idle", "rock trail", "dash trail",
     "stagger trail", "wisp trail", "sea ember",      "confetti"});

// In m/s: a harder landing raises no more dust.
constexpr float dustiestLanding = 14;
constexpr float secondsOfGeyserWarning = 0.9F;

} // namespace

Effects::Effects(kiln::AssetCache& assets)
    : recipes_(assets.get("assets/lava/effects.txt", kiln::EffectRecipes<Emitter>::kind(effectNames))) {}

void Effects::spawn(std::string_view name, const EffectSpawn& spawn) {
    spawned_ += 1;
    for (const Emitter& emitter : (*recipes_)[name]) {
        emitter.emit(particles_, spawn);
    }
}

void Effects::show(const Event& event) {
    using enum Event::Kind;
    const glm::vec3 at = event.position;
    const glm::vec4 tint = event.seat == noSeat ? glm::vec4(1) : cast[event.seat].color;
    switch (event.kind) {
    case Blast:
        return spawn("blast", {.at = at,
                               .along = kiln::directionOr(event.direction, up),
                               .scale = event.radius / usualBlastRadius,
                               .tint = tint});
    case Shoved:
        return spawn("shove",
                     {.at = at, .along = event.direction, .tint = brightened(tint), .seat = event.seat});
    case Slammed:
        return showSlam(event);
    case KnockedOut:
    case Bounced:
        return spawn("splash", {.at = at, .tint = tint});
    case Jumped:
        return spawn("jump", {.at = at});
    case Landed:
        return spawn("landing", {.at = at, .scale = std::min(event.speed, dustiestLanding)});
    case Cracked:
    case Crumbled:
        return spawn("crumble", {.at = at});
    case AirJumped:
        return spawn("air jump", {.at = at, .tint = tint});
    case Deflected:
    case Dashed:
        return spawn("rebound", {.at = at, .along = event.direction});
    case Hit:
        return spawn("hit", {.at = at, .along = event.direction, .tint = tint});
    case PickupAppeared:
    case PickedUp:
        return spawn("sparkle", {.at = at, .tint = lookOf(event.power).color});
    case Glanced:
    case ShieldBroke:
        return spawn("sparkle", {.at = at, .tint = shieldColor});
    case WispRose:
        return spawn("sparkle", {.at = at + up * eyeHeight, .tint = tint});
    case Erupted:
        return spawn("eruption", {.at = at});
    default:
        return;
    }
}

void Effects::showSlam(const Event& event) {
    constexpr int puffs = 20;
    EffectSpawn slam{.at = event.position, .scale = event.radius, .tint = lookOf(Power::Slam).color};
    for (int puff = 0; puff < puffs; ++puff) {
        slam.along = raised(headingOf(kiln::tau * static_cast<float>(puff) / puffs), 0);
        spawn("slam puff", slam);
    }
    spawn("slam", slam);
}

void Effects::showOngoing(const Snapshot& snapshot) {
    const State& state = snapshot.state;
    state.rocks.forEach([this](kiln::Handle, const Rock& rock) {
        spawn("rock trail", {.at = rock.position, .along = rock.velocity, .tint = cast[rock.owner].color});
    });
    for (int seat = 0; seat < state.seats; ++seat) {
        const Golem& golem = state.golems[seat];
        if (golem.alive && golem.dashing > 0) {
            spawn("dash trail", {.at = golem.center(), .tint = lookOf(Power::Dash).color});
        } else if (golem.alive && golem.stagger > 0) {
            spawn("stagger trail", {.at = golem.center()});
        } else if (golem.wisp) {
            spawn("wisp trail", {.at = golem.eye(), .tint = cast[seat].color});
        }
    }
    if (state.undecided()) {
        showGeysers(snapshot);
    }
    spawn("sea ember", {.at = up * snapshot.ground.lavaLevel()});
}

void Effects::showGeysers(const Snapshot& snapshot) {
    const std::vector<Site>& geysers = snapshot.stage->arena.geysers;
    for (int index = 0; index < std::ssize(geysers); ++index) {
        const float time = geyserTime(index, snapshot.state.clock);
        if (snapshot.ground[geysers[index].piece].stands()) {
            spawn(time >= 0                        ? "geyser"
                  : time > -secondsOfGeyserWarning ? "geyser warning"
                                                   : "geyser idle",
                  {.at = snapshot.ground.find(geysers[index])});
        }
    }
}

} // namespace lava
