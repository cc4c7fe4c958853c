#pragma once

// What each happening looks like: fire, smoke, debris, rings and flashes.

#include "lava/sim/simulation.h"
#include "lava/view/particles.h"

namespace lava {

void addEffect(Particles& particles, const Event& event);
/// Once a tick: the trails of rocks, wisps and dashes, the geysers, and the embers over the sea.
void addSteadyEffects(Particles& particles, const Simulation& simulation);
void addConfetti(Particles& particles, glm::vec3 position);

} // namespace lava
