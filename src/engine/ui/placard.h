#pragma once

#include "engine/ui/canvas.h"

namespace kiln {

/// A few lines on a dark panel, which goes wherever it hides no other text.
struct Placard {
    struct Line {
        std::string_view text;
        glm::vec4 color{1};
    };

    /// Tells it from the others on the screen.
    std::string_view name;
    /// At least one.
    std::span<const Line> lines;
    /// Where it goes if there is room, in shares of the screen.
    glm::vec2 home{};
    /// Of its text, in pixels on a screen whose shorter side is 360. It grows with a larger screen.
    float textHeight = 12;
    float opacity = 1;
};

/// After whatever it is to keep clear of. Returns its panel.
Rect drawPlacard(Canvas& canvas, const Placard& placard);

} // namespace kiln
