#pragma once

// The parts of a HUD that show the state as it is, and so remember nothing.

#include "lava/match/seat.h"
#include "lava/view/hud/theme.h"
#include "lava/view/world_view.h"

namespace lava {

/// Whose HUD it is, and what it is drawn from.
struct HudContext {
    const Theme& theme;
    const WorldView& world;
    int seat;
    /// It follows the pad that has the seat now.
    const Seat& player;

    const State& state() const { return world.snapshot().state; }
    const Stage& stage() const { return *world.snapshot().stage; }
    const Ground& ground() const { return world.snapshot().ground; }
    const Golem& golem() const { return state().golems[seat]; }
    kiln::DeviceId device() const { return player.device.value_or(anyPad); }
};

/// An emblem over each golem and prize in view, and an arrow at the edge for each rival or goal that is not.
void drawMarkers(const HudContext& hud, const Area& area, const kiln::Camera& camera);
/// Everyone's points or the trial's progress, and the clock.
void drawStandings(const HudContext& hud, const Area& area);

/// The warm-up's lesson, and the way back for a golem that has been knocked off.
void drawCoaching(const HudContext& hud, const Area& area);

/// What the two attack buttons do now, how ready each is, and what else the golem holds.
void drawAbilities(const HudContext& hud, const Area& area);

} // namespace lava
