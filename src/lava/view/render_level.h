#pragma once

#include "engine/app/options.h"
#include "engine/gfx/gpu_assets.h"

namespace lava {

/// As in shaders/lava/lamps.glsl.
inline constexpr int maxPointLights = 12;
inline constexpr int maxSpotLights = 4;
inline constexpr int maxShadowedLights = 4;

/// What a quality level spends. Sides are in texels.
struct RenderLevel {
    std::string_view solidShader;
    int sunMapSide = 0;
    /// How many point lights cast shadows, and as many spot lights.
    int shadowedLights = 0;
    int pointMapSide = 0;
    int spotMapSide = 0;
    /// In one view, with and without shadows.
    int pointLights = 0;
    int spotLights = 0;
    int starMapSide = 0;
    /// Bloom and anti-aliasing.
    bool polished = false;
};

constexpr RenderLevel renderLevelOf(kiln::Quality quality) {
    constexpr std::array<RenderLevel, 3> levels = {{
        {"solid_low", 1024, 0, 0, 0, 4, 2, 256, false},
        {"solid_medium", 2048, 1, 384, 512, 8, maxSpotLights, 512, true},
        {"solid_high", 4096, maxShadowedLights, 512, 1024, maxPointLights, maxSpotLights, 512, true},
    }};
    return levels[static_cast<int>(quality)];
}

/// From shaders/lava.
inline kiln::Asset<kiln::Shader> loadShader(kiln::Device& device, kiln::AssetCache& assets,
                                            std::string_view name) {
    return assets.get(kiln::concat("shaders/lava/", name, ".glsl"), kiln::shaderKind(device));
}

} // namespace lava
