#include "engine/audio/recording.h"

#include "engine/audio/synth.h"
#include "engine/recordings/decoder.h"

namespace kiln {
namespace {

// In order of preference.
constexpr auto recordingEndings =
    std::to_array<std::string_view>({".wav", ".WAV", ".ogg", ".OGG", ".mp3", ".MP3"});
constexpr auto otherAudioEndings = std::to_array<std::string_view>({".flac", ".m4a", ".opus", ".aiff"});

void mixToMono(Samples& samples) {
    if (std::exchange(samples.channels, 1) == 2) {
        std::vector<std::int16_t>& values = samples.values;
        for (std::size_t frame = 0; frame < values.size() / 2; ++frame) {
            values[frame] = static_cast<std::int16_t>((values[2 * frame] + values[2 * frame + 1]) / 2);
        }
        values.resize(values.size() / 2);
    }
}

} // namespace

Result<Samples> decodeRecording(std::string_view bytes) {
    const Result<std::unique_ptr<Decoder>> opened = Decoder::open(bytes);
    if (!opened) {
        return opened.error();
    }
    Decoder& decoder = **opened;
    Samples samples{.channels = decoder.channels(), .rate = decoder.rate()};
    std::array<std::int16_t, 8192> block{};
    while (const std::size_t frames = decoder.read(block)) {
        samples.values.insert(samples.values.end(), block.data(), block.data() + frames * samples.channels);
        if (samples.values.size() / samples.channels / samples.rate >= maxRecordingSeconds) {
            return Error{concat("a recording must be shorter than ", maxRecordingSeconds, " seconds")};
        }
    }
    return samples;
}

std::optional<std::string> findRecording(AssetSource& source) {
    const std::string stem = source.name().substr(0, source.name().rfind('.'));
    if (std::ranges::count(recordingEndings, source.name().substr(stem.size())) > 0) {
        return source.name();
    }
    std::optional<std::string> found;
    for (const std::string_view ending : recordingEndings) {
        const std::string name = concat(stem, ending);
        // On Windows and macOS, both spellings of an ending find the one file.
        if (!source.has(name) || (found && equalIgnoringCase(*found, name))) {
            continue;
        }
        if (found) {
            source.warn(std::array{concat(name, ": not played while ", *found, " is there")});
            break;
        }
        found = name;
    }
    for (const std::string_view ending : otherAudioEndings) {
        if (const std::string name = concat(stem, ending); !found && source.has(name)) {
            source.warn(std::array{concat(name, ": not played; convert it to WAV, MP3 or Ogg Vorbis")});
        }
    }
    return found;
}

Result<Samples> loadSamples(AssetSource& source) {
    const std::optional<std::string> name = findRecording(source);
    if (!name) {
        const Result<SoundRecipe> recipe = source.parseKeyValues(parseSoundRecipe);
        return recipe ? Result(synthesize(*recipe)) : recipe.error();
    }
    const Result<std::string> bytes = source.readFile(*name);
    if (!bytes) {
        return bytes.error();
    }
    Result<Samples> samples = decodeRecording(*bytes);
    if (!samples) {
        return Error{concat(*name, ": ", samples.error().message)};
    }
    if (*name != source.name()) {
        mixToMono(*samples);
    }
    return samples;
}

} // namespace kiln
