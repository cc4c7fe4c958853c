#include "engine/audio/sound_buffer.h"

#include <AL/al.h>

namespace kiln {

Sound::Buffer::Buffer(const Samples& samples) : channels(samples.channels == 2 ? 2 : 1) {
    std::span<const std::int16_t> values = samples.values;
    alGenBuffers(1, &name);
    alBufferData(name, channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, values.data(),
                 static_cast<ALsizei>(values.size_bytes()), samples.rate);

    stretchFrames_ = static_cast<int>(values.size()) / channels / stretches + 1;
    int loudest = 0;
    for (int stretch = stretches - 1; stretch >= 0; --stretch) {
        const int offset = stretch * stretchFrames_ * channels;
        const std::size_t first = std::min<std::size_t>(offset, values.size());
        for (const int value : values.subspan(first)) {
            loudest = std::max(loudest, std::abs(value));
        }
        peaks_[stretch] = static_cast<float>(loudest) / INT16_MAX;
        values = values.first(first);
    }
}

Sound::Buffer::~Buffer() {
    alDeleteBuffers(1, &name);
}

float Sound::Buffer::peakFrom(int frame) const {
    return peaks_[std::clamp(frame / stretchFrames_, 0, stretches - 1)];
}

} // namespace kiln
