#pragma once

#include "engine/save/saved_file.h"

#include <array>

namespace robodash {

enum class Medal { None, Bronze, Silver, Gold };

inline constexpr auto medalNames = std::to_array<std::string_view>({"none", "bronze", "silver", "gold"});
/// The metres that each takes.
inline constexpr std::array<int, 4> medalDistances = {0, 400, 1200, 2500};

Medal medalFor(int distance);

/// How each daily run went, kept in daily.txt; see docs/formats.md. Days count from 1970.
class DailyLog {
public:
    struct Day {
        /// The best of each kind of run, in metres.
        int distance = 0;
        int assistedDistance = 0;

        int farthest() const { return std::max(distance, assistedDistance); }
    };

    static kiln::SavedFormat format();

    DailyLog(kiln::Storage& storage, const kiln::Log& log);

    Day on(int day) const;
    /// The days in a row up to today, or up to yesterday while today is still to be run.
    int streak(int today) const;
    int longestStreak() const;
    /// The days that earned this medal or a better one.
    int daysWith(Medal medal) const;

    /// `seed` is the day's.
    void keep(std::uint32_t seed, int distance, bool assisted);
    void reload();

private:
    kiln::SavedFile file_;
    std::map<int, Day> days_;
};

} // namespace robodash
