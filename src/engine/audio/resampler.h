#pragma once

#include "engine/audio/samples.h"
#include "engine/core/math.h"

#include <array>
#include <span>

namespace kiln {

/// Converts stereo from one rate to another, a piece at a time and two frames late.
class Resampler {
public:
    /// It takes pieces of up to half a second without touching the heap.
    explicit Resampler(int rate, int sourceRate = Samples::perSecond) : rate_(rate), sourceRate_(sourceRate) {
        converted_.reserve(rate + 2);
    }

    int rate() const { return rate_; }
    /// Left and right by turns. The result lasts until the next call.
    std::span<const std::int16_t> convert(std::span<const std::int16_t> values);

private:
    int rate_;
    int sourceRate_;
    /// How far the next frame lies beyond `recent_[1]`, out of `rate_`. Whole numbers cannot drift.
    int offset_ = 0;
    std::array<glm::vec2, 4> recent_{};
    std::vector<std::int16_t> converted_;
};

} // namespace kiln
