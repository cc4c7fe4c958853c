#pragma once

// The game's data files, loaded for the simulation, which opens none itself.

#include "engine/assets/asset_cache.h"
#include "lava/sim/arena.h"
#include "lava/sim/tuning.h"

namespace lava {

/// As --arena takes them, and as the files in assets/lava/arenas are called.
inline constexpr std::array<std::string_view, 3> arenaNames = {"isle", "hub", "stones"};

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets);
Arena loadArena(kiln::AssetCache& assets, int index);
/// All of them, beginning with `first`.
std::vector<Arena> loadArenas(kiln::AssetCache& assets, int first = 0);
/// The island behind the lobby and the results.
Arena loadPodium(kiln::AssetCache& assets);

/// A player's own arena. There is no stand-in, since nobody wants to play one by mistake.
kiln::Result<Arena> readArenaFile(const kiln::Files& files, const kiln::Log& log, const std::string& path);

} // namespace lava
