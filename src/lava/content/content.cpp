#include "lava/content/content.h"

#include "lava/sim/arena/arena_file.h"
#include "lava/sim/arena/arena_generator.h"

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

std::vector<Arena> loadArena(kiln::AssetCache& assets, int index, std::uint32_t seed) {
    if (index != randomArena) {
        return {loadNamedArena(assets, arenaNames[index])};
    }
    constexpr int rounds = 20;
    kiln::Random random(seed);
    std::vector<Arena> arenas(rounds);
    std::ranges::generate(arenas, [&random] { return generateArena(random.next()); });
    return arenas;
}

std::vector<Arena> loadArenas(kiln::AssetCache& assets, std::uint32_t seed, int first) {
    constexpr auto count = static_cast<int>(arenaNames.size());
    std::vector<Arena> arenas;
    arenas.reserve(count);
    for (int offset = 0; offset < count; ++offset) {
        const int index = (first + offset) % count;
        arenas.push_back(index == randomArena ? generateArena(seed)
                                              : loadNamedArena(assets, arenaNames[index]));
    }
    return arenas;
}

Arena loadMenuArena(kiln::AssetCache& assets) {
    return loadNamedArena(assets, "menu");
}

kiln::Result<Arena> readArenaFile(const kiln::Files& files, const kiln::Log& log, const std::string& path) {
    return readArenaFile({path, files.read(path, kiln::KeyValueFile::maxBytes)}, log);
}

kiln::Result<Arena> readArenaFile(const kiln::DroppedFile& file, const kiln::Log& log) {
    const kiln::Result<kiln::KeyValueFile> entries =
        file.bytes ? kiln::KeyValueFile::parse(file.name, *file.bytes) : file.bytes.error();
    if (!entries) {
        return entries.error();
    }
    std::vector<std::string> warnings;
    kiln::Result<Arena> arena = parseArena(*entries, warnings);
    for (const std::string& warning : warnings) {
        log.warning("arena", warning);
    }
    return arena;
}

kiln::Result<Arena> readArenaText(std::string_view text) {
    const kiln::Result<kiln::KeyValueFile> file = kiln::KeyValueFile::parse("arena", text);
    std::vector<std::string> warnings;
    return file ? parseArena(*file, warnings) : file.error();
}

bool resemblesArena(std::string_view bytes) {
    const kiln::Result<kiln::KeyValueFile> file = kiln::KeyValueFile::parse("", bytes);
    return (file && !file->entries().empty()) || bytes.find("spawn") != std::string_view::npos;
}

} // namespace lava
