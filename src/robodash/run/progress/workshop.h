#pragma once

#include "engine/save/saved_file.h"
#include "robodash/run/progress/missions.h"
#include "robodash/run/progress/unlocks.h"

namespace robodash {

/// What the player has chosen for the next run.
struct Outfit {
    Starter starter = Starter::Stray;
    Paint paint = Paint::Teal;
    Assists assists;
};

/// Lifetime totals, missions and choices, kept in workshop.txt; see docs/formats.md.
class Workshop {
public:
    struct Lifetime {
        int runs = 0;
        int metres = 0;
        int kills = 0;
        int scrap = 0;
    };

    static kiln::SavedFormat format();

    Workshop(kiln::Storage& storage, const kiln::Log& log);

    /// As of the last save.
    const Lifetime& lifetime() const { return lifetime_; }
    /// It may name what is not unlocked.
    const Outfit& outfit() const { return outfit_; }
    /// The first few that are not done, by their places in `missions`.
    std::span<const int> activeMissions() const { return std::span(active_).first(activeCount_); }
    int progressOf(int mission) const { return std::min(progress_[mission], missions[mission].target); }
    int missionsDone() const;

    void choose(const Outfit& outfit);
    void add(const Lifetime& more);
    /// Counts them toward the active missions without allocating, and returns one that is now done.
    std::optional<int> advance(const FeatCounts& feats);
    /// It also takes in what an import or another copy of the game has saved.
    void save();

private:
    void setMissions();

    kiln::SavedFile file_;
    Lifetime lifetime_;
    Outfit outfit_;
    std::array<int, missionCount> progress_{};
    std::array<int, missionCount> savedProgress_{};
    std::array<int, missionsAtOnce> active_{};
    std::size_t activeCount_ = 0;
};

} // namespace robodash
