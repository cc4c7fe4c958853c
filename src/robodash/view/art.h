#pragma once

#include "engine/core/name.h"
#include "engine/sprites/sprite_batch.h"
#include "robodash/gen/design.h"
#include "robodash/view/scenery/zone_art.h"

namespace robodash {

namespace ink {
inline constexpr glm::vec4 dark = kiln::rgb(0x1E1428);
inline constexpr glm::vec4 slate = kiln::rgb(0x54486E);
inline constexpr glm::vec4 white = kiln::rgb(0xFFFFFF);
inline constexpr glm::vec4 cream = kiln::rgb(0xFFEFD2);
inline constexpr glm::vec4 muted = kiln::rgb(0xB7A9C9);
inline constexpr glm::vec4 gold = kiln::rgb(0xFFC933);
inline constexpr glm::vec4 fire = kiln::rgb(0xFF8A2A);
inline constexpr glm::vec4 good = kiln::rgb(0x7DF06A);
/// The player and all that it fires are this, and whatever can hurt it is the other.
inline constexpr glm::vec4 hero = kiln::rgb(0x5FE3D6);
inline constexpr glm::vec4 danger = kiln::rgb(0xFF3B5C);
} // namespace ink

glm::vec4 colorOf(Rarity rarity);
glm::vec4 paintOf(const Design& design);

using kiln::Name;

/// The name of its frame. Arms and batteries have a `.paint` layer to go under it.
Name pictureOf(Base base);

/// Calls `draw(frame, offset, color)` for each layer of a part that is not being worn. The offsets are of the
/// frames' middles, and the whole is about a metre wide.
template <class Draw>
void layOutPart(const kiln::SpriteSheet& sheet, Base base, Draw draw) {
    const auto layers = [&](const Name& name, float offset) {
        if (sheet.has(Name(name, ".paint"))) {
            draw(sheet.frame(Name(name, ".paint")), glm::vec2(offset, 0), ink::hero);
        }
        draw(sheet.frame(name), glm::vec2(offset, 0), ink::white);
    };
    const bool tipped = base == Base::Saw || base == Base::Piston;
    if (tipped) {
        layers(base == Base::Saw ? "saw.blade" : "arm.fist", 0.18F);
    }
    layers(pictureOf(base), tipped ? -0.17F : 0);
}

class Art {
public:
    /// It is painted only as finely as a screen of this size shows it.
    Art(kiln::Device& device, kiln::AssetCache& assets, glm::ivec2 screen = {1920, 1080});

    /// Once a frame. Replaces the art if the screen has changed much, or once the rest of it has arrived and
    /// been painted, and returns whether it did. Frames from before are then no longer good.
    bool refresh(glm::ivec2 screen);

    /// Loads a zone's art in place of the last one's, whose frames are then no longer good. Most of the first
    /// zone's stays loaded, so that a restart is quick.
    void enter(Zone next);
    /// Once a frame for a while before that, so that `enter` finds its work done.
    void prepare(Zone next);
    /// The frames in which that has had work to do.
    int loads() const { return loads_; }
    /// The zone's own, or else the one that all zones share.
    const kiln::Frame& scenery(std::string_view name) const {
        return (zone.scenery->has(name) ? zone.scenery : fixtures)->frame(name);
    }

    /// Robots, pickups, effects and icons.
    kiln::Asset<kiln::SpriteSheet> robots;
    /// With their shots, gates and icons, and the shrine.
    kiln::Asset<kiln::SpriteSheet> guardians;
    /// Drones, an elite's crown and a junction's exits.
    kiln::Asset<kiln::SpriteSheet> markers;
    /// The junction's machines, medals and the menus' icons.
    kiln::Asset<kiln::SpriteSheet> workshop;
    ZoneArt zone;
    /// The first zone's scenery, which has the junction, the signs and the props of every zone.
    kiln::Asset<kiln::SpriteSheet> fixtures;

private:
    /// A little of what the stand-ins stand for. Returns false once there is nothing left to do.
    bool paintDownloads();
    void repaint(float detail);

    kiln::Device& device_;
    kiln::AssetCache& assets_;
    /// The share of the scenery's pixels that are painted, along a side.
    float detail_;
    /// Until then, the zone and the guardians have stand-ins.
    bool downloaded_;
    Zone prepared_ = Zone::Scrapfields;
    bool preparing_ = false;
    int loads_ = 0;
};

inline glm::vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}
inline float angleOf(glm::vec2 direction) {
    return std::atan2(direction.y, direction.x);
}
inline glm::vec2 rotated(glm::vec2 vector, float angle) {
    const glm::vec2 across = heading(angle);
    return across * vector.x + glm::vec2(-across.y, across.x) * vector.y;
}

/// A frame drawn from one point to another, this wide.
kiln::Sprite stretched(const kiln::Frame& frame, glm::vec2 from, glm::vec2 to, float width, glm::vec4 color,
                       float glow = 0);

} // namespace robodash
