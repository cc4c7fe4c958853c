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

private:
    Device& device_;
    Asset<Shader> shader_;
    Rect viewport_;
    std::optional<RenderTarget> layer_;
    std::optional<RenderTarget> blurredAcross_;
};

} // namespace kiln
