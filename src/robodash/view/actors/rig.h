#pragma once

#include "robodash/sim/robot.h"
#include "robodash/view/art.h"

namespace robodash {

/// What the picture of a robot needs beyond its state.
struct Carriage {
    /// Between two ticks.
    glm::vec2 feet{};
    float seconds = 0;
    /// From 0 to 1, after a landing.
    float squash = 0;
    float opacity = 1;
};

/// Puts a robot together from its parts, posed by what it is doing.
void drawRobot(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const Robot& robot,
               const Carriage& carriage);

} // namespace robodash
