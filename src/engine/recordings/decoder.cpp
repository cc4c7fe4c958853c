#include "engine/recordings/decoder.h"

#include "engine/core/text.h"
#include "engine/recordings/framing.h"

#include <algorithm>
#include <array>

namespace kiln {

Result<std::unique_ptr<Decoder>> Decoder::open(std::string_view bytes) {
    // cmake/Game.cmake tells them apart in the same way.
    constexpr auto wavMarks = std::to_array<std::string_view>({"RIFF", "RIFX", "RF64", "riff", "FORM"});
    const bool ogg = bytes.starts_with("OggS");
    const bool wav = std::ranges::count(wavMarks, bytes.substr(0, 4)) > 0;
    if (!(ogg ? oggIsWhole : wav ? wavIsWhole : mp3IsWhole)(bytes)) {
        return Error{"the recording is cut off"};
    }
    const Decoders::Opener opener = ogg ? linkedDecoders.ogg : wav ? linkedDecoders.wav : linkedDecoders.mp3;
    if (opener == nullptr) {
        return Error{"the game was built without a recording in this format, so it lacks the decoder"};
    }
    std::unique_ptr<Decoder> decoder = opener(bytes);
    if (!decoder) {
        return Error{ogg   ? "the Ogg file is damaged, or holds something other than Vorbis, such as Opus"
                     : wav ? "the WAV file is damaged, or compressed in a rare way; save it as PCM"
                           : "not a WAV, MP3 or Ogg Vorbis recording"};
    }
    const int channels = decoder->channels();
    if (channels < 1 || channels > 2 || decoder->rate() < 8000 || decoder->rate() > 96'000) {
        return Error{concat("a recording must be mono or stereo at 8 to 96 kHz; this has ", channels,
                            " channels at ", decoder->rate(), " Hz")};
    }
    if (std::array<std::int16_t, 2> first{}; decoder->read(first) == 0) {
        return Error{"the recording holds no sound"};
    }
    decoder->rewind();
    return decoder;
}

} // namespace kiln
