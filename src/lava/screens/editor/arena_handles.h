#pragma once

#include "engine/scene/camera.h"
#include "lava/editor/editor.h"

namespace lava {

/// A point by which a thing can be taken hold of.
struct Handle {
    Grip grip;
    glm::vec3 point{};
};

/// Of all that stands on the ground, of ground that could not be built, and of the selected bridge's ends.
std::vector<Handle> listHandles(const Editor& editor);

/// The handle within `reach` pixels of this one, or else the ground that is seen there, with the point that
/// was hit.
std::optional<Handle> pickThing(const Editor& editor, const kiln::Camera& camera, glm::vec2 pixel,
                                float reach);
/// Where the line through a pixel comes down to this height, as far as an arena reaches.
glm::vec2 spotAtHeight(const kiln::Camera& camera, glm::vec2 pixel, float height);
/// On the ground that is seen there, or else at height zero.
glm::vec3 pointUnder(const Survey& survey, const kiln::Camera& camera, glm::vec2 pixel);

} // namespace lava
