#pragma once

#include "engine/sprites/depth_blur.h"
#include "robodash/view/art.h"

namespace robodash {

/// The sky and the parallax layers. The farthest and the nearest are out of focus.
class Backdrop {
public:
    Backdrop(kiln::Device& device, kiln::AssetCache& assets, const Art& art);

    /// `center` is the camera's, from the start of the run. The horizon follows it up and down, slowly.
    void follow(glm::dvec2 center, float seconds);
    void jumpTo(glm::dvec2 center);

    /// `size` is the camera's.
    void drawFar(kiln::SpriteBatch& batch, glm::vec2 size);
    void drawNear(kiln::SpriteBatch& batch, glm::vec2 size);

private:
    struct Layer;

    void drawSky(kiln::SpriteBatch& batch, glm::vec2 size) const;
    void drawLayer(kiln::SpriteBatch& batch, glm::vec2 size, const Layer& layer) const;

    kiln::Device& device_;
    const Art& art_;
    kiln::DepthBlur farBlur_;
    kiln::DepthBlur nearBlur_;
    glm::dvec2 center_{};
    double horizon_ = 0;
    double wind_ = 0;
};

} // namespace robodash
