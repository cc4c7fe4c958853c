#include "robodash/view/scenery/backdrop.h"

#include "robodash/sim/state.h"

namespace robodash {

struct Backdrop::Layer {
    const kiln::Frame& frame;
    /// Of the camera's motion.
    double pace = 0;
    /// From the middle of the view.
    float bottom = 0;
    /// What it continues as, downward.
    std::optional<glm::vec4> below;
    bool blown = false;
};

Backdrop::Backdrop(kiln::Device& device, kiln::AssetCache& assets, const Art& art)
    : device_(device), art_(art), farBlur_(device, assets), nearBlur_(device, assets) {}

void Backdrop::follow(glm::dvec2 center, float seconds) {
    center_ = center;
    horizon_ = std::clamp(std::lerp(horizon_, center.y, 0.25 * seconds), center.y - 12, center.y + 12);
    wind_ += 0.3 * seconds;
}

void Backdrop::jumpTo(glm::dvec2 center) {
    center_ = center;
    horizon_ = center.y;
}

void Backdrop::drawFar(kiln::SpriteBatch& batch, glm::vec2 size) {
    const ZoneArt& zone = art_.zone;
    batch.setCamera({.size = size});
    farBlur_.begin({.size = device_.screenSize()});
    drawSky(batch, size);
    drawLayer(batch, size, {zone.backdrop->frame("clouds"), 0.03, 1.6F, {}, true});
    drawLayer(batch, size, {zone.backdrop->frame("far"), 0.07, -4.6F, zone.sky->below[0]});
    drawLayer(batch, size, {zone.backdrop->frame("middle"), 0.18, -6, zone.sky->below[1]});
    batch.flush();
    farBlur_.endOpaque();
    drawLayer(batch, size, {zone.inFocus->sheet.frame("near"), 0.4, -7.4F, zone.sky->below[2]});
}

void Backdrop::drawNear(kiln::SpriteBatch& batch, glm::vec2 size) {
    // Only the strip that it covers is blurred.
    const glm::vec2 strip(size.x, 3.2F);
    const glm::vec2 screen = device_.screenSize();
    const float pixels = std::ceil(screen.y * strip.y / size.y);
    batch.setCamera({{0, strip.y / 2}, strip});
    nearBlur_.begin({{0, screen.y - pixels}, {screen.x, pixels}});
    drawLayer(batch, size, {art_.zone.backdrop->frame("front"), 1.5, -0.9F});
    batch.flush();
    nearBlur_.end(std::min(0.16F * screen.y / size.y, 16.0F));
    device_.setViewport({.size = screen});
}

void Backdrop::drawSky(kiln::SpriteBatch& batch, glm::vec2 size) const {
    const Sky& sky = *art_.zone.sky;
    const std::array colors = {sky.top, sky.top, sky.middle, sky.horizon, sky.horizon};
    const std::array heights = {size.y, widestZoom * playAreaSize.y / 2, 3.0F, -1.5F, -size.y};
    for (std::size_t band = 1; band < heights.size(); ++band) {
        batch.add({.position = {0, (heights[band - 1] + heights[band]) / 2},
                   .scale = {size.x, heights[band - 1] - heights[band]},
                   .color = colors[band - 1],
                   .bottomColor = colors[band]});
    }
    const kiln::Frame& glow = art_.robots->frame("fx.glow");
    batch.add({.frame = glow,
               .position = sky.sun,
               .scale = glm::vec2(17),
               .color = kiln::faded(sky.sunGlow, 0.22F),
               .glow = 1});
    batch.add({.frame = glow,
               .position = sky.sun,
               .scale = glm::vec2(sky.sunSize),
               .color = sky.sunColor,
               .glow = 0.2F});
}

void Backdrop::drawLayer(kiln::SpriteBatch& batch, glm::vec2 size, const Layer& layer) const {
    const kiln::Frame& frame = layer.frame;
    const double travelled = center_.x * layer.pace + (layer.blown ? wind_ : 0);
    const auto shift = static_cast<float>(travelled - frame.size.x * std::floor(travelled / frame.size.x));
    const float bottom =
        layer.bottom - (layer.pace < 1 ? static_cast<float>((center_.y - horizon_) * layer.pace * 0.6) : 0);
    for (const float copy : {-1.0F, 0.0F, 1.0F}) {
        const float left = (copy - 0.35F) * frame.size.x - shift;
        batch.add({frame, {left, bottom}});
    }
    if (layer.below) {
        batch.add({.position = {0, bottom + 0.1F - size.y / 2}, .scale = size, .color = *layer.below});
    }
}

} // namespace robodash
