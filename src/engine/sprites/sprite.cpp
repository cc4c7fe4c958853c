#include "engine/sprites/sprite.h"

namespace kiln {

Frame Frame::cut(const Texture& image, const Rect& pixels, float pixelsPerUnit, glm::vec2 pivot) {
    const glm::vec2 whole = image.desc().size;
    return {&image, {pixels.corner / whole, pixels.size / whole}, pixels.size / pixelsPerUnit, pivot};
}

Animation Animation::strip(const Frame& first, int count, float framesPerSecond, bool loops) {
    Animation animation{std::vector(count, first), framesPerSecond, loops};
    for (int index = 0; index < count; ++index) {
        animation.frames[index].region.corner = first.region.at(static_cast<float>(index), 0);
    }
    return animation;
}

const Frame& Animation::at(float seconds) const {
    const auto shown = static_cast<std::size_t>(std::max(0.0F, seconds) * framesPerSecond);
    return frames[loops ? shown % frames.size() : std::min(shown, frames.size() - 1)];
}

} // namespace kiln
