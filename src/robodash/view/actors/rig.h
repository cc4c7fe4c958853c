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
    float scale = 1;
    /// In place of its design's.
    std::optional<glm::vec4> paint;
};

/// A robot's picture, from the back to the front.
class RobotSprites {
public:
    void add(const kiln::Sprite& sprite) { sprites_.at(count_++) = sprite; }
    std::span<const kiln::Sprite> all() const { return std::span(sprites_).first(count_); }

private:
    std::array<kiln::Sprite, 44> sprites_;
    std::size_t count_ = 0;
};

/// Puts a robot together from its parts, posed by what it is doing.
RobotSprites poseRobot(const kiln::SpriteSheet& sheet, const Robot& robot, const Carriage& carriage);
/// It lights up when it is hit.
void drawRobot(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const Robot& robot,
               const Carriage& carriage);

} // namespace robodash
