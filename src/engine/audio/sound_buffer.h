#pragma once

#include "engine/audio/audio.h"

#include <array>

namespace kiln {

/// Private to engine/audio: an OpenAL buffer, and an outline of how loud it is.
struct Sound::Buffer {
    explicit Buffer(const Samples& samples);
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer();

    /// From 0 to 1. No sample from this frame on is louder.
    float peakFrom(int frame) const;

    unsigned name = 0;
    int channels = 1;

private:
    static constexpr int stretches = 16;

    int stretchFrames_ = 1;
    std::array<float, stretches> peaks_{};
};

} // namespace kiln
