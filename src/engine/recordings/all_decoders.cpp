// Alone in its object file, which the linker passes over if the program has its own definition.

#include "engine/recordings/decoder.h"

namespace kiln {

const Decoders linkedDecoders{.wav = openWav, .mp3 = openMp3, .ogg = openOgg};

} // namespace kiln
