#pragma once

#include "lava/content/content.h"
#include "lava/content/trial.h"
#include "lava/match/session.h"

#include <map>

namespace lava {

inline constexpr int mostWins = 100;
inline constexpr int mostMinutes = 10;
inline constexpr int ownArenaIndex = arenaNames.size();

/// How one of this machine's players likes to appear.
struct Look {
    /// The seat that they take if it is free.
    int golem = 0;
    Outfit outfit{};

    bool operator==(const Look&) const = default;

    static void visit(auto& self, auto& fields) { fields(kiln::upTo(self.golem, maxSeats - 1), self.outfit); }
};

/// Who has joined and what they have chosen: all that a match is made from.
struct Party {
    /// By seat, which decides the golem and the team, and so changes only when its owner asks.
    std::map<int, Seat> people;
    /// By profile.
    std::array<Look, maxSeats> looks = {{{0}, {1}, {2}, {3}}};
    /// How many are wanted; see `botCount`.
    int bots = maxSeats;
    /// Flags may ask for one golem alone; the lobby never does.
    int fewestGolems = 1;
    Skill skill = Skill::Normal;
    int wins = 5;
    int minutes = 2;
    /// For one person, and for any other number.
    Mode modeAlone = Mode::LastGolem;
    Mode modeTogether = Mode::LastGolem;
    /// An index into arenaNames, or ownArenaIndex. Without one the arenas take turns.
    std::optional<int> arena;
    std::optional<Arena> ownArena;
    Variants variants;
    /// It takes the place of all those choices. Its hero is the first person, or else a bot.
    std::optional<Trial> trial;
    /// Only someone who is alone gets it.
    bool warmUp = false;
    /// See MatchRules::sheltered.
    bool sheltersPeople = false;
    /// These are as in SessionDesc.
    Handicap handicap;
    bool syncTest = false;
    bool autopilot = false;

    /// The defaults above are those of flags that skip the menus. These are for a newcomer.
    void takeLobbyDefaults();
    bool isAlone() const { return people.size() == 1; }
    Mode mode() const { return trial ? Mode::Trial : isAlone() ? modeAlone : modeTogether; }
    void choose(Mode mode) { modeAlone = modeTogether = mode; }
    /// Offers a player's arena beside the game's, and chooses it.
    void adopt(Arena own);

    /// Those who are not remote.
    int peopleHere() const {
        return static_cast<int>(
            std::ranges::count_if(people, [](const auto& person) { return person.second.isPerson(); }));
    }
    bool has(kiln::DeviceId device) const;
    /// Returns its seat; or nothing if it has one already, or there is none for it.
    std::optional<int> join(kiln::DeviceId device);
    void leave(kiln::DeviceId device);
    /// To the next seat that no person has, forward or backward. Returns it.
    int changeGolem(int seat, int step);

    int fewestBots() const { return std::max(0, fewestGolems - static_cast<int>(people.size())); }
    int mostBots() const { return maxSeats - static_cast<int>(people.size()); }
    int botCount() const { return std::clamp(bots, fewestBots(), mostBots()); }
    /// The bots take the first that are free. Any others before the last person's are vacant.
    std::vector<Seat> seats() const;

    /// When the arenas take turns, `firstArena` says which begins.
    SessionDesc describeSession(kiln::AssetCache& assets, std::uint32_t seed, int firstArena = 0) const;
};

} // namespace lava
