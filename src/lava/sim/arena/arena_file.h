#pragma once

#include "engine/core/key_value.h"
#include "lava/sim/arena/arena.h"

namespace lava {

/// The format is in docs/formats.md. Errors and warnings name the file, the line and the cause.
kiln::Result<Arena> parseArena(const kiln::KeyValueFile& file, std::vector<std::string>& warnings);

/// A bare magenta disc, for when an arena cannot be loaded.
Arena standInArena();

} // namespace lava
