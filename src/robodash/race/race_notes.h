#pragma once

#include "engine/net/beacon.h"
#include "robodash/run/ghosts/ghost.h"
#include "robodash/run/progress/unlocks.h"

namespace robodash {

// What racers tell each other. All of it comes from strangers, and loads only with every number in range.

/// Rises whenever one of these would be read differently.
inline constexpr int raceProtocol = 1;

/// In metres.
inline constexpr std::array raceLengths = {500, 1000, 2000, 4000};
/// By lane. A racer is known by its colour.
inline constexpr std::array<Paint, kiln::maxMachines> lanePaints = {Paint::Teal, Paint::Sun, Paint::Lime,
                                                                    Paint::Cobalt};

struct RaceResult {
    enum class Fate { Running, Finished, Scrapped, GaveUp, Dropped };

    Fate fate{};
    int distance = 0;
    /// Of the racer's own run, so that no ping decides.
    int ticks = 0;

    bool operator==(const RaceResult&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.fate, Fate::Dropped), kiln::upTo(self.distance, raceLengths.back()),
               kiln::upTo(self.ticks, 100'000'000));
    }
};
inline constexpr auto fateNames =
    std::to_array<std::string_view>({"running", "finished", "scrapped", "gave_up", "dropped"});

/// Each machine's note.
struct RacerNote {
    static constexpr int topic = 0;

    /// The heat that the rest is about.
    std::uint64_t heat = 0;
    RaceResult result;
    bool sawEnd = false;
    bool wantsRematch = false;

    bool operator==(const RacerNote&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(self.heat, self.result, self.sawEnd, self.wantsRematch);
    }
};

struct RaceEntry {
    /// Zero for an empty lane.
    kiln::PeerId racer = 0;
    RaceResult result;

    bool operator==(const RaceEntry&) const = default;

    static void visit(auto& self, auto& fields) { fields(self.racer, self.result); }
};

/// The leader's note. Its results are the ones that count, so every machine ends with the same standings.
struct RacePlan {
    static constexpr int topic = 1;

    /// The room's, when it was made.
    int term = 0;
    /// In raceLengths.
    int length = 1;
    /// Random, for each race. It is zero in the lobby.
    std::uint64_t heat = 0;
    std::int64_t seed = 0;
    std::array<RaceEntry, kiln::maxMachines> lanes{};

    int metres() const { return raceLengths[length]; }
    bool operator==(const RacePlan&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(self.term, kiln::upTo(self.length, raceLengths.size() - 1), self.heat,
               kiln::upTo(self.seed, UINT32_MAX), self.lanes);
    }
};

/// A datagram with a racer's newest poses. Each repeats most of the last, so a lost one leaves no gap.
struct RaceUpdate {
    std::uint16_t heat = 0;
    /// The number of the last of them.
    int newest = 0;
    int distance = 0;
    Ghost::Leg leg;
    std::array<Ghost::Pose, 6> poses{};

    static void visit(auto& self, auto& fields) {
        fields(self.heat, kiln::upTo(self.newest, 100'000'000), kiln::upTo(self.distance, raceLengths.back()),
               self.leg);
        for (auto& pose : self.poses) {
            fields(kiln::bounded(pose.feet, -Ghost::farthestStep, Ghost::farthestStep),
                   kiln::upTo(pose.doing, 63), kiln::upTo(pose.aim, Ghost::aimSteps - 1));
        }
    }
};

} // namespace robodash
