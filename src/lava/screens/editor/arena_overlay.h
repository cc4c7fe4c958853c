#pragma once

#include "lava/screens/editor/arena_handles.h"
#include "lava/view/hud/theme.h"

namespace lava {

Icon iconOf(ThingKind kind);

/// Over the arena: the selection's outline, a badge on each handle, and what is wrong, where it is.
void drawArenaOverlay(const Theme& theme, const Editor& editor, const kiln::Camera& camera);
/// A level circle.
void drawCircle(const Theme& theme, const kiln::Camera& camera, glm::vec3 center, float radius,
                glm::vec4 color);

} // namespace lava
