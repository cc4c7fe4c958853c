#pragma once

#include "robodash/view/hud/theme.h"

namespace robodash {

/// What is painted on a sign's board: a word or two, and the buttons for the device in use.
/// `center` is in pixels, and `metre` is the pixels to one.
void drawLesson(const Theme& theme, Lesson lesson, glm::vec2 center, float metre);

} // namespace robodash
