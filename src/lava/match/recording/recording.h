#pragma once

#include "engine/share/shared_file.h"
#include "lava/match/outfit.h"
#include "lava/match/recording/tape.h"
#include "lava/sim/match_rules.h"

namespace lava {

/// A match as it looked, with all that is needed to show it again: what players call a replay.
struct Recording {
    static constexpr std::string_view fileEnding = ".lavareplay";

    /// The bytes of its file; see docs/formats.md.
    std::string save() const;
    /// Every frame is checked.
    static std::optional<Recording> load(std::string_view file, kiln::SharedFile::Problem& why);

    /// Nothing if it is not one of this match.
    std::optional<State> stateOf(const PoseChannels& pose) const;

    /// Of a saved one, only those that a view asks for.
    MatchRules rules;
    std::array<Outfit, maxSeats> outfits{};
    Tape tape;
};

} // namespace lava
