#pragma once

#include "engine/core/flags.h"
#include "engine/core/math.h"
#include "engine/gfx/quality.h"

#include <cstdint>
#include <optional>

namespace kiln {

/// A headless match or run that has no --ticks is given up after this much play.
inline constexpr int longestHeadlessHours = 12;

/// The flags and URL options that every game has; see docs/interface.md.
struct Options {
    bool help = false;
    bool version = false;
    std::optional<std::uint32_t> seed;
    std::optional<glm::ivec2> size;
    bool fullscreen = false;
    Quality quality = Quality::Medium;
    bool qualityGiven = false;
    /// By its place in languageCodes.
    std::optional<int> language;
    std::optional<int> frameLimit;
    std::string dataFolder;
    std::optional<int> ticks;
    bool headless = false;
    std::string screenshot;
    bool bench = false;
    bool overlay = false;

    void addTo(Flags& flags);
    /// Refuses options that contradict each other, and fills in those that others imply.
    Result<> settle();

    /// A script is waiting for the result, and no player for the title.
    bool scripted() const { return ticks || headless || bench; }
    bool skipsMenus() const { return seed || ticks || headless; }
    /// A screenshot or a benchmark must not depend on the clock, so each of their frames is one tick.
    bool lockStep() const { return bench || !screenshot.empty(); }
};

} // namespace kiln
