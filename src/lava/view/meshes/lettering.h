#pragma once

#include "engine/text/font.h"
#include "lava/view/meshes/solid_builder.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// How a flat shape is made solid. It lies in x and y, and is seen from +z.
struct Relief {
    int part = 0;
    float back = 0;
    float front = 1;
    /// Shares of the pose's tint.
    float faceShade = 1;
    float sideShade = 0.5F;
};

/// The contours run anticlockwise round what is solid, with y up.
void extrude(SolidBuilder& builder, std::span<const kiln::Contour> contours, const Relief& relief);

struct Inscription {
    std::string_view text;
    /// On the middle line of the capitals, `alignment` of the way along the text.
    glm::vec2 anchor{};
    float alignment = 0.5F;
    float height = 1;
    /// Longer text is set smaller to fit.
    float maxWidth = 1;
    float depth = 1;
    float shade = 1;
};

/// Adds its letters, in x and y like a relief. Their colour is the shade.
void inscribe(std::vector<Letter>& letters, kiln::Font& font, const Inscription& inscription);
/// Moved by a transform that scales each axis alike, and tinted.
Letter placeLetter(Letter letter, const kiln::Transform& transform, glm::vec4 tint);

} // namespace lava
