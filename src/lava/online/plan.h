#pragma once

// The two notes of a room. Both come from strangers, and load only with every number in range.

#include "engine/net/rollback/rollback_game.h"
#include "lava/match/party.h"

namespace lava {

/// Someone in a room.
struct PersonId {
    /// Their machine's slot, and their profile on it.
    int machine = 0;
    int profile = 0;

    bool operator==(const PersonId&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.machine, kiln::maxMachines - 1), kiln::upTo(self.profile, maxSeats - 1));
    }
};

/// What each machine tells the leader.
struct Wishes {
    static constexpr int topic = 0;

    /// Rises with each change.
    int serial = 0;
    /// By profile.
    std::array<std::optional<Look>, maxSeats> people{};
    /// The match after which it has asked for another.
    std::uint64_t rematchOf = 0;

    bool operator==(const Wishes&) const = default;

    std::string save() const;
    static std::optional<Wishes> load(std::string_view bytes);
    static void visit(auto& self, auto& fields) { fields(self.serial, self.people, self.rematchOf); }
};

/// What the leader tells everyone: who sits where, what has been chosen, and the match if one is on. It is
/// all that a match is made from.
struct Plan {
    static constexpr int topic = 1;
    static constexpr std::size_t maxArenaBytes = 100'000;

    struct Sitter {
        PersonId person;
        Outfit outfit{};

        bool operator==(const Sitter&) const = default;
        static void visit(auto& self, auto& fields) { fields(self.person, self.outfit); }
    };
    struct Match {
        /// Random, and never zero.
        std::uint64_t id = 0;
        /// Of the room's matches, from 0. When the arenas take turns, it says which begins.
        int number = 0;
        std::int64_t seed = 0;
        kiln::Machines founders;

        bool operator==(const Match&) const = default;
        static void visit(auto& self, auto& fields) {
            fields(self.id, kiln::upTo(self.number, 1'000'000), kiln::upTo(self.seed, UINT32_MAX),
                   self.founders);
        }
    };

    /// The room's, when it was made. One from a machine's earlier turn as the leader is out of date.
    int term = 0;
    /// By slot: the serial of the wishes that the seats take into account.
    std::array<int, kiln::maxMachines> answered{};
    std::array<std::optional<Sitter>, maxSeats> seats{};

    int bots = 0;
    Skill skill{};
    int wins = 1;
    int minutes = 1;
    Mode mode{};
    std::optional<int> arena{};
    std::bitset<variantNames.size()> variants{};
    float botLevel = 0;
    std::optional<Match> match{};

    bool operator==(const Plan&) const = default;

    std::optional<int> seatOf(PersonId person) const;
    /// Gives each person the golem that they ask for if it is free. Nobody loses a seat to another.
    void seat(const std::array<std::optional<Wishes>, kiln::maxMachines>& wishes);

    void takeChoices(const Party& party);
    /// All but the player's own arena.
    void giveChoices(Party& party) const;

    /// `arena` is the text of the player's own, if that is chosen.
    std::string save(std::string_view ownArena) const;
    static std::optional<std::pair<Plan, std::optional<Arena>>> load(std::string_view bytes);
    static void visit(auto& self, auto& fields) {
        fields(self.term, self.answered, self.seats, kiln::upTo(self.bots, maxSeats),
               kiln::upTo(self.skill, Skill::Matched), kiln::bounded(self.wins, 1, mostWins),
               kiln::bounded(self.minutes, 1, mostMinutes), kiln::upTo(self.mode, Mode::Crown),
               kiln::upTo(self.arena, ownArenaIndex), self.variants, self.botLevel, self.match);
    }
};

/// Stands for the release, the rules, the tuning and the arenas, however their files' lines end.
std::uint64_t fingerprintRelease(const kiln::Files& assets);

} // namespace lava
