#pragma once

#include "lava/sim/modes/course.h"
#include "lava/view/hud/theme.h"

namespace lava {

// How clocks, results and medals are written and drawn.

/// Such as 1:05.
std::pmr::string clockText(const Theme& theme, int seconds);
/// With its unit, if it has one.
std::pmr::string resultText(const Theme& theme, const Course& course, int result);

glm::vec4 colorOf(Medal medal);
/// With one, two or three stars on it, so that nobody depends on its colour. None is an empty ring.
void drawMedal(const Theme& theme, Medal medal, glm::vec2 center, float size);
/// The three medals in a row, each with its mark. The marks up to `earned` take their medals' colours.
void drawMarks(const Theme& theme, const Course& course, Medal earned, const kiln::Rect& row);

} // namespace lava
