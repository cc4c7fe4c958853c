#pragma once

#include "lava/view/daylight.h"
#include "lava/view/lamp_ranking.h"
#include "lava/view/render_level.h"
#include "lava/view/solids.h"

namespace lava {

/// The sun, the lamps and their shadow maps, as the solid shader takes them.
class Lighting {
public:
    Lighting(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level);

    /// Once a frame, for all the views.
    void drawShadows(const Scenery& scenery, const Daylight& daylight, std::span<const View> views,
                     Solids& solids, kiln::Shader& solidShader);
    void setLamps(kiln::Shader& solidShader, const View& view);

private:
    void drawSun(const Daylight& daylight, Solids& solids, kiln::Shader& solidShader);
    void drawSpots(Solids& solids, kiln::Shader& solidShader);
    void drawPoints(Solids& solids, kiln::Shader& solidShader);

    kiln::Device& device_;
    RenderLevel level_;
    kiln::Asset<kiln::Shader> shader_;
    kiln::RenderTarget sunMap_;
    std::vector<kiln::RenderTarget> spotMaps_;
    std::vector<kiln::RenderTarget> pointMaps_;
    LampRanking spots_;
    LampRanking points_;
};

} // namespace lava
