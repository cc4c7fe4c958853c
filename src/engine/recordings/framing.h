#pragma once

#include <cstdint>
#include <string_view>

// Private to engine/recordings. The decoders return what they can of a file that was cut off, so each
// format's framing is checked first.
namespace kiln {

bool wavIsWhole(std::string_view bytes);
bool oggIsWhole(std::string_view bytes);
/// MP3 has no mark for its end, so only a cut inside a frame can be told.
bool mp3IsWhole(std::string_view bytes);

/// What to give a decoder, and which of the frames that it then makes are the sound.
struct Excerpt {
    std::string_view bytes;
    std::uint64_t first = 0;
    std::uint64_t count = UINT64_MAX;
};

/// An encoder pads an MP3 with silence, which would delay a sound and leave a gap in a loop. Most say how
/// much in a "Xing" or "Info" block, which takes the place of the first frame.
Excerpt withoutMp3Padding(std::string_view bytes);

} // namespace kiln
