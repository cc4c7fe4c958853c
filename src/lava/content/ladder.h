#pragma once

#include "engine/assets/asset_cache.h"
#include "lava/content/trial.h"

#include <chrono>

namespace lava {

/// The files in assets/lava/trials, from the bottom of the ladder to the top. Saved files use these names,
/// and challenges their places.
inline constexpr auto trialNames = std::to_array<std::string_view>(
    {"targets", "brink", "lap", "duel", "returns", "runners", "hopscotch", "slam", "ice", "ram", "crown",
     "thin-ice", "cluster", "moon", "three", "sweeper", "champion", "giant"});
inline constexpr int trialCount = trialNames.size();

Trial loadTrial(kiln::AssetCache& assets, int rung);

/// A task and a variant that take turns, in an arena that is generated from the date. The day changes at
/// midnight UTC.
Trial loadDailyTrial(kiln::AssetCache& assets, std::chrono::system_clock::time_point now);

} // namespace lava
