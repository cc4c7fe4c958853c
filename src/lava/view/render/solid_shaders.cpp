#include "lava/view/render/solid_shaders.h"

namespace lava {
namespace {

struct SolidVariant {
    int sunTaps = 0;
    bool lampsByPixel = false;
    bool spots = true;
};

kiln::Asset<kiln::Shader> loadSolid(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level,
                                    const SolidVariant& variant) {
    const int shadowed = variant.lampsByPixel ? level.shadowedLamps : 0;
    return loadShader(device, assets, "solid",
                      {{"SUN_TAPS", variant.sunTaps},
                       {"LAMPS_BY_PIXEL", variant.lampsByPixel ? 1 : 0},
                       {"POINT_LIGHTS", level.pointLights},
                       {"SHADOWED_POINTS", shadowed},
                       {"SPOT_LIGHTS", variant.spots ? level.spotLights : 0},
                       {"SHADOWED_SPOTS", variant.spots ? shadowed : 0}});
}

} // namespace

SolidShaders::SolidShaders(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : shaders_{loadSolid(device, assets, level, {.sunTaps = level.groundSunTaps, .lampsByPixel = true}),
               loadSolid(device, assets, level,
                         {.sunTaps = level.groundSunTaps, .lampsByPixel = true, .spots = false}),
               loadSolid(device, assets, level, {.sunTaps = level.detailSunTaps}),
               loadSolid(device, assets, level, {}), loadShader(device, assets, "backdrop")} {}

} // namespace lava
