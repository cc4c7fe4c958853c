#pragma once

#include "lava/view/render/render_level.h"
#include "lava/view/render/scenery.h"
#include "lava/view/render/view.h"

namespace lava {

/// Draws the letters that stand in the world. They go over the finished picture at the screen's own size, so
/// neither the edge filter nor a lowered render scale blurs them.
class LetterLayer {
public:
    LetterLayer(kiln::Device& device, kiln::AssetCache& assets);

    /// With any letters, this ends the device's scene. `glyphs` is their font's atlas.
    void draw(std::span<const Letter> letters, const kiln::Texture& glyphs, std::span<const View> views);

private:
    kiln::Device& device_;
    kiln::Asset<kiln::Shader> shader_;
    kiln::Mesh mesh_;
};

} // namespace lava
