#pragma once

#include "engine/core/result.h"

#include <string_view>

namespace kiln {

/// A kind of binary file that players send each other; see docs/formats.md.
struct SharedFormat {
    /// As in a code.
    char game = 0;
    /// A capital of the game's choosing.
    char kind = 0;
    /// The one that this release writes, and the newest that it reads.
    int version = 1;
};

struct SharedFile {
    /// Why one cannot be opened.
    enum class Problem { NotOne, OtherGame, Newer, CutOff, Damaged };

    static std::string pack(const SharedFormat& format, std::string_view payload);
    /// The payload is a part of `bytes`.
    static SharedFile unpack(const SharedFormat& format, std::string_view bytes);

    std::string_view payload{};
    std::optional<Problem> problem{};
};

/// The player's sentence in the engine's string table.
std::string_view keyOf(SharedFile::Problem problem);
/// In English, for a flag's error.
std::string_view describe(SharedFile::Problem problem);

} // namespace kiln
