#pragma once

#include "engine/app/game.h"
#include "lava/view/render/renderer.h"

namespace rendering {

struct Photo {
    kiln::Image image;
    kiln::FrameStats stats;

    glm::ivec3 at(glm::ivec2 pixel) const {
        const int first = (pixel.y * image.size.x + pixel.x) * 4;
        return {image.rgba[first], image.rgba[first + 1], image.rgba[first + 2]};
    }
    int brightnessAt(glm::ivec2 pixel) const { return at(pixel).r + at(pixel).g + at(pixel).b; }
};

/// Takes pictures of made-up scenery with the game's renderer.
class Studio {
public:
    Studio(const kiln::Services& engine, kiln::Quality quality);

    const kiln::Services& services;
    kiln::Device& device;
    lava::Renderer renderer;
    /// A grey cube from -1 to 1, for figures.
    kiln::Mesh cube;

    /// It fills the screen.
    lava::View viewOf(glm::vec3 target, glm::vec3 eye) const;
    Photo shoot(const lava::Scenery& scenery, std::span<const lava::View> views);
    Photo shoot(const lava::Scenery& scenery, const lava::View& view) { return shoot(scenery, {&view, 1}); }
    /// With whatever arena was set last.
    std::ptrdiff_t videoBytesAt(glm::ivec2 screenSize);
};

kiln::JsonObject measureShadows(Studio& studio);
kiln::JsonObject measureSky(Studio& studio);
kiln::JsonObject measureFight(Studio& studio);

} // namespace rendering
