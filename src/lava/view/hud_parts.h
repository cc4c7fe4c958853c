#pragma once

// The parts of a HUD that show the state as it is, and so remember nothing.

#include "lava/match/seat.h"
#include "lava/view/theme.h"
#include "lava/view/world_view.h"

namespace lava {

/// Whose HUD it is, and what it is drawn from.
struct Onlooker {
    const Theme& theme;
    const Simulation& simulation;
    const WorldView& world;
    int seat;
    /// It follows the pad that has the seat now.
    const Seat& player;

    const State& state() const { return simulation.state(); }
    const Golem& golem() const { return state().golems[seat]; }
    kiln::DeviceId device() const { return player.device.value_or(anyPad); }
};

/// An emblem over each golem and pickup in view, and an arrow at the edge for each rival that is not.
void drawMarkers(const Onlooker& onlooker, const Area& area, const kiln::Camera& camera);
/// What the two attack buttons do now, how ready each is, and what else the golem holds.
void drawAbilities(const Onlooker& onlooker, const Area& area);

} // namespace lava
