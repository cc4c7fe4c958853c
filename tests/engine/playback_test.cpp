#include "engine/audio/audio.h"
#include "support/listening.h"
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
            *cache.get(concat(KILN_SOURCE_FOLDER "/tests/data/tone.", format), audio->soundKind()), 0);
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

struct Voices : testing::Test, Listening {
    const Sound whistle =
        audio.createSound(synthesize({.layers = {{.pitch = glm::vec2(1000), .length = 10, .fade = 0.2F}}}));
    const glm::vec3 ahead{0, 0, -5};

    float hertzWhen(const Playback& playback) {
        const Audio::Voice voice = audio.play(whistle, playback);
        const float hertz = hertzOf(listen(1));
        audio.stop(voice);
        listen(0.1F);
        return hertz;
    }
};

TEST_F(Voices, ASoundIsHeardAsTheNearestListenerWouldHearIt) {
    const glm::quat facingBack = glm::angleAxis(pi, glm::vec3(0, 1, 0));
    audio.setListeners(std::array{Listener{}, Listener{{100, 0, 0}, facingBack}});
    const Audio::Voice voice = audio.play(whistle, {.position = glm::vec3(4, 0, 0)});
    const glm::vec2 byFirst = levelOf(listen(0.1F));
    EXPECT_GT(byFirst.y, 3 * byFirst.x);
    audio.move(voice, {104, 0, 0}, {});
    listen(0.1F);
    EXPECT_NEAR(glm::distance(levelOf(listen(0.1F)), glm::vec2(byFirst.y, byFirst.x)), 0, 0.01);
}

TEST_F(Voices, MotionShiftsThePitchForOneListener) {
    audio.setListeners(std::array{Listener{}});
    EXPECT_NEAR(hertzWhen({.position = ahead, .velocity = {0, 0, 30}}), 1000 * 343 / 313.0, 2);
    EXPECT_NEAR(hertzWhen({.position = ahead, .velocity = {30, 0, 0}}), 1000, 2);
    EXPECT_NEAR(hertzWhen({.velocity = {0, 0, 30}}), 1000, 2);
    EXPECT_NEAR(hertzWhen({.position = ahead, .velocity = {0, 0, 343}}), 1333, 2);
    audio.setListeners(std::array{Listener{.velocity = {0, 0, -20}}});
    EXPECT_NEAR(hertzWhen({.position = ahead}), 1000 * 363 / 343.0, 2);

    const Audio::Voice voice = audio.play(whistle, {.position = ahead, .pitch = 0.5F});
    audio.move(voice, ahead, {0, 0, -50});
    EXPECT_NEAR(hertzOf(listen(1)), 500 * 363 / 393.0, 2);
}

TEST_F(Voices, MotionShiftsNothingForTwoListeners) {
    audio.setListeners(std::array{Listener{.velocity = {0, 0, -20}}, Listener{{50, 0, 0}}});
    EXPECT_NEAR(hertzWhen({.position = ahead, .velocity = {0, 0, 30}}), 1000, 2);
}

TEST_F(Voices, AHandleThatIsEmptyEndedOrStolenDoesNothing) {
    const Sound blip = audio.createSound(synthesize({.layers = {{.length = 0.05F}}}));
    const Audio::Voice ended = audio.play(blip);
    listen(0.2F);
    const Audio::Voice stolen = audio.play(whistle);
    std::array<Audio::Voice, 24> voices;
    for (Audio::Voice& voice : voices) {
        voice = audio.play(whistle, {.gain = 0.1F});
    }
    listen(0.1F);
    const glm::vec2 before = levelOf(listen(0.1F));
    for (const Audio::Voice voice : {Audio::Voice(), ended, stolen}) {
        audio.move(voice, {500, 0, 0}, {});
        audio.stop(voice);
    }
    EXPECT_NEAR(levelOf(listen(0.1F)).x / before.x, 1, 0.01);
    for (const Audio::Voice voice : voices) {
        audio.stop(voice);
    }
    listen(0.1F);
    EXPECT_LT(peakOf(listen(0.1F)), 0.001F);

    Audio silent;
    silent.move(silent.play(silent.createSound({})), {}, {});
    silent.stop(ended);
}

TEST_F(Voices, ACrowdOfSoundsSharesFullScaleAndGivesItBack) {
    const Playback onTheRight{.position = glm::vec3(4, 0, 0)};
    audio.play(whistle, onTheRight);
    const float alone = peakOf(listen(0.1F));
    std::array<Audio::Voice, 20> crowd;
    for (Audio::Voice& voice : crowd) {
        voice = audio.play(whistle, onTheRight);
    }
    // OpenAL Soft takes 3 ms to turn down a sound that is already playing.
    device.mix(0.003F);
    EXPECT_THAT(peakOf(listen(0.2F)), AllOf(testing::Gt(0.7F), testing::Lt(1)));
    for (const Audio::Voice voice : crowd) {
        audio.stop(voice);
    }
    listen(0.6F);
    EXPECT_NEAR(peakOf(listen(0.1F)), alone, 0.01);
}

} // namespace
