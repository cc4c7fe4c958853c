#include "engine/recordings/recording.h"
#include "support/fakes.h"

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
    EXPECT_NEAR(static_cast<double>(samples->values.size()) / 2 / 22'050, 0.5, name == "tone.mp3" ? 0.12 : 0);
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
    AssetCache(files, log).get(name, recordingKind(silent));
    EXPECT_THAT(problems, ElementsAre(name + ": the recording is cut off (using a stand-in)"));
}

INSTANTIATE_TEST_SUITE_P(Formats, Recording, testing::Values("wav", "mp3", "ogg"),
                         [](const auto& format) { return format.param; });

TEST(Recordings, SomethingElseIsNamedAsSuch) {
    EXPECT_EQ(decodeRecording("plain text").error().message, "not a WAV, MP3 or Ogg Vorbis recording");
}

} // namespace
