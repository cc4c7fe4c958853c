#pragma once

#include "engine/audio/music/instrument.h"
#include "engine/audio/music/pattern.h"

#include <span>

namespace kiln {

/// A piece of music as note data. The format is in docs/music.md.
struct Score {
    static constexpr std::size_t maxBytes = 100'000;

    struct Section {
        int steps = 0;
        /// In the order in which they start.
        std::vector<Note> notes;
    };

    float stepSeconds = 0.125F;
    /// The share of a step by which every second one is late.
    float swing = 0;
    float gain = 1;
    float echoSeconds = 0.25F;
    float echoFeedback = 0;
    std::vector<Instrument> instruments;
    std::vector<Section> sections;
    /// Indices of sections: those that are played once, and then those that repeat, of which there must be
    /// one.
    std::vector<int> intro;
    std::vector<int> loop;

    /// How long `intro` or `loop` lasts.
    float seconds(std::span<const int> order) const;
};

/// `name` is for messages, which read "name:line: cause".
Result<Score> parseScore(std::string_view name, std::string_view text);

} // namespace kiln
