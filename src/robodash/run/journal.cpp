#include "robodash/run/journal.h"

#include <numeric>

namespace robodash {
namespace {

constexpr int highestLevel = 1 + static_cast<int>(Rarity::Prime);

// In the order of the shelves.
std::vector<std::string> journalKeys() {
    std::vector<std::string> all;
    for (int memory = 1; memory <= memoryCount; ++memory) {
        all.push_back(kiln::concat("memory ", memory));
    }
    const auto add = [&all](std::string_view kind, std::span<const std::string_view> names) {
        for (const std::string_view name : names) {
            all.push_back(kiln::concat(kind, " ", name));
        }
    };
    add("part", baseNames);
    add("combo", comboNames);
    add("guardian", guardianNames);
    add("scene", sceneNames);
    return all;
}

} // namespace

kiln::SavedFormat Journal::format() {
    kiln::SavedFormat format{"journal.txt", 1};
    for (std::string& key : journalKeys()) {
        format.keys.push_back(kiln::SavedKey::number(std::move(key), kiln::Merge::Highest, 0, highestLevel));
    }
    return format;
}

Journal::Journal(kiln::Storage& storage, const kiln::Log& log)
    : keys_(journalKeys()), file_(storage, log, format()) {
    load();
}

void Journal::load() {
    levels_.clear();
    for (const std::string& key : keys_) {
        levels_.push_back(file_.integer(key, 0, highestLevel, 0));
    }
}

int Journal::entryOf(Shelf shelf, int place) {
    return std::accumulate(shelfSizes.begin(), shelfSizes.begin() + static_cast<int>(shelf), place);
}

int Journal::count(Shelf shelf) const {
    const auto levels = std::span(levels_).subspan(entryOf(shelf, 0), shelfSizes[static_cast<int>(shelf)]);
    return static_cast<int>(std::ssize(levels) - std::ranges::count(levels, 0));
}

Rarity Journal::bestOf(Base base) const {
    return static_cast<Rarity>(std::max(levels_[entryOf(Shelf::Parts, static_cast<int>(base))] - 1, 0));
}

void Journal::note(const Simulation& simulation) {
    const State& state = simulation.state();
    const Section& section = simulation.stage().section;
    const Build& build = state.player.robot.design.build;
    const Loot* offer = state.offer();
    const Part offered = offer != nullptr ? offer->part.value_or(build.legs) : build.legs;
    for (const Part& part : {build.legs, build.arms[0], build.arms[1], build.battery, offered}) {
        raise(Shelf::Parts, static_cast<int>(part.base), 1 + static_cast<int>(part.rarity));
    }
    forEachCombo(build, [this](Combo combo) { raise(Shelf::Combos, static_cast<int>(combo)); });
    if (state.remembered) {
        raise(Shelf::Memories, memoryOf(section.number));
    }
    if (state.duel.progress == Duel::Progress::Won) {
        raise(Shelf::Guardians, indexOf(section.zone()));
        if (section.zone() == Zone::Heights) {
            note(Scene::Ending);
        }
    }
}

void Journal::raise(Shelf shelf, int place, int level) {
    int& known = levels_[entryOf(shelf, place)];
    unsaved_ = unsaved_ || level > known;
    known = std::max(known, level);
}

void Journal::save() {
    for (std::size_t entry = 0; entry < keys_.size(); ++entry) {
        if (levels_[entry] > file_.integer(keys_[entry], 0, highestLevel, 0)) {
            file_.set(keys_[entry], std::to_string(levels_[entry]));
        }
    }
    file_.sync();
    load();
    unsaved_ = false;
}

} // namespace robodash
