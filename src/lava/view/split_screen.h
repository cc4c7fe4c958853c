#pragma once

#include "engine/core/math.h"

namespace lava {

/// How two views share the screen.
enum class Split { Stacked, SideBySide };

/// Three views use the four quarters, so that one is left for an overview.
int countViewports(int views);

/// In whole pixels. Together they fill the screen.
kiln::Rect viewportOf(int index, int views, glm::vec2 screenSize, Split split);

/// From bottom to top, in radians: wide enough to fight in, and not so wide that the edges stretch.
/// `across` is the degrees from side to side on a 16:9 screen.
float fieldOfViewFor(const kiln::Rect& viewport, float across = 96);

/// For a camera that must frame the same 16:9 picture on any screen: a taller one sees more above and below.
float fieldOfViewForSafeArea(const kiln::Rect& screen, float onStage);

} // namespace lava
