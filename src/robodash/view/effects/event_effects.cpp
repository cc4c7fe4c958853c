#include "robodash/view/effects/event_effects.h"

namespace robodash {
namespace {

struct EffectTrigger {
    Event::Kind kind;
    std::string_view effect;
    /// The member that is its scale, if any is.
    float Event::*scale = nullptr;
};

constexpr auto effectTriggers = [] {
    using enum Event::Kind;
    return std::to_array<EffectTrigger>({{Jumped, "jump"},
                                         {AirJumped, "air jump"},
                                         {Landed, "landing", &Event::speed},
                                         {Stomped, "stomp", &Event::radius},
                                         {Dashed, "dash"},
                                         {Overheated, "overheat"},
                                         {Blocked, "block"},
                                         {Zapped, "zap"},
                                         {Exploded, "explosion", &Event::radius},
                                         {Smashed, "smash"},
                                         {Thudded, "thud"},
                                         {Hurt, "hurt"},
                                         {Died, "death"},
                                         {Repaired, "repair"},
                                         {Swapped, "swap"},
                                         {Remembered, "discovery"},
                                         {Combined, "discovery"},
                                         {Launched, "launch"},
                                         {Challenged, "rumble"},
                                         {Rayed, "rumble"},
                                         {Slammed, "slam"},
                                         {Enraged, "rage"},
                                         {Vanquished, "rage"},
                                         {Finished, "finish"},
                                         {Recharged, "recharge"},
                                         {Surged, "rumble"},
                                         {Cued, "rumble"},
                                         {Gazed, "rumble"},
                                         {Cleared, "discovery"},
                                         {Bounced, "air jump"},
                                         {Crumbled, "crumble"}});
}();

// By zone. The pendulum and the steam are pictures of their own.
constexpr std::array<std::string_view, zoneCount> trapEffects = {"press", "thresher", "", "", "thunder"};
// A harder blow makes no larger flash.
constexpr float brightestDamage = 42;

void showShot(Effects& effects, const Event& event) {
    constexpr float boltSize = 0.9F;
    constexpr float gunSize = 1.6F;
    if (event.base == Base::Saw) {
        return effects.spawn("saw", {.at = event.position, .along = event.direction});
    }
    if (event.base == Base::Beam) {
        return;
    }
    const bool thrusts = event.base == Base::Piston || event.base == Base::Shield;
    const float force = event.base == Base::Piston ? 1 + event.charge : 1;
    const EffectSpawn shot{.at = event.position,
                           .along = event.direction,
                           .scale = thrusts                    ? force
                                    : event.base == Base::Bolt ? boltSize
                                                               : gunSize,
                           .tint = event.byPlayer ? ink::cream : ink::danger};
    effects.spawn(thrusts ? "thrust" : "muzzle", shot);
    if (event.byPlayer) {
        effects.spawn(thrusts ? "thrust recoil" : "muzzle recoil", shot);
    }
}

} // namespace

void showEvent(Effects& effects, const Event& event) {
    using enum Event::Kind;
    EffectSpawn spawn{.at = event.position, .along = event.direction};
    switch (event.kind) {
    case Fired:
        return showShot(effects, event);
    case Ricochet:
    case Fizzled:
        spawn.tint = event.byPlayer || event.kind == Ricochet ? ink::hero : ink::danger;
        return effects.spawn("ricochet", spawn);
    case Hit:
        spawn.scale = std::min(event.damage, brightestDamage);
        return effects.spawn("hit", spawn);
    case Killed:
        spawn.scale = event.size.y;
        return effects.spawn("kill", spawn);
    case Sprung:
        return trapEffects[indexOf(event.zone)].empty()
                   ? void()
                   : effects.spawn(trapEffects[indexOf(event.zone)], spawn);
    case Repelled:
        return event.chain > 1 ? effects.spawn("repulse", spawn) : void();
    case Collected:
        return effects.spawn(event.doubled ? "double scrap" : "scrap", spawn);
    case Crossed:
        return effects.shift(-event.direction);
    default:
        break;
    }
    if (const auto trigger = std::ranges::find(effectTriggers, event.kind, &EffectTrigger::kind);
        trigger != effectTriggers.end()) {
        spawn.scale = trigger->scale != nullptr ? event.*trigger->scale : 1;
        effects.spawn(trigger->effect, spawn);
    }
}

void showTrails(Effects& effects, const State& state) {
    constexpr int ticksPerStep = 7;
    constexpr int ticksPerPuff = 4;
    constexpr float dustySpeed = 6;
    const Runner& runner = state.player.robot.runner;
    if (state.player.alive() && runner.dashing()) {
        effects.spawn("dash trail", {.at = runner.position});
    } else if (state.player.alive() && state.tick % ticksPerStep == 0 &&
               (runner.hovering || (runner.grounded() && std::abs(runner.velocity.x) > dustySpeed))) {
        effects.spawn(runner.hovering ? "jet dust" : "running dust", {.at = runner.position});
    }
    if (state.tick % ticksPerPuff != 0) {
        return;
    }
    state.enemies.forEach([&effects](kiln::Handle, const Robot& enemy) {
        if (enemy.burnTicks > 0) {
            effects.spawn("flame", {.at = enemy.center()});
        }
    });
    state.shots.forEach([&effects](kiln::Handle, const Shot& shot) {
        if (shot.base == Base::Lobber) {
            effects.spawn("shell trail", {.at = shot.position});
        }
    });
}

} // namespace robodash
