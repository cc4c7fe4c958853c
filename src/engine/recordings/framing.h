#pragma once

#include <string_view>

// Private to engine/recordings. The decoders return what they can of a file that was cut off, so each
// format's framing is checked first.
namespace kiln {

bool wavIsWhole(std::string_view bytes);
bool oggIsWhole(std::string_view bytes);
/// MP3 has no mark for its end, so only a cut inside a frame can be told.
bool mp3IsWhole(std::string_view bytes);

} // namespace kiln
