#include "lava/view/effects/effects.h"

#include "engine/core/fixed_step.h"
#include "lava/view/actors/gestures.h"
#include "lava/view/cast.h"
#include "lava/view/sky/climate.h"

namespace lava {
namespace {

constexpr auto effectNames = std::to_array<std::string_view>(
    {"blast",          "shove",       "slam",       "slam puff",  "splash",        "jump",        "landing",
     "crumble",        "air jump",    "rebound",    "hit",        "sparkle",       "eruption",    "geyser",
     "geyser warning", "geyser idle", "rock trail", "dash trail", "stagger trail", "wisp trail",  "sea ember",
     "confetti",       "plume",       "sinking",    "hammer",     "respawn",       "crown glint", "petals",
     "sparks",         "bubbles",     "rainbow",    "cave motes", "ashfall",       "snowfall"});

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

void Effects::show(const Event& event, const Arena& arena) {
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
        return showKnockOut(event, arena);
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
    case Hammered:
        return spawn("hammer", {.at = at, .scale = event.radius});
    case Respawned:
        return spawn("respawn", {.at = at, .tint = tint});
    case CrownTaken:
    case CrownDropped:
        return spawn("sparkle", {.at = at, .tint = crownColor});
    case BeaconReached:
        return spawn("respawn", {.at = at, .tint = beaconColor});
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

// The plume rises well above the highest ground, so that it shows from anywhere.
void Effects::showKnockOut(const Event& event, const Arena& arena) {
    constexpr float aboveRim = 5;
    const glm::vec4 tint = cast[event.seat].color;
    spawn("splash", {.at = event.position, .tint = tint});
    spawn("plume", {.at = event.position,
                    .along = up,
                    .scale = std::max(arena.highestGround() - event.position.y, 0.0F) + aboveRim,
                    .tint = tint});
}

void Effects::showTrail(Trail trail, glm::vec3 at, int tick) {
    constexpr int ticksPerRainbow = 30;
    const float hue = kiln::tau * static_cast<float>(tick % ticksPerRainbow) / ticksPerRainbow;
    const glm::vec3 color =
        glm::min(0.62F + 0.5F * glm::cos(hue - glm::vec3(0, 1, 2) * (kiln::tau / 3)), 1.0F);
    if (trail != Trail::None) {
        spawn(trailNames[static_cast<int>(trail)], {.at = at, .tint = {color, 1}});
    }
}

void Effects::showGolem(const State& state, int seat, Trail trail) {
    constexpr float trailingSpeed = 3;
    constexpr int ticksPerConfetti = 14;
    const Golem& golem = state.golems[seat];
    const glm::vec4 tint = cast[seat].color;
    if (golem.wisp) {
        return spawn("wisp trail", {.at = golem.eye(), .tint = tint});
    }
    if (!golem.alive) {
        return golem.ticksFallen < kiln::toTicks(sinkingSeconds) ? spawn("sinking", {.at = golem.position})
                                                                 : void();
    }
    if (golem.dashing > 0) {
        spawn("dash trail", {.at = golem.center(), .tint = lookOf(Power::Dash).color});
    } else if (golem.stagger > 0) {
        spawn("stagger trail", {.at = golem.center(), .tint = tint});
    } else if (glm::length(golem.velocity) > trailingSpeed) {
        showTrail(trail, golem.position + up * 0.6F, state.tick);
    }
    if (state.hasWon(seat) && state.phaseTicks % ticksPerConfetti == 1) {
        spawn("confetti", {.at = golem.top() + up * 2.0F,
                           .tint = state.phaseTicks / ticksPerConfetti % 2 == 0 ? tint : crownColor});
    }
}

void Effects::showOngoing(const Snapshot& snapshot, std::span<const Outfit> outfits) {
    const State& state = snapshot.state;
    state.rocks.forEach([&](kiln::Handle, const Rock& rock) {
        spawn("rock trail", {.at = rock.position, .along = rock.velocity, .tint = cast[rock.owner].color});
        if (rock.kind == RockKind::Plain) {
            showTrail(outfits[rock.owner].trail, rock.position, state.tick);
        }
    });
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.occupied(seat)) {
            showGolem(state, seat, outfits[seat].trail);
        }
    }
    if (state.crown.inPlay) {
        spawn("crown glint", {.at = state.crown.position + up * (state.crown.wearer == noSeat ? 0 : 1.0F)});
    }
    if (state.undecided()) {
        showGeysers(snapshot);
    }
    spawn("sea ember", {.at = up * snapshot.ground.lavaLevel()});
    if (const std::string_view weather = climateOf(snapshot.stage->arena.landscape).weather;
        !weather.empty()) {
        spawn(weather, {.at = raised({}, snapshot.stage->arena.spawns.front().y)});
    }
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
