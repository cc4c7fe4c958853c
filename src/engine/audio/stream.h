#pragma once

#include "engine/audio/resampler.h"

#include <array>

namespace kiln {

/// Stereo, handed to the device a chunk at a time. It needs an Audio that has a
/// device and outlives it, and is heard once given to Audio::playStream.
class Stream {
public:
    static constexpr int maxChunks = 8;
    /// It starts, and starts again after running dry, once it has this many.
    static constexpr int chunksToStart = 2;

    explicit Stream(int rate = Samples::perSecond);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    /// How many chunks had not been played to their end at the last `update`.
    int chunks() const { return chunks_; }
    /// Left and right by turns. There must be room for another chunk.
    void append(std::span<const std::int16_t> values);
    /// Once a frame.
    void update();

private:
    friend class Audio;
    void start();
    void setGain(float gain) const;

    /// To the device's rate. A browser would resample each chunk on its own, and click at every join.
    Resampler resampler_;
    unsigned source_ = 0;
    std::array<unsigned, maxChunks> buffers_{};
    int oldest_ = 0;
    int chunks_ = 0;
    bool started_ = false;
};

} // namespace kiln
