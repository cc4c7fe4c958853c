#include "engine/audio/music/score.h"

#include "engine/core/fields.h"
#include "engine/core/text.h"

#include <array>

namespace kiln {
namespace {

constexpr std::size_t maxLineBytes = 1000;
constexpr std::size_t maxInstruments = 32;
constexpr std::size_t maxPatterns = 256;
constexpr std::size_t maxSections = 64;
constexpr std::size_t maxOrder = 256;
constexpr int maxParts = 24;
constexpr int maxBars = 64;
constexpr int maxNotes = 20'000;

using Names = std::vector<std::string_view>;

// A # inside a word is a sharp.
std::string_view withoutComment(std::string_view line) {
    std::string_view comment = trim(line);
    line = comment;
    while (!comment.empty() && !comment.starts_with('#')) {
        takeWord(comment);
    }
    return trim(line.substr(0, line.size() - comment.size()));
}

Result<> declare(Names& names, std::string_view name, std::string_view kind, std::size_t limit) {
    if (name.empty() ||
        toLowerCase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        return Error{concat("the ", kind, " needs a name of letters, digits and _, not '", name, "'")};
    }
    if (std::ranges::find(names, name) != names.end()) {
        return Error{concat("the ", kind, " '", name, "' is already defined")};
    }
    if (names.size() == limit) {
        return Error{concat("a score has at most ", limit, " ", kind, "s")};
    }
    names.push_back(name);
    return {};
}

Result<int> lookUp(const Names& names, std::string_view name, std::string_view kind) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return Error{concat("no ", kind, " '", name, "' is defined above")};
    }
    return static_cast<int>(found - names.begin());
}

class ScoreReader {
public:
    Result<> readLine(std::string_view line) {
        if (line.size() > maxLineBytes) {
            return Error{concat("a line has at most ", maxLineBytes, " bytes")};
        }
        if (Result<> encoded = checkUtf8(line); !encoded) {
            return encoded;
        }
        line = withoutComment(line);
        return line.empty() ? Result<>() : readStatement(line);
    }

    Result<Score> finish() {
        if (score_.loop.empty()) {
            return Error{"a score needs a 'loop' of at least one section"};
        }
        for (Score::Section& section : score_.sections) {
            std::ranges::stable_sort(section.notes, {}, &Note::start);
        }
        return std::move(score_);
    }

private:
    enum class Statement { Piece, Instrument, Pattern, MoreNotes, Section, Play, Intro, Loop };

    Result<> readStatement(std::string_view text) {
        constexpr std::array<std::string_view, 8> keywords = {"piece",   "instrument", "pattern", "|",
                                                              "section", "play",       "intro",   "loop"};
        const Result<int> keyword = parseChoice(takeWord(text), keywords);
        if (!keyword) {
            return keyword.error();
        }
        const auto statement = static_cast<Statement>(*keyword);
        if ((statement == Statement::Piece) == previous_.has_value()) {
            return Error{"a score has one 'piece' line, which comes first"};
        }
        const std::optional<Statement> previous = std::exchange(previous_, statement);
        switch (statement) {
        case Statement::Piece:
            return readPiece(text);
        case Statement::Instrument:
            return readInstrument(text);
        case Statement::Pattern:
            return readPattern(text);
        case Statement::MoreNotes:
            if (previous != Statement::Pattern && previous != Statement::MoreNotes) {
                return Error{"a line that begins with | must follow a 'pattern'"};
            }
            return readNotes(concat("| ", text));
        case Statement::Section:
            return readSection(text);
        case Statement::Play:
            if (previous != Statement::Section && previous != Statement::Play) {
                return Error{"'play' must follow a 'section'"};
            }
            return readPart(text);
        case Statement::Intro:
        case Statement::Loop:
            break;
        }
        return readOrder(text, statement == Statement::Intro ? score_.intro : score_.loop);
    }

    Result<> readPiece(std::string_view text) {
        Fields fields(text);
        const float tempo = fields.number("tempo", {40, 300});
        const int stepsPerBeat = fields.integer("steps", 1, 12, 4);
        stepsPerBar_ = stepsPerBeat * fields.integer("beats", 1, 12, 4);
        score_.swing = fields.number("swing", {0, 0.5F}, 0);
        score_.gain = fields.number("gain", {0, 4}, 1);
        const float echoBeats = fields.number("echo", {0.1F, 1}, 0.75F);
        score_.echoFeedback = fields.number("feedback", {0, 0.8F}, 0.35F);
        Result<> read = fields.finish();
        if (read) {
            score_.stepSeconds = 60 / tempo / static_cast<float>(stepsPerBeat);
            score_.echoSeconds = 60 / tempo * echoBeats;
        }
        return read;
    }

    Result<> readInstrument(std::string_view text) {
        if (Result<> named = declare(instrumentNames_, takeWord(text), "instrument", maxInstruments);
            !named) {
            return named;
        }
        const Result<Instrument> instrument = parseInstrument(text);
        if (!instrument) {
            return instrument.error();
        }
        score_.instruments.push_back(*instrument);
        return {};
    }

    Result<> readPattern(std::string_view text) {
        if (Result<> named = declare(patternNames_, takeWord(text), "pattern", maxPatterns); !named) {
            return named;
        }
        patterns_.emplace_back();
        return readNotes(text);
    }

    Result<> readNotes(std::string_view text) {
        for (text = trim(text); !text.empty();) {
            if (Result<> added = patterns_.back().add(takeWord(text), stepsPerBar_); !added) {
                return added;
            }
        }
        return {};
    }

    Result<> readSection(std::string_view text) {
        if (Result<> named = declare(sectionNames_, takeWord(text), "section", maxSections); !named) {
            return named;
        }
        Fields fields(text);
        score_.sections.push_back({.steps = stepsPerBar_ * fields.integer("bars", 1, maxBars)});
        parts_ = 0;
        return fields.finish();
    }

    Result<> readPart(std::string_view text) {
        const Result<int> instrument = lookUp(instrumentNames_, takeWord(text), "instrument");
        if (!instrument) {
            return instrument.error();
        }
        if (++parts_ > maxParts) {
            return Error{concat("a section has at most ", maxParts, " parts")};
        }
        std::vector<Note> notes;
        int steps = 0;
        while (!text.empty()) {
            if (Result<> placed = place(takeWord(text), notes, steps); !placed) {
                return placed;
            }
        }
        Score::Section& section = score_.sections.back();
        if (steps == 0 || section.steps % steps != 0) {
            return Error{concat("the part's ", steps, " steps do not divide the section's ", section.steps)};
        }
        noteCount_ += section.steps / steps * static_cast<int>(notes.size());
        if (noteCount_ > maxNotes) {
            return Error{concat("a score has at most ", maxNotes, " notes")};
        }
        for (int offset = 0; offset < section.steps; offset += steps) {
            for (Note note : notes) {
                note.start += offset;
                note.instrument = *instrument;
                section.notes.push_back(note);
            }
        }
        return {};
    }

    /// Appends a word such as `riff`, `riff+5` or `riff-2*4` to a part that is `steps` long so far.
    Result<> place(std::string_view word, std::vector<Note>& notes, int& steps) const {
        const std::string_view once = word.substr(0, word.find('*'));
        const std::string_view name = once.substr(0, once.find_first_of("+-"));
        const std::string_view sign = once.substr(name.size(), 1);
        const Result<int> index = lookUp(patternNames_, name, "pattern");
        const auto shift = parseInteger(sign.empty() ? "0" : once.substr(name.size() + 1), 0, 48);
        const auto times = parseInteger(once == word ? "1" : word.substr(once.size() + 1), 1, 256);
        if (!index) {
            return index.error();
        }
        if (!shift || !times) {
            return Error{concat("in '", word, "', ", (shift ? times : shift).error().message)};
        }
        const Pattern& pattern = patterns_[*index];
        if (pattern.steps() == 0) {
            return Error{concat("the pattern '", name, "' is empty")};
        }
        if (const int room = score_.sections.back().steps; steps + *times * pattern.steps() > room) {
            return Error{concat("'", word, "' runs past the section's ", room, " steps")};
        }
        for (int count = 0; count < *times; ++count, steps += pattern.steps()) {
            for (Note note : pattern.notes()) {
                note.start += steps;
                note.pitch += static_cast<int>(sign == "-" ? -*shift : *shift);
                if (note.pitch < Note::lowest || note.pitch > Note::highest) {
                    return Error{concat("'", word, "' has a note outside C0 to B8")};
                }
                notes.push_back(note);
            }
        }
        return {};
    }

    Result<> readOrder(std::string_view text, std::vector<int>& order) const {
        while (!text.empty()) {
            const Result<int> section = lookUp(sectionNames_, takeWord(text), "section");
            if (!section) {
                return section.error();
            }
            if (order.size() == maxOrder) {
                return Error{concat("an intro or a loop has at most ", maxOrder, " sections")};
            }
            order.push_back(*section);
        }
        return {};
    }

    Score score_;
    std::vector<Pattern> patterns_;
    Names instrumentNames_;
    Names patternNames_;
    Names sectionNames_;
    std::optional<Statement> previous_;
    int stepsPerBar_ = 0;
    int parts_ = 0;
    int noteCount_ = 0;
};

} // namespace

float Score::seconds(std::span<const int> order) const {
    int steps = 0;
    for (const int section : order) {
        steps += sections[section].steps;
    }
    return static_cast<float>(steps) * stepSeconds;
}

Result<Score> parseScore(std::string_view name, std::string_view text) {
    if (text.size() > Score::maxBytes) {
        return Error{concat(name, ": the file is over the limit of ", Score::maxBytes / 1000, " kB")};
    }
    ScoreReader reader;
    Result<> read;
    int line = 0;
    do {
        ++line;
        read = reader.readLine(takeLine(text));
    } while (read && !text.empty());
    Result<Score> score = read ? reader.finish() : read.error();
    if (!score) {
        return Error{concat(name, ":", line, ": ", score.error().message)};
    }
    return score;
}

} // namespace kiln
