#pragma once

#include <array>
#include <span>
#include <string_view>

namespace lava {

/// What a match is played for.
enum class Mode {
    /// Rounds, each won by whoever is left.
    LastGolem,
    /// The most knock-outs against the clock.
    Brawl,
    /// The most time with the crown on.
    Crown,
    /// One golem's task; see Course.
    Trial,
};

inline constexpr auto modeNames = std::to_array<std::string_view>({"last", "brawl", "crown", "trial"});
/// Those that the lobby and --mode offer.
inline constexpr std::span<const std::string_view> partyModeNames = std::span(modeNames).first(3);

} // namespace lava
