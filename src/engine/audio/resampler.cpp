#include "engine/audio/resampler.h"

namespace kiln {

std::span<const std::int16_t> Resampler::convert(std::span<const std::int16_t> values) {
    const auto quantise = [](float value) {
        return static_cast<std::int16_t>(std::clamp<float>(value, INT16_MIN, INT16_MAX));
    };
    const std::uint64_t frames = values.size() / 2;
    converted_.resize(static_cast<std::size_t>(2 * (frames * rate_ / sourceRate_ + 1)));
    const float unit = 1 / static_cast<float>(rate_);
    std::size_t count = 0;
    for (std::size_t frame = 0; frame < frames; ++frame, offset_ -= rate_) {
        recent_ = {recent_[1], recent_[2], recent_[3], glm::vec2(values[2 * frame], values[2 * frame + 1])};
        // A Catmull-Rom curve between the middle two.
        const auto& [before, from, to, after] = recent_;
        const glm::vec2 slope = 0.5F * (to - before);
        const glm::vec2 twist = 0.5F * (after - before) + 1.5F * (from - to);
        const glm::vec2 bend = to - from - slope - twist;
        for (; offset_ < rate_; offset_ += sourceRate_) {
            const float along = static_cast<float>(offset_) * unit;
            const glm::vec2 value = from + along * (slope + along * (bend + along * twist));
            converted_[count++] = quantise(value.x);
            converted_[count++] = quantise(value.y);
        }
    }
    return std::span(converted_).first(count);
}

} // namespace kiln
