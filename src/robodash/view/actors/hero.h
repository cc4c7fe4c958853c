#pragma once

#include "robodash/run/ghosts/rival.h"
#include "robodash/run/progress/unlocks.h"
#include "robodash/view/actors/rig.h"

namespace robodash {

/// How the player's robot looks, beyond its parts.
struct HeroLook {
    Starter starter = Starter::Stray;
    Paint paint = Paint::Teal;
};

glm::vec4 colorOf(Paint paint);
glm::vec4 colorOf(const Rival& rival);

RobotSprites poseHero(const kiln::SpriteSheet& sheet, Robot robot, const HeroLook& look, Carriage carriage);

/// Inside a white edge, which nothing else in the world has. While it cannot be hurt again it pulses, or
/// glows evenly if `flashes` is off; it never fades.
void drawHero(kiln::SpriteBatch& batch, const RobotSprites& sprites, const Player& player, bool flashes);
/// As a flat shape of one colour.
void drawGhost(kiln::SpriteBatch& batch, const RobotSprites& sprites, const Rival& rival, float opacity);

} // namespace robodash
