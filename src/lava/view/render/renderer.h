#pragma once

#include "lava/view/render/lighting.h"
#include "lava/view/render/line_layer.h"
#include "lava/view/render/post_process.h"
#include "lava/view/render/sprite_layer.h"
#include "lava/view/sky/surroundings.h"

namespace lava {

/// Draws the scenery: the shadow maps once, then each view, then the bloom. See docs/rendering.md.
class Renderer {
public:
    Renderer(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality);

    /// Compiles what only that quality needs, so that changing to it later compiles nothing.
    static void precompile(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality);

    /// Before the first draw, and whenever the arena or a model has changed.
    void setArena(std::shared_ptr<const ArenaMesh> mesh) { solids_.setArena(std::move(mesh)); }
    void reloadModels() { solids_.reloadModels(); }
    /// On from the start. Off, the picture is the same and costs more.
    void setCulling(bool culling) { solids_.setCulling(culling); }

    /// The views must not overlap.
    void draw(const Scenery& scenery, std::span<const View> views);

private:
    Renderer(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level);

    kiln::Device& device_;
    SolidShaders shaders_;
    Solids solids_;
    Surroundings surroundings_;
    Lighting lighting_;
    SpriteLayer sprites_;
#if KILN_DEBUG_VIEW
    LineLayer lines_;
#endif
    PostProcess postProcess_;
};

} // namespace lava
