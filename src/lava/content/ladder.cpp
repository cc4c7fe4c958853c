#include "lava/content/ladder.h"

#include "engine/core/text.h"
#include "lava/content/content.h"
#include "lava/sim/arena/arena_file.h"
#include "lava/sim/arena/arena_generator.h"

namespace lava {
namespace {

// No medal can be earned in it.
Trial standInTrial() {
    Trial trial{.arena = standInArena(),
                .course = {.deed = Deed::Beacons, .marks = {1, 2, 3}, .rivals = {{}}},
                .rivals = {{.manner = Manner::Stands}}};
    trial.startAtSpawns();
    return trial;
}

Trial loadNamedTrial(kiln::AssetCache& assets, std::string_view name) {
    const auto findArena = [&assets](std::string_view arena) -> kiln::Result<Arena> {
        const kiln::Result<int> index = kiln::parseChoice(arena, arenaNames);
        if (!index) {
            return index.error();
        }
        return *index == randomArena ? generateArena(0) : loadArena(assets, *index, 0).front();
    };
    const auto load = [findArena](kiln::AssetSource& source) {
        const kiln::Result<kiln::KeyValueFile> file = source.readKeyValues();
        return file ? parseTrial(*file, findArena) : file.error();
    };
    Trial trial = *assets.get<Trial>(kiln::concat("assets/lava/trials/", name, ".txt"), {load, standInTrial});
    trial.name = name;
    return trial;
}

} // namespace

Trial loadTrial(kiln::AssetCache& assets, int rung) {
    return loadNamedTrial(assets, trialNames[rung]);
}

Trial loadDailyTrial(kiln::AssetCache& assets, std::chrono::system_clock::time_point now) {
    // Their lengths have no factor in common, so every pair comes round.
    constexpr auto tasks = std::to_array<std::string_view>(
        {"daily-brawl", "daily-runners", "daily-crown", "daily-survival", "daily-slam"});
    constexpr auto twists =
        std::to_array<std::optional<Variant>>({{}, Variant::LowGravity, Variant::Ice, Variant::GiantBlasts});

    const auto midnight = std::chrono::floor<std::chrono::days>(now);
    const auto days = static_cast<std::size_t>(midnight.time_since_epoch().count());
    const std::chrono::year_month_day date(midnight);
    Trial trial = loadNamedTrial(assets, tasks[days % tasks.size()]);
    trial.day = static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
                static_cast<unsigned>(date.day());
    trial.arena = generateArena(trial.day);
    trial.course.beacons.clear();
    trial.startAtSpawns();
    if (const std::optional<Variant> twist = twists[days % twists.size()]) {
        trial.variants.toggle(*twist);
    }
    return trial;
}

} // namespace lava
