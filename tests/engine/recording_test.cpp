#include "engine/audio/recording.h"
#include "support/listening.h"

namespace {

using namespace kiln;
using namespace support;

/// Each is half a second of 440 Hz on the left and 660 Hz on the right, at half of full level and 22,050 Hz.
struct Recording : testing::TestWithParam<const char*>, RecordingLog {
    std::string name = concat("tone.", GetParam());
    std::string bytes =
        *createHost()->playerFiles().read(KILN_SOURCE_FOLDER "/tests/data/" + name, 1'000'000);
};

/// The amplitude, from 0 to 1, of one frequency in one channel, over a tenth of a second in the middle.
double amplitudeOf(const Samples& samples, int channel, double hertz) {
    glm::dvec2 sum(0);
    const int count = samples.rate / 10;
    for (int frame = 2 * count; frame < 3 * count; ++frame) {
        const double phase = tau * hertz * frame / samples.rate;
        sum += glm::dvec2(std::cos(phase), std::sin(phase)) *
               (samples.values[frame * samples.channels + channel] / 32'768.0);
    }
    return 2 * glm::length(sum) / count;
}

TEST_P(Recording, DecodesToTheToneThatWasEncoded) {
    const Result<Samples> samples = decodeRecording(bytes);
    ASSERT_TRUE(samples) << samples.error().message;
    ASSERT_EQ(std::pair(samples->channels, samples->rate), std::pair(2, 22'050));
    EXPECT_EQ(samples->values.size() / 2, 22'050 / 2);
    EXPECT_NEAR(amplitudeOf(*samples, 0, 440), 0.5, 0.05);
    EXPECT_NEAR(amplitudeOf(*samples, 1, 660), 0.5, 0.05);
    EXPECT_NEAR(amplitudeOf(*samples, 1, 440), 0, 0.05);
}

TEST_P(Recording, CutOffAnywhereGivesAMessage) {
    int accepted = 0;
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        accepted += decodeRecording(std::string_view(bytes).substr(0, length)) ? 1 : 0;
    }
    // An MP3 that ends exactly between two of its frames is a shorter MP3.
    EXPECT_LE(accepted, name == "tone.mp3" ? 23 : 0);

    MemoryFiles files;
    files.contents[name] = bytes.substr(0, bytes.size() - 7);
    Audio silent;
    AssetCache(files, log).get(name, silent.soundKind());
    EXPECT_THAT(problems, ElementsAre(name + ": the recording is cut off (using a stand-in)"));
}

constexpr const char* shortBeep = R"("layer" = "wave sine pitch 1500 1500 length 0.1")";

TEST_P(Recording, BesideARecipeReplacesItAndIsPlaced) {
    Listening heard;
    heard.files.contents["jump.txt"] = shortBeep;
    const Asset<Sound> sound = heard.cache.get("jump.txt", heard.audio.soundKind());
    heard.files.contents[concat("jump.", GetParam())] = bytes;
    EXPECT_TRUE(heard.cache.reloadChanged());
    heard.audio.play(*sound, {.position = glm::vec3(20, 0, 0)});
    heard.listen(0.2F);
    const glm::vec2 level = levelOf(heard.listen(0.2F));
    EXPECT_GT(level.y, std::max(0.01F, 2 * level.x));
    EXPECT_THAT(heard.problems, IsEmpty());
}

TEST_P(Recording, BesideAScoreReplacesItAndLoopsAtItsOwnPitch) {
    Listening heard;
    heard.files.contents = {{"menu.txt", "not even a score"}, {concat("menu.", GetParam()), bytes}};
    heard.jukebox.play("menu.txt");
    heard.listen(5);
    std::vector<glm::vec2> frames = heard.listen(3);
    EXPECT_NEAR(levelOf(frames).y, 0.5 * 0.707 * 0.33, 0.02);
    for (glm::vec2& frame : frames) {
        frame.y = 0;
    }
    EXPECT_NEAR(hertzOf(frames), 440, 5);
    EXPECT_THAT(heard.problems, IsEmpty());
}

TEST_P(Recording, ThatIsCutOffBesideAScoreIsNamed) {
    Listening heard;
    heard.files.contents[name] = bytes.substr(0, bytes.size() - 7);
    heard.jukebox.play("tone.txt");
    heard.listen(0.1F);
    EXPECT_THAT(heard.problems, ElementsAre(name + ": the recording is cut off (using a stand-in)"));
}

INSTANTIATE_TEST_SUITE_P(Formats, Recording, testing::Values("wav", "mp3", "ogg"),
                         [](const auto& format) { return format.param; });

TEST(Recordings, MonoMusicPlaysOnBothSidesAcrossItsLoop) {
    // A WAV file of four frames at 8 kHz.
    using namespace std::string_literals;
    Listening heard;
    heard.files.contents["a.WAV"] =
        "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0"
        "data\x08\0\0\0\0\0\0\x40\0\0\0\xC0"s;
    heard.jukebox.play("a.txt");
    heard.listen(1);
    const std::vector<glm::vec2> frames = heard.listen(2);
    EXPECT_NEAR(hertzOf(frames), 2000, 2);
    EXPECT_NEAR(levelOf(frames).x / levelOf(frames).y, 1, 0.01);
    EXPECT_THAT(heard.problems, IsEmpty());
}

TEST(Recordings, AnMp3LinesUpWithItsWavAndHasNoPartMissing) {
    const auto bytesOf = [](const char* name) {
        return *createHost()->playerFiles().read(concat(KILN_SOURCE_FOLDER "/tests/data/", name), 1'000'000);
    };
    const std::string mp3 = bytesOf("tone.mp3");
    const std::vector<std::int16_t> original = decodeRecording(bytesOf("tone.wav"))->values;
    const std::vector<std::int16_t> decoded = decodeRecording(mp3)->values;
    ASSERT_EQ(decoded.size(), original.size());
    double error = 0;
    for (std::size_t index = 0; index < original.size(); ++index) {
        error += std::abs(decoded[index] - original[index]) / 32'768.0;
    }
    EXPECT_LT(error / static_cast<double>(original.size()), 0.025);
    EXPECT_GE(decodeRecording(mp3 + mp3)->values.size(), 2 * original.size());
}

TEST(Recordings, OneThatIsNotPlayedIsNamed) {
    RecordingLog record;
    MemoryFiles files;
    const std::string tone =
        *createHost()->playerFiles().read(KILN_SOURCE_FOLDER "/tests/data/tone.ogg", 1'000'000);
    files.contents = {{"a.txt", shortBeep}, {"a.flac", "fLaC"}, {"b.ogg", tone}, {"b.mp3", tone}};
    Audio silent;
    AssetCache cache(files, record.log);
    cache.get("a.txt", silent.soundKind());
    cache.get("b.txt", silent.soundKind());
    EXPECT_THAT(record.problems, ElementsAre("a.flac: not played; convert it to WAV, MP3 or Ogg Vorbis",
                                             "b.mp3: not played while b.ogg is there"));
}

TEST(Recordings, SomethingElseIsNamedAsSuch) {
    EXPECT_EQ(decodeRecording("plain text").error().message, "not a WAV, MP3 or Ogg Vorbis recording");
    EXPECT_THAT(decodeRecording("RIFX and more").error().message, HasSubstr("save it as PCM"));
}

} // namespace
