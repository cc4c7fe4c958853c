#pragma once

#include "engine/audio/audio.h"

#include <AL/alc.h>
#include <AL/alext.h>

#include <array>

namespace support {

/// OpenAL's real mixer, run by hand and without its limiter, which Web Audio lacks.
class Loopback {
public:
    static constexpr int rate = 48'000;

    Loopback() {
        device_ = function<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT")(nullptr);
        const auto settings = std::to_array<ALCint>(
            {ALC_FREQUENCY, rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
             ALC_FLOAT_SOFT, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, ALC_HRTF_SOFT, ALC_FALSE, 0});
        context_ = alcCreateContext(device_, settings.data());
        alcMakeContextCurrent(context_);
    }
    Loopback(const Loopback&) = delete;
    Loopback& operator=(const Loopback&) = delete;
    ~Loopback() {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(device_);
    }

    /// Left and right.
    std::vector<glm::vec2> mix(float seconds) {
        std::vector<glm::vec2> frames(static_cast<std::size_t>(std::lround(seconds * rate)));
        function<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT")(device_, frames.data(),
                                                                 static_cast<ALCsizei>(frames.size()));
        return frames;
    }

private:
    template <class Function>
    static Function function(const char* name) {
        return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
    }

    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
};

inline float peakOf(std::span<const glm::vec2> frames) {
    float peak = 0;
    for (const glm::vec2 frame : frames) {
        peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    }
    return peak;
}

/// The root mean square of each side.
inline glm::vec2 levelOf(std::span<const glm::vec2> frames) {
    glm::dvec2 sum(0);
    for (const glm::vec2 frame : frames) {
        sum += frame * frame;
    }
    return glm::sqrt(sum / static_cast<double>(frames.size()));
}

/// Of a plain tone in the sum of the sides, by how often that rises through zero.
inline float hertzOf(std::span<const glm::vec2> frames, int rate = Loopback::rate) {
    int rises = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const bool wasBelow = frames[index - 1].x + frames[index - 1].y < 0;
        rises += wasBelow && frames[index].x + frames[index].y >= 0 ? 1 : 0;
    }
    return static_cast<float>(rises) * static_cast<float>(rate) / static_cast<float>(frames.size());
}

} // namespace support
