#pragma once

#include "engine/gfx/device.h"

namespace kiln {

/// Puts a layer out of focus. What is drawn between `begin` and `end` goes to a picture of half the size,
/// which is then blurred over what was there before.
class DepthBlur {
public:
    DepthBlur(Device& device, AssetCache& assets);

    /// `viewport` is where the layer belongs, in the pixels of the pass that `end` is given.
    void begin(const Rect& viewport);
    /// Leaves that pass and the viewport current. `radius` is in its pixels; beyond 16 the blur shows steps.
    void end(float radius, const PassDesc& pass = {});
    /// The same for a layer that hides all behind it, and is to be only as soft as its half size makes it.
    void endOpaque(const PassDesc& pass = {});

private:
    void blur(const RenderTarget& from, RenderTarget& into, glm::vec2 reach);
    void show(const PassDesc& pass, bool blend);

    Device& device_;
    Asset<Shader> blur_;
    Asset<Shader> copy_;
    Rect viewport_;
    std::optional<RenderTarget> layer_;
    std::optional<RenderTarget> blurredAcross_;
};

} // namespace kiln
