#pragma once

#include "lava/match/timeline.h"

namespace lava {

/// What it is saved as. See docs/formats.md.
inline constexpr std::string_view desyncReportName = "desync.txt";

/// The oldest state that is kept, and each confirmed tick's commands and hash since. Two machines' reports
/// show at which tick they parted, and either can be played again.
std::string writeDesyncReport(const Timeline& timeline, int noticedAt);

} // namespace lava
