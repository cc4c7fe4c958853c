#pragma once

// Which recipe each happening gets.

#include "robodash/sim/event.h"
#include "robodash/view/effects/effects.h"

namespace robodash {

void showEvent(Effects& effects, const Event& event);
/// Once a tick: what the robots and shots leave behind them.
void showTrails(Effects& effects, const State& state);

} // namespace robodash
