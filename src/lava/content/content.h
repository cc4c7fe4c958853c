#pragma once

// The game's data files, loaded for the simulation, which opens none itself.

#include "engine/assets/asset_cache.h"
#include "engine/platform/window.h"
#include "lava/sim/arena/arena.h"
#include "lava/sim/tuning.h"

namespace lava {

/// As --arena takes them. All but the last, which is generated, are files in assets/lava/arenas.
inline constexpr auto arenaNames =
    std::to_array<std::string_view>({"isle", "hub", "stones", "cross", "orbit", "slab", "tiles", "volcano",
                                     "tower", "raft", "forge", "pinwheel", "random"});
inline constexpr int randomArena = arenaNames.size() - 1;

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets);
/// What a match in this one arena takes turns over: the arena itself, or many generated from the seed.
std::vector<Arena> loadArena(kiln::AssetCache& assets, int index, std::uint32_t seed);
/// All of them, beginning with `first`.
std::vector<Arena> loadArenas(kiln::AssetCache& assets, std::uint32_t seed, int first = 0);
/// The islands behind the menus.
Arena loadMenuArena(kiln::AssetCache& assets);

/// A player's own arena. There is no stand-in, since nobody wants to play one by mistake.
kiln::Result<Arena> readArenaFile(const kiln::Files& files, const kiln::Log& log, const std::string& path);

kiln::Result<Arena> readArenaFile(const kiln::DroppedFile& file, const kiln::Log& log);
/// An arena's `source`, from a room or a recording.
kiln::Result<Arena> readArenaText(std::string_view text);
/// Whether it can have been meant as an arena, unlike a photo or a letter.
bool resemblesArena(std::string_view bytes);

} // namespace lava
