#pragma once

#include "engine/scene/camera.h"
#include "lava/view/render/scenery.h"
#include "lava/view/render/solid_shaders.h"
#include "lava/view/sky/daylight.h"

namespace lava {

/// The sky, the sea of lava, and the light and haze that they give to everything else.
class Surroundings {
public:
    Surroundings(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level);

    /// Once a frame, before the rest.
    void prepare(const Scenery& scenery, const SolidShaders& solidShaders);
    const Daylight& daylight() const { return daylight_; }

    /// After the solids, so that only what shows is shaded.
    void draw(const kiln::Camera& camera);

private:
    /// Sets the uniforms of shaders/lava/air.glsl, but for the eye.
    void setAir(kiln::Shader& shader, const Scenery& scenery) const;
    void setDaylight(float hour, Landscape landscape);
    void setSea(const Climate& climate) const;
    kiln::Shader& skyShader() const;

    kiln::Device& device_;
    kiln::Asset<kiln::Shader> dayShader_;
    kiln::Asset<kiln::Shader> nightShader_;
    kiln::Asset<kiln::Shader> auroraShader_;
    kiln::Asset<kiln::Shader> lavaShader_;
    kiln::Mesh sea_;
    kiln::Asset<kiln::Texture> noise_;
    kiln::Asset<kiln::Texture> stars_;
    kiln::Texture skyTable_;

    std::optional<float> hour_;
    Landscape landscape_{};
    Daylight daylight_;
};

} // namespace lava
