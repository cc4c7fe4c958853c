#pragma once

#include "lava/view/render/lamp_ranking.h"
#include "lava/view/render/solids.h"
#include "lava/view/sky/daylight.h"

namespace lava {

/// The sun, the lamps and their shadow maps, as the solid shaders take them.
class Lighting {
public:
    Lighting(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level, SolidShaders shaders);

    /// Once a frame, for all the views.
    void drawShadows(const Scenery& scenery, const Daylight& daylight, std::span<const View> views,
                     Solids& solids);
    /// Returns the shader that the ground needs for them.
    SolidShaders::Use setLamps(const View& view);

private:
    void drawSun(const Daylight& daylight, Solids& solids);
    void drawSpots(Solids& solids);
    void drawPoints(Solids& solids);

    kiln::Device& device_;
    RenderLevel level_;
    SolidShaders shaders_;
    kiln::Asset<kiln::Shader> depthShader_;
    kiln::RenderTarget sunMap_;
    std::vector<kiln::RenderTarget> spotMaps_;
    std::vector<kiln::RenderTarget> pointMaps_;
    LampRanking spots_;
    LampRanking points_;
};

} // namespace lava
