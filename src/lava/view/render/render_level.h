#pragma once

#include "engine/gfx/gpu_assets.h"
#include "engine/settings/options.h"

namespace lava {

inline constexpr int maxLamps = 12;
inline constexpr int maxShadowedLamps = 4;

/// What a quality level spends. Sides are in texels.
struct RenderLevel {
    int sunMapSide = 0;
    /// Filtered reads of the sun's map for a pixel of the ground, and for one of a golem or a plant: 0, 1, 2
    /// or 4.
    int groundSunTaps = 0;
    int detailSunTaps = 0;
    /// In one view, with and without shadows.
    int pointLights = 0;
    int spotLights = 0;
    /// How many point lights cast shadows, and as many spot lights: 0, 1 or 4.
    int shadowedLamps = 0;
    int pointMapSide = 0;
    int spotMapSide = 0;
    kiln::Filter lampMapFilter = kiln::Filter::Nearest;
    int starMapSide = 0;
    /// From the middle of the sea to its edge.
    int seaCells = 0;
    /// Bloom and anti-aliasing.
    bool polished = false;
    /// Four samples a pixel, in place of a filter on the finished picture.
    bool multisampled = false;
};

constexpr RenderLevel renderLevelOf(kiln::Quality quality) {
    constexpr std::array<RenderLevel, 3> levels = {{
        {.sunMapSide = 1024,
         .groundSunTaps = 1,
         .pointLights = 3,
         .spotLights = 1,
         .starMapSide = 256,
         .seaCells = 12},
        {.sunMapSide = 2048,
         .groundSunTaps = 1,
         .detailSunTaps = 1,
         .pointLights = 4,
         .spotLights = 2,
         .shadowedLamps = 1,
         .pointMapSide = 384,
         .spotMapSide = 768,
         .starMapSide = 512,
         .seaCells = 20,
         .polished = true},
        {.sunMapSide = 4096,
         .groundSunTaps = 4,
         .detailSunTaps = 2,
         .pointLights = maxLamps,
         .spotLights = 6,
         .shadowedLamps = maxShadowedLamps,
         .pointMapSide = 512,
         .spotMapSide = 1024,
         .lampMapFilter = kiln::Filter::Linear,
         .starMapSide = 512,
         .seaCells = 24,
         .polished = true,
         .multisampled = true},
    }};
    return levels[static_cast<int>(quality)];
}

/// From shaders/lava.
inline kiln::Asset<kiln::Shader> loadShader(kiln::Device& device, kiln::AssetCache& assets,
                                            std::string_view name,
                                            std::initializer_list<kiln::ShaderConstant> constants = {}) {
    return kiln::loadShaderVariant(device, assets, kiln::concat("shaders/lava/", name, ".glsl"), constants);
}

} // namespace lava
