#pragma once

#include "engine/save/saved_file.h"
#include "robodash/sim/state.h"

#include <chrono>

namespace robodash {

/// The date in UTC as a number such as 20491231, which is that day's seed.
std::uint32_t dailySeed(std::chrono::system_clock::time_point now);

struct Bests {
    int distance = 0;
    int score = 0;
    int chain = 0;
    /// The latest daily seed played, and the best distance in it.
    int day = 0;
    int dayDistance = 0;

    int distanceOn(std::uint32_t daily) const {
        return static_cast<std::uint32_t>(day) == daily ? dayDistance : 0;
    }
};

/// The player's records, kept in records.txt or assisted.txt; see docs/formats.md.
class Records {
public:
    enum class Kind { Unassisted, Assisted };

    static kiln::SavedFormat format(Kind kind = Kind::Unassisted);

    Records(kiln::Storage& storage, const kiln::Log& log, Kind kind = Kind::Unassisted);

    const Bests& bests() const { return bests_; }
    /// Saves whatever this run has bettered so far. `daily` is its seed, if it is a daily run.
    void keep(const Tally& tally, std::optional<std::uint32_t> daily);
    /// Takes in what an import or another copy of the game has saved.
    void reload();

private:
    void load();

    kiln::SavedFile file_;
    Bests bests_;
};

} // namespace robodash
