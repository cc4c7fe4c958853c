#pragma once

#include "engine/audio/jukebox.h"
#include "engine/audio/music/performer.h"
#include "support/fakes.h"
#include "support/loopback.h"

namespace support {

/// The next stretch of a piece, as left and right from -1 to 1.
inline std::vector<glm::vec2> perform(kiln::Performer& performer, float seconds) {
    std::vector<glm::vec2> frames(static_cast<std::size_t>(seconds * kiln::Samples::perSecond));
    std::vector<std::int16_t> values(2 * frames.size());
    performer.render(values);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        frames[index] = glm::vec2(values[2 * index], values[2 * index + 1]) / static_cast<float>(INT16_MAX);
    }
    return frames;
}

/// A jukebox that plays into a loopback device.
struct Listening : RecordingLog {
    MemoryFiles files;
    Loopback device;
    kiln::Audio audio{kiln::Audio::CurrentContext{}};
    kiln::AssetCache cache{files, log};
    kiln::Jukebox jukebox{audio, cache};

    /// Runs frames as a game does, and returns what was heard.
    std::vector<glm::vec2> listen(float seconds, float frameSeconds = 0.02F) {
        std::vector<glm::vec2> heard;
        for (long count = std::lround(seconds / frameSeconds); count > 0; --count) {
            const std::int64_t before = jukebox.framesRendered();
            jukebox.advance();
            EXPECT_LE(jukebox.framesRendered() - before, kiln::Jukebox::maxSliceFrames);
            audio.advance(frameSeconds);
            const std::vector<glm::vec2> frames = device.mix(frameSeconds);
            heard.insert(heard.end(), frames.begin(), frames.end());
        }
        return heard;
    }
};

} // namespace support
