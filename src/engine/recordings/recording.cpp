#include "engine/recordings/recording.h"

#include <miniaudio.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>

// The decoders return what they can of a file that was cut off, so each format's framing is checked first.
namespace kiln {
namespace {

constexpr int blockFrames = 4096;

unsigned byteAt(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<std::uint8_t>(bytes[index]) : 0;
}

bool wavIsWhole(std::string_view bytes) {
    const std::uint64_t stated =
        byteAt(bytes, 4) | byteAt(bytes, 5) << 8 | byteAt(bytes, 6) << 16 | byteAt(bytes, 7) << 24;
    // A program that wrote to a pipe could not know the size, and stated 2 GB or more.
    return stated + 8 <= bytes.size() || stated >= 0x7FFF0000;
}

// Follows the pages to the one that is marked as the last.
bool oggIsWhole(std::string_view bytes) {
    constexpr std::size_t headerBytes = 27;
    constexpr unsigned lastPage = 4;
    while (bytes.starts_with("OggS")) {
        const std::size_t segments = byteAt(bytes, headerBytes - 1);
        std::size_t length = headerBytes + segments;
        for (std::size_t segment = 0; segment < segments; ++segment) {
            length += byteAt(bytes, headerBytes + segment);
        }
        if (length > bytes.size() || (byteAt(bytes, 5) & lastPage) != 0) {
            return length <= bytes.size();
        }
        bytes.remove_prefix(length);
    }
    return false;
}

// Of the Layer III frame that begins here; 0 if none does.
std::size_t mp3FrameBytes(std::string_view bytes) {
    constexpr std::array<std::array<unsigned, 16>, 2> kilobits = {
        {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
         {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}}};
    constexpr std::array<unsigned, 4> rates = {44'100, 48'000, 32'000, 0};
    constexpr std::array<unsigned, 4> divisorOfVersion = {4, 1, 2, 1};
    const unsigned version = byteAt(bytes, 1) >> 3 & 3;
    const unsigned rate = rates[byteAt(bytes, 2) >> 2 & 3] / divisorOfVersion[version];
    if (byteAt(bytes, 0) != 0xFF || (byteAt(bytes, 1) & 0xE6) != 0xE2 || rate == 0) {
        return 0;
    }
    const bool first = version == 3;
    return (first ? 144'000 : 72'000) * kilobits[first ? 1 : 0][byteAt(bytes, 2) >> 4] / rate +
           (byteAt(bytes, 2) >> 1 & 1);
}

// MP3 has no mark for its end, so only a cut inside a frame can be told.
bool mp3IsWhole(std::string_view bytes) {
    std::size_t length = bytes.starts_with("ID3") ? 10 + (byteAt(bytes, 6) << 21 | byteAt(bytes, 7) << 14 |
                                                          byteAt(bytes, 8) << 7 | byteAt(bytes, 9))
                                                  : mp3FrameBytes(bytes);
    for (; length > 0 && length <= bytes.size(); length = mp3FrameBytes(bytes)) {
        bytes.remove_prefix(length);
    }
    return length == 0 && byteAt(bytes, 0) != 0xFF;
}

/// `readBlock` fills in up to `blockFrames` and returns how many.
template <class Reader>
Result<Samples> readAll(unsigned channels, unsigned rate, Reader readBlock) {
    if (channels < 1 || channels > 2 || rate < 8000 || rate > 96'000) {
        return Error{concat("a recording must be mono or stereo at 8 to 96 kHz; this has ", channels,
                            " channels at ", rate, " Hz")};
    }
    Samples samples{.channels = static_cast<int>(channels), .rate = static_cast<int>(rate)};
    std::array<std::int16_t, std::size_t{2} * blockFrames> block{};
    while (const std::size_t frames = readBlock(block.data())) {
        samples.values.insert(samples.values.end(), block.data(), block.data() + frames * channels);
        if (samples.values.size() / channels / rate >= maxRecordingSeconds) {
            return Error{concat("a recording must be shorter than ", maxRecordingSeconds, " seconds")};
        }
    }
    if (samples.values.empty()) {
        return Error{"the recording holds no sound"};
    }
    return samples;
}

Result<Samples> decodeOgg(std::string_view bytes) {
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), nullptr, nullptr),
        stb_vorbis_close);
    if (!decoder) {
        return Error{"the Ogg file is damaged, or holds something other than Vorbis"};
    }
    const stb_vorbis_info format = stb_vorbis_get_info(decoder.get());
    return readAll(format.channels, format.sample_rate, [&](std::int16_t* block) {
        return stb_vorbis_get_samples_short_interleaved(decoder.get(), format.channels, block,
                                                        blockFrames * format.channels);
    });
}

Result<Samples> decodeWavOrMp3(std::string_view bytes) {
    const ma_decoder_config config = ma_decoder_config_init(ma_format_s16, 0, 0);
    ma_decoder decoder;
    if (ma_decoder_init_memory(bytes.data(), bytes.size(), &config, &decoder) != MA_SUCCESS) {
        return Error{"not a WAV, MP3 or Ogg Vorbis recording"};
    }
    Result<Samples> samples =
        readAll(decoder.outputChannels, decoder.outputSampleRate, [&decoder](std::int16_t* block) {
            ma_uint64 frames = 0;
            ma_decoder_read_pcm_frames(&decoder, block, blockFrames, &frames);
            return static_cast<std::size_t>(frames);
        });
    ma_decoder_uninit(&decoder);
    return samples;
}

} // namespace

Result<Samples> decodeRecording(std::string_view bytes) {
    const bool ogg = bytes.starts_with("OggS");
    const auto isWhole = ogg ? oggIsWhole : bytes.starts_with("RIFF") ? wavIsWhole : mp3IsWhole;
    if (!isWhole(bytes)) {
        return Error{"the recording is cut off"};
    }
    return ogg ? decodeOgg(bytes) : decodeWavOrMp3(bytes);
}

AssetKind<Sound> recordingKind(Audio& audio) {
    const auto load = [&audio](AssetSource& source) -> Result<Sound> {
        const Result<std::string> bytes = source.read();
        if (!bytes) {
            return bytes.error();
        }
        const Result<Samples> samples = decodeRecording(*bytes);
        if (!samples) {
            return source.error(samples.error().message);
        }
        return audio.createSound(*samples);
    };
    return {load, audio.soundKind().standIn};
}

} // namespace kiln
