#pragma once

#include <optional>
#include <string>

namespace lava {

/// Something that is wrong with an arena.
struct ArenaFlaw {
    enum class Kind {
        /// A field is missing, unknown or out of range.
        Misread,
        NoGround,
        Crowded,
        TooManyPieces,
        TooMany,
        /// Too steep, too short or too narrow.
        Misshapen,
        TooFast,
        TooLow,
        FewSpawns,
        /// This alone leaves the arena playable.
        Unreachable,
    };

    Kind kind{};
    /// In English, with the file's own words.
    std::string message;
    /// Of the file.
    int line = 0;
};

using MaybeFlaw = std::optional<ArenaFlaw>;

} // namespace lava
