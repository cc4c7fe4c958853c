#include "engine/audio/audio.h"
#include "engine/recordings/recording.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

#include <cstring>
#include <thread>

namespace {

using namespace kiln;
using namespace support;

/// Listens to OpenAL's real mixer, which writes what it would play to a file.
struct Mixer : testing::Test, RecordingLog {
    Mixer() {
        folder.write("alsoft.conf",
                     concat("[general]\nchannels = stereo\nsample-type = float32\n[wave]\nfile = ",
                            folder / "out.wav"));
        setenv("ALSOFT_CONF", (folder / "alsoft.conf").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
        audio.emplace(log);
    }

    /// A steady level on each side, which is easy to read back from the mix.
    Sound steady(std::vector<std::int16_t> frame, int frames) {
        Samples samples{.channels = static_cast<int>(frame.size())};
        for (int count = 0; count < frames; ++count) {
            samples.values.insert(samples.values.end(), frame.begin(), frame.end());
        }
        return audio->createSound(samples);
    }

    /// Left and right, once the mixer has written another quarter of a second or so.
    glm::vec2 levels() const {
        const std::string path = folder / "out.wav";
        const std::uintmax_t wanted = std::filesystem::file_size(path) + 90'000;
        while (std::filesystem::file_size(path) < wanted) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        const std::string wave = *createHost()->playerFiles().read(path, 100'000'000);
        const std::size_t first = wave.find("data") + 8;
        glm::vec2 frame(0);
        std::memcpy(&frame, &wave[first + ((wave.size() - first) / sizeof(frame) - 1) * sizeof(frame)],
                    sizeof(frame));
        return frame;
    }

    TemporaryFolder folder;
    std::optional<Audio> audio;
};

TEST_F(Mixer, ASoundIsLouderOnItsSideAndQuieterFarAway) {
    audio->setListeners(std::array{Listener{}});
    const Sound hum = steady({16'000}, 60 * Samples::perSecond);
    audio->play(hum, {.position = glm::vec3(40, 0, 0)});
    const glm::vec2 farRight = levels();
    EXPECT_GT(farRight.y, 3 * std::abs(farRight.x));
    audio->play(hum, {.position = glm::vec3(-5, 0, 0)});
    EXPECT_GT(levels().x - farRight.x, 3 * farRight.y);
    audio->setMuted(true);
    EXPECT_EQ(levels(), glm::vec2(0));
}

TEST_F(Mixer, PlaysARecordingOfEachFormat) {
    const std::unique_ptr<Host> host = createHost();
    AssetCache cache(host->playerFiles(), log);
    for (const char* format : {"wav", "mp3", "ogg"}) {
        audio->playMusic(
            *cache.get(concat(KILN_SOURCE_FOLDER "/tests/data/tone.", format), recordingKind(*audio)), 0);
        // Any one sample of a tone may be near zero.
        float loudest = 0;
        for (int tries = 0; tries < 20 && loudest < 0.1F; ++tries) {
            loudest = std::max(loudest, glm::length(levels()));
        }
        EXPECT_GT(loudest, 0.1F) << format;
        audio->playMusic({}, 0);
        EXPECT_NEAR(glm::length(levels()), 0, 0.001);
    }
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Mixer, MusicLoopsAndCrossFadesAtASteadyPower) {
    audio->playMusic(steady({16'000, 0}, 500), 0);
    const glm::vec2 first = levels();
    EXPECT_GT(first.x, 0.1F);

    const Sound second = steady({0, 16'000}, 500);
    audio->playMusic(second, 2);
    audio->advance(1);
    const glm::vec2 mirrored(first.y, first.x);
    EXPECT_NEAR(glm::distance(levels(), (first + mirrored) * 0.7071F), 0, 0.01);
    audio->advance(1);
    EXPECT_NEAR(glm::distance(levels(), mirrored), 0, 0.01);
    audio->playMusic(second, 0, 0.5F);
    EXPECT_NEAR(glm::distance(levels(), mirrored * 0.5F), 0, 0.01);
    audio->playMusic({}, 0);
    EXPECT_NEAR(glm::length(levels()), 0, 0.001);
    EXPECT_THAT(problems, IsEmpty());
}

} // namespace
