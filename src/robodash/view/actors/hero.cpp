#include "robodash/view/actors/hero.h"

namespace robodash {
namespace {

// A little larger than it is, which also makes close calls feel fair.
constexpr float heroScale = 1.1F;
// In metres. The dark line keeps the white one apart from a pale sky.
constexpr float whiteEdge = 0.065F;
constexpr float darkEdge = 0.105F;

struct Trim {
    std::optional<int> crest;
    std::optional<int> pack;
};

// In the order of Starter.
constexpr std::array<Trim, starterCount> trims = {
    {{}, {0, {}}, {1, 1}, {2, {}}, {3, 2}, {4, 0}, {5, 3}, {0, 2}}};

void drawShape(kiln::SpriteBatch& batch, const RobotSprites& sprites, glm::vec4 color,
               glm::vec2 offset = {}) {
    for (kiln::Sprite sprite : sprites.all()) {
        sprite.position += offset;
        sprite.color = color;
        sprite.silhouette = true;
        batch.add(sprite);
    }
}

void drawEdge(kiln::SpriteBatch& batch, const RobotSprites& sprites, glm::vec4 color, float width) {
    constexpr int copies = 8;
    for (int copy = 0; copy < copies; ++copy) {
        drawShape(batch, sprites, color, heading(kiln::tau * static_cast<float>(copy) / copies) * width);
    }
}

} // namespace

glm::vec4 colorOf(Paint paint) {
    using kiln::rgb;
    // None is near the reds and purples of the enemies.
    constexpr std::array<glm::vec4, paintNames.size()> colors = {ink::hero,     rgb(0xB4F04A), rgb(0x8FD0FF),
                                                                 rgb(0xFFE03D), rgb(0x2FC978), rgb(0x4A78FF),
                                                                 rgb(0xF6F8FF), rgb(0x5A5F70)};
    return colors[static_cast<int>(paint)];
}

glm::vec4 colorOf(const Rival& rival) {
    const std::array byKind = {ink::gold, kiln::rgb(0xB9C8FF), ink::good, colorOf(rival.paint)};
    return byKind[static_cast<int>(rival.kind)];
}

RobotSprites poseHero(const kiln::SpriteSheet& sheet, Robot robot, const HeroLook& look, Carriage carriage) {
    const Trim& trim = trims[static_cast<int>(look.starter)];
    robot.design.crest = trim.crest;
    robot.design.pack = trim.pack;
    carriage.scale = heroScale;
    carriage.paint = colorOf(look.paint);
    return poseRobot(sheet, robot, carriage);
}

void drawHero(kiln::SpriteBatch& batch, const RobotSprites& sprites, const Player& player, bool flashes) {
    const auto sinceHit = static_cast<float>(player.robot.ticksSinceHit);
    const bool spared = player.mercyTicks > 0;
    const float struck = spared ? 1 - kiln::progress(sinceHit, 3, 12) : 0;
    const float pulse = !spared ? 0 : flashes ? 0.5F + 0.5F * std::cos(sinceHit * 0.3F) : 0.5F;
    const float swell = 0.035F * pulse + 0.03F * struck;
    const float flash = flashes ? 0.5F * struck : 0;
    drawEdge(batch, sprites, ink::dark, darkEdge + swell + (spared ? 0.06F : 0));
    drawEdge(batch, sprites, glm::mix(ink::white, ink::gold, 0.7F * pulse * (1 - struck)), whiteEdge + swell);
    // The white of the edge fills the whole shape, so it is what shows through.
    for (kiln::Sprite sprite : sprites.all()) {
        sprite.color.a = 1 - flash;
        batch.add(sprite);
    }
}

void drawGhost(kiln::SpriteBatch& batch, const RobotSprites& sprites, const Rival& rival, float opacity) {
    // The copies that make an edge lie over each other, so each must be faint.
    drawEdge(batch, sprites, kiln::faded(ink::dark, 0.3F * opacity * opacity * opacity), whiteEdge);
    for (kiln::Sprite sprite : sprites.all()) {
        sprite.color = kiln::faded(colorOf(rival), 0.9F * opacity);
        sprite.silhouette = true;
        batch.add(sprite);
        // The parts' own lines show through a little.
        sprite.color.a = 0.35F * opacity;
        sprite.silhouette = false;
        batch.add(sprite);
    }
}

} // namespace robodash
