#pragma once

#include "engine/core/result.h"

#include <string_view>
#include <vector>

namespace kiln {

struct Note {
    static constexpr int middleC = 60;
    static constexpr int lowest = 12;
    static constexpr int highest = 119;

    /// In steps, from the start of its pattern or section.
    int start = 0;
    int length = 1;
    /// In semitones, as MIDI counts them.
    int pitch = middleC;
    /// How many semitones above its pitch it slides in from.
    int slide = 0;
    float level = 1;
    int instrument = 0;

    bool operator==(const Note&) const = default;
};

/// A phrase, built up from a score's words: notes, chords, rests, ties, drum strokes and bar lines.
class Pattern {
public:
    static constexpr int maxSteps = 4096;
    static constexpr int maxChordNotes = 4;

    Result<> add(std::string_view word, int stepsPerBar);

    const std::vector<Note>& notes() const { return notes_; }
    int steps() const { return steps_; }

private:
    Result<> addStrokes(std::string_view strokes);
    Result<> addTimed(std::string_view word);
    Result<> addChord(std::string_view chord);
    Result<> extendChord();

    std::vector<Note> notes_;
    int steps_ = 0;
    /// A length lasts until another is written.
    int length_ = 1;
};

} // namespace kiln
