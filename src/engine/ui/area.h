#pragma once

#include "engine/core/math.h"

namespace kiln {

/// A rectangle in which things are placed by percentage, and sized in hundredths of its height.
struct Area {
    Rect rect;
    float unit = 1;

    /// The largest 16:9 area in the middle of the screen, which is where menus go.
    static Area safeArea(const Rect& screen) {
        const float height = std::min(screen.size.y, screen.size.x * 9 / 16);
        return {Rect::around(screen.center(), {height * 16 / 9, height}), height / 100};
    }

    glm::vec2 at(float percentAcross, float percentDown) const {
        return rect.at(percentAcross / 100, percentDown / 100);
    }
    Rect around(glm::vec2 percent, glm::vec2 size) const {
        return Rect::around(at(percent.x, percent.y), size * unit);
    }
};

} // namespace kiln
