#pragma once

// The damage a second that the player keeps up, standing before one robot that every shot hits. Guns and the
// saw are held down, and the other arms are let go as often as they reload. Combos, overheating, charging
// and burning count.

#include "robodash/sim/figures.h"

namespace robodash {

/// The posture in which a build's arms do the most.
inline constexpr Posture bestPosture{.planted = true, .magnetHeld = true};

float damagePerSecond(const Build& build, int arm);
/// Of both arms at once. It may be less than their sum: a robot burns only once, and a magnet that is held
/// for the saw throws nothing.
float damagePerSecond(const Build& build);

} // namespace robodash
