#include "robodash/run/progress/workshop.h"

namespace robodash {
namespace {

using Lifetime = Workshop::Lifetime;

constexpr auto lifetimeKeys =
    std::to_array<std::pair<const char*, int Lifetime::*>>({{"runs", &Lifetime::runs},
                                                            {"metres", &Lifetime::metres},
                                                            {"kills", &Lifetime::kills},
                                                            {"scrap", &Lifetime::scrap}});

struct AssistKey {
    const char* name;
    int Assists::*value;
    int lowest;
    int highest;
};

constexpr auto assistKeys =
    std::to_array<AssistKey>({{"game speed", &Assists::gameSpeed, Assists::slowest, 100},
                              {"extra cells", &Assists::extraCells, 0, Assists::mostCells},
                              {"storm speed", &Assists::stormSpeed, Assists::slowest, 100}});

bool addsUp(const Mission& mission) {
    return mission.feat != Feat::Chain;
}

std::string missionKey(const Mission& mission) {
    return kiln::concat(addsUp(mission) ? "mission " : "best ", mission.name);
}

} // namespace

kiln::SavedFormat Workshop::format() {
    using kiln::SavedKey;
    kiln::SavedFormat format{.name = "workshop.txt",
                             .keys = {SavedKey::choice("robot", starterNames),
                                      SavedKey::choice("paint", paintNames), SavedKey::counter("mission *"),
                                      SavedKey::number("best *", kiln::Merge::Highest, 0, INT32_MAX)}};
    for (const auto& [name, total] : lifetimeKeys) {
        format.keys.push_back(SavedKey::counter(name));
    }
    for (const AssistKey& key : assistKeys) {
        format.keys.push_back(SavedKey::number(key.name, kiln::Merge::Latest, key.lowest, key.highest));
    }
    return format;
}

Workshop::Workshop(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {
    save();
}

int Workshop::missionsDone() const {
    int done = 0;
    for (int mission = 0; mission < missionCount; ++mission) {
        done += progress_[mission] >= missions[mission].target ? 1 : 0;
    }
    return done;
}

// Only what has changed is set, or it would undo a choice that another tab has just made.
void Workshop::choose(const Outfit& outfit) {
    if (outfit.starter != outfit_.starter) {
        file_.set("robot", nameOf(outfit.starter));
    }
    if (outfit.paint != outfit_.paint) {
        file_.set("paint", nameOf(outfit.paint));
    }
    for (const AssistKey& key : assistKeys) {
        if (outfit.assists.*key.value != outfit_.assists.*key.value) {
            file_.set(key.name, kiln::concat(outfit.assists.*key.value));
        }
    }
    save();
}

void Workshop::add(const Lifetime& more) {
    for (const auto& [name, total] : lifetimeKeys) {
        if (more.*total > 0) {
            file_.add(name, more.*total);
        }
    }
}

std::optional<int> Workshop::advance(const FeatCounts& feats) {
    for (const int place : activeMissions()) {
        const Mission& mission = missions[place];
        const int count = feats[static_cast<int>(mission.feat)];
        progress_[place] = addsUp(mission) ? progress_[place] + count : std::max(progress_[place], count);
    }
    const auto done = std::ranges::find_if(
        activeMissions(), [this](int place) { return progress_[place] >= missions[place].target; });
    if (done == activeMissions().end()) {
        return std::nullopt;
    }
    const int place = *done;
    setMissions();
    return place;
}

void Workshop::setMissions() {
    activeCount_ = 0;
    for (int place = 0; place < missionCount && activeCount_ < active_.size(); ++place) {
        if (progress_[place] < missions[place].target) {
            active_[activeCount_++] = place;
        }
    }
}

void Workshop::save() {
    for (int place = 0; place < missionCount; ++place) {
        const std::string key = missionKey(missions[place]);
        if (const int gain = progress_[place] - savedProgress_[place]; gain > 0) {
            addsUp(missions[place]) ? file_.add(key, gain) : file_.set(key, kiln::concat(progress_[place]));
        }
    }
    file_.sync();
    const auto count = [this](std::string_view key) {
        return static_cast<int>(std::min<std::int64_t>(file_.count(key), INT32_MAX / 2));
    };
    for (int place = 0; place < missionCount; ++place) {
        // A bare number is a counter too.
        savedProgress_[place] = progress_[place] = count(missionKey(missions[place]));
    }
    for (const auto& [name, total] : lifetimeKeys) {
        lifetime_.*total = count(name);
    }
    for (const AssistKey& key : assistKeys) {
        outfit_.assists.*key.value = file_.integer(key.name, key.lowest, key.highest, Assists{}.*key.value);
    }
    outfit_.starter = static_cast<Starter>(file_.choice("robot", starterNames, 0));
    outfit_.paint = static_cast<Paint>(file_.choice("paint", paintNames, 0));
    setMissions();
}

} // namespace robodash
