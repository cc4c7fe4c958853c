#include "engine/audio/music/pattern.h"

#include "engine/core/text.h"

namespace kiln {
namespace {

constexpr float accentLevel = 1.3F;
constexpr float softLevel = 0.5F;

Result<int> parsePitch(std::string_view name) {
    constexpr std::string_view scale = "C D EF G A B";
    const std::string_view sign = name.size() == 3 ? name.substr(1, 1) : "";
    const bool wellFormed = (name.size() == 2 || sign == "#" || sign == "b") && name.back() >= '0' &&
                            name.back() <= '8' && scale.find(name.front()) != std::string_view::npos;
    if (!wellFormed) {
        return Error{concat("'", name, "' is not a note such as C4, F#5 or Bb2, in octaves 0 to 8")};
    }
    const int natural = Note::lowest + 12 * (name.back() - '0') + static_cast<int>(scale.find(name.front()));
    return natural + static_cast<int>(sign == "#") - static_cast<int>(sign == "b");
}

} // namespace

Result<> Pattern::add(std::string_view word, int stepsPerBar) {
    if (word == "|") {
        if (steps_ % stepsPerBar != 0) {
            return Error{concat("a bar line comes ", steps_ % stepsPerBar, " steps into bar ",
                                steps_ / stepsPerBar + 1, ", and a bar has ", stepsPerBar)};
        }
        return {};
    }
    Result<> added = word.find_first_of("xXo.") == 0 ? addStrokes(word) : addTimed(word);
    if (added && steps_ > maxSteps) {
        return Error{concat("a pattern has at most ", maxSteps, " steps")};
    }
    return added;
}

Result<> Pattern::addStrokes(std::string_view strokes) {
    if (strokes.find_first_not_of("xXo.") != std::string_view::npos) {
        return Error{concat("'", strokes, "' is not a row of the strokes x, X and o and the rest .")};
    }
    for (const char stroke : strokes) {
        if (stroke != '.') {
            const float marked = stroke == 'X' ? accentLevel : softLevel;
            notes_.push_back({.start = steps_, .level = stroke == 'x' ? 1 : marked});
        }
        ++steps_;
    }
    return {};
}

Result<> Pattern::addTimed(std::string_view word) {
    const std::string_view body = word.substr(0, word.find(':'));
    if (body.size() < word.size()) {
        const Result<std::int64_t> length = parseInteger(word.substr(body.size() + 1), 1, maxSteps);
        if (!length) {
            return Error{concat("the length of '", word, "': ", length.error().message)};
        }
        length_ = static_cast<int>(*length);
    }
    Result<> added;
    if (body == "_") {
        added = extendChord();
    } else if (body != "-") {
        added = addChord(body);
    }
    steps_ += length_;
    return added;
}

Result<> Pattern::addChord(std::string_view chord) {
    const bool slides = chord.starts_with('~');
    if (slides && notes_.empty()) {
        return Error{"a slide needs a note before it"};
    }
    chord.remove_prefix(slides ? 1 : 0);
    float level = 1;
    if (chord.ends_with('!') || chord.ends_with('?')) {
        level = chord.back() == '!' ? accentLevel : softLevel;
        chord.remove_suffix(1);
    }
    int slide = 0;
    for (int count = 0; count < maxChordNotes; ++count) {
        const std::string_view name = chord.substr(0, chord.find('+'));
        const Result<int> pitch = parsePitch(name);
        if (!pitch) {
            return pitch.error();
        }
        if (slides && count == 0) {
            slide = notes_.back().pitch - *pitch;
        }
        notes_.push_back({steps_, length_, *pitch, slide, level});
        if (name.size() == chord.size()) {
            return {};
        }
        chord.remove_prefix(name.size() + 1);
    }
    return Error{concat("a chord has at most ", maxChordNotes, " notes")};
}

Result<> Pattern::extendChord() {
    const auto endsHere = [this](const Note& note) { return note.start + note.length == steps_; };
    if (notes_.empty() || !endsHere(notes_.back())) {
        return Error{"a tie needs a note just before it"};
    }
    for (auto note = notes_.rbegin(); note != notes_.rend() && endsHere(*note); ++note) {
        note->length += length_;
    }
    return {};
}

} // namespace kiln
