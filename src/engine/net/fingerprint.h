#pragma once

#include "engine/core/hash.h"
#include "engine/platform/files.h"

namespace kiln {

/// For RoomDesc::release: adds a key-value file's entries, however its lines end and whatever its comments
/// say.
void hashEntries(Hasher& hasher, const Files& files, const std::string& name);

} // namespace kiln
