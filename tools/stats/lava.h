#pragma once

#include "engine/assets/asset_cache.h"

// The tables of ./kiln stats lava, in Markdown.

void printBotTables(kiln::AssetCache& assets, std::uint32_t seed, int rounds);
void printPlayerTable(kiln::AssetCache& assets, std::uint32_t seed, int matches);
void printTrialTable(kiln::AssetCache& assets, std::uint32_t seed, int attempts);
