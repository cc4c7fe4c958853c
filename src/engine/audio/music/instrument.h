#pragma once

#include "engine/core/math.h"
#include "engine/core/result.h"

#include <string_view>

namespace kiln {

/// How the notes of one part of a score sound. Times are in seconds; docs/music.md explains each field.
struct Instrument {
    enum class Shape { Fm, Pulse, Saw, Triangle, Noise };

    Shape shape = Shape::Fm;
    /// The modulator's frequency over the carrier's.
    float ratio = 1;
    /// Radians of modulation, when struck and once settled.
    glm::vec2 index{0};
    float duty = 0.5F;
    float noise = 0;
    /// Hertz, when struck and once settled.
    glm::vec2 lowPass{12'000};
    float highPass = 0;
    float settle = 0.2F;

    float attack = 0.002F;
    float decay = 0.3F;
    float sustain = 0.6F;
    float release = 0.04F;
    /// The share of its written length for which a note is held.
    float hold = 0.9F;

    int transpose = 0;
    /// Semitones above the note at which it starts, and how long it takes to fall.
    glm::vec2 drop{0};
    /// Semitones each way, and hertz.
    glm::vec2 vibrato{0};
    /// In cents. Above 0 each note is doubled: flat on the left and sharp on the right.
    float detune = 0;

    float gain = 0.2F;
    float pan = 0;
    float echo = 0;
};

/// From a record of named fields, such as `wave pulse  duty 0.25`.
Result<Instrument> parseInstrument(std::string_view text);

} // namespace kiln
