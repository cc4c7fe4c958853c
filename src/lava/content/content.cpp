#include "lava/content/content.h"

#include "lava/sim/arena_file.h"

namespace lava {
namespace {

Arena loadNamedArena(kiln::AssetCache& assets, std::string_view name) {
    const auto load = [](kiln::AssetSource& source) { return source.parseKeyValues(parseArena); };
    return *assets.get<Arena>(kiln::concat("assets/lava/arenas/", name, ".txt"), {load, standInArena});
}

} // namespace

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets) {
    const auto load = [](kiln::AssetSource& source) { return source.parseKeyValues(parseTuning); };
    return assets.get<Tuning>("assets/lava/tuning.txt", {load, builtInTuning});
}

Arena loadArena(kiln::AssetCache& assets, int index) {
    return loadNamedArena(assets, arenaNames[index]);
}

Arena loadPodium(kiln::AssetCache& assets) {
    return loadNamedArena(assets, "podium");
}

std::vector<Arena> loadArenas(kiln::AssetCache& assets, int first) {
    constexpr auto count = static_cast<int>(arenaNames.size());
    std::vector<Arena> arenas;
    arenas.reserve(count);
    for (int offset = 0; offset < count; ++offset) {
        arenas.push_back(loadArena(assets, (first + offset) % count));
    }
    return arenas;
}

kiln::Result<Arena> readArenaFile(const kiln::Files& files, const kiln::Log& log, const std::string& path) {
    return kiln::AssetSource(path, files, log).parseKeyValues(parseArena);
}

} // namespace lava
