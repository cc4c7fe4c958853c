#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace kiln {

/// Reads a recording a stretch at a time, so that music need never be held whole.
class Decoder {
public:
    /// WAV, MP3 or Ogg Vorbis, told apart by content; mono or stereo. A file that was cut off is refused.
    /// The bytes must outlive the decoder.
    static Result<std::unique_ptr<Decoder>> open(std::string_view bytes);

    virtual ~Decoder() = default;

    virtual int channels() const = 0;
    virtual int rate() const = 0;
    /// Fills in as many whole frames as fit, and returns how many; none at the end.
    /// In stereo, left and right take turns.
    virtual std::size_t read(std::span<std::int16_t> values) = 0;
    virtual void rewind() = 0;
};

/// These give null for bytes that they cannot read.
std::unique_ptr<Decoder> openWav(std::string_view bytes);
std::unique_ptr<Decoder> openMp3(std::string_view bytes);
std::unique_ptr<Decoder> openOgg(std::string_view bytes);

struct Decoders {
    using Opener = std::unique_ptr<Decoder> (*)(std::string_view bytes);

    Opener wav = nullptr;
    Opener mp3 = nullptr;
    Opener ogg = nullptr;
};

/// All of them, but in a web game, for which kiln_game defines it with those that the game's files need.
extern const Decoders linkedDecoders;

} // namespace kiln
