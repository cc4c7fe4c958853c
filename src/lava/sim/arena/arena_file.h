#pragma once

#include "engine/core/key_value.h"
#include "lava/sim/arena/arena.h"
#include "lava/sim/arena/arena_flaw.h"

namespace lava {

/// A file that names none is of version 1, which has no house rules.
inline constexpr int arenaVersion = 2;
inline constexpr std::size_t maxNameLetters = 60;

/// The keys that may repeat, in the order in which they are read: ground before what stands on it.
inline constexpr auto thingNames = std::to_array<std::string_view>(
    {"island", "bridge", "ring", "tiles", "prop", "geyser", "arm", "hammer", "pickup", "spawn"});

/// The format is in docs/formats.md. Errors and warnings name the file, the line and the cause.
kiln::Result<Arena> parseArena(const kiln::KeyValueFile& file, std::vector<std::string>& warnings);

/// Only the lines that do not repeat: its name, look and house rules.
kiln::Result<Arena> parseArenaHeading(const kiln::KeyValueFile& file, std::vector<std::string>& warnings);

/// As much of an arena as can be built, for the editor.
struct ArenaDraft {
    Arena arena;
    /// By piece: the line of the file that made it.
    std::vector<int> pieceLines;
    std::vector<ArenaFlaw> flaws;
};
/// `heading` is from parseArenaHeading. It gives up after `mostFlaws`.
ArenaDraft draftArena(const kiln::KeyValueFile& file, Arena heading, std::size_t mostFlaws);

/// A bare magenta disc, for when an arena cannot be loaded.
Arena standInArena();

} // namespace lava
