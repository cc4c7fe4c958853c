#pragma once

#include "robodash/view/scenery/dressing.h"

namespace robodash {

/// Draws all of one section that does not move.
class Terrain {
public:
    Terrain(kiln::Device& device, kiln::AssetCache& assets, const Art& art);

    /// Again after the art has been reloaded. `origin` is the section's, from the start of the run.
    void show(const Stage& stage, glm::ivec2 origin);

    void drawBehind(kiln::SpriteBatch& batch, const kiln::Camera2d& camera) const;
    void drawGround(kiln::SpriteBatch& batch, const kiln::Camera2d& camera) const;

private:
    kiln::Device& device_;
    const Art& art_;
    kiln::Asset<kiln::Shader> shader_;
    kiln::Mesh mesh_;
    Dressing dressing_;
    std::vector<Span> pits_;
    glm::vec2 textureOrigin_{};
};

} // namespace robodash
