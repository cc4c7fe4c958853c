#pragma once

#include "engine/share/code.h"
#include "lava/editor/blueprint.h"

namespace lava {

/// Its file, deflated.
std::string packBlueprint(const Blueprint& blueprint);
kiln::Result<Blueprint> unpackBlueprint(std::string_view bytes);

/// Empty for one that is too large for a code.
std::string formatArenaCode(const Blueprint& blueprint);

} // namespace lava
