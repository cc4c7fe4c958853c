#pragma once

#include "lava/content/content.h"
#include "lava/match/session.h"

#include <map>

namespace lava {

inline constexpr int mostWins = 100;
inline constexpr int ownArenaIndex = arenaNames.size();

/// Who has joined and what they have chosen: all that a match is made from.
struct Party {
    /// By seat, which decides the golem and the team, and so never changes.
    std::map<int, Seat> people;
    /// How many are wanted; see `botCount`.
    int bots = maxSeats;
    /// Flags may ask for one golem alone; the lobby never does.
    int fewestGolems = 1;
    Skill skill = Skill::Normal;
    int wins = 5;
    /// An index into arenaNames, or ownArenaIndex. Without one the arenas take turns.
    std::optional<int> arena;
    std::optional<Arena> ownArena;
    Variants variants;
    /// As in SessionDesc.
    bool syncTest = false;

    /// Offers a player's arena beside the game's, and chooses it.
    void adopt(Arena own);

    bool has(kiln::DeviceId device) const;
    /// Returns its seat; or nothing if it has one already, or there is none for it.
    std::optional<int> join(kiln::DeviceId device);
    void leave(kiln::DeviceId device);

    int fewestBots() const { return std::max(0, fewestGolems - static_cast<int>(people.size())); }
    int mostBots() const { return maxSeats - static_cast<int>(people.size()); }
    int botCount() const { return std::clamp(bots, fewestBots(), mostBots()); }
    /// The bots take the first that are free. Any others before the last person's are vacant.
    std::vector<Seat> seats() const;

    /// When the arenas take turns, `firstArena` says which begins.
    std::unique_ptr<Session> createSession(kiln::AssetCache& assets, std::uint32_t seed,
                                           int firstArena = 0) const;
};

} // namespace lava
