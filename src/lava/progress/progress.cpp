#include "lava/progress/progress.h"

#include "engine/core/text.h"

namespace lava {
namespace {

using kiln::concat;

constexpr auto golemNames = std::to_array<std::string_view>({"ruby", "cobalt", "topaz", "jade"});
constexpr int bestMedal = static_cast<int>(Medal::Gold);

int percentOf(float share) {
    return static_cast<int>(std::lround(share * 100));
}

std::string keyOfTotal(Feat feat) {
    return concat("total ", featNames[static_cast<int>(feat)]);
}

std::string keyOfMedal(const Trial& trial) {
    return trial.day != 0 ? concat("daily ", trial.day) : concat("medal ", trial.name);
}

std::string keyOfBest(const Trial& trial) {
    return concat(trial.course.race ? "time " : "best ", trial.day != 0 ? concat(trial.day) : trial.name);
}

std::string keyOfOwning(Cosmetic cosmetic) {
    return concat("owns ", cosmetic.slotName(), " ", cosmetic.name());
}

} // namespace

kiln::SavedFormat Progress::format() {
    using kiln::Merge;
    using kiln::SavedKey;
    return {"progress.txt",
            1,
            {SavedKey::number("warmed up", Merge::Highest, 0, 1),
             SavedKey::number("bot level", Merge::Latest, 0, 100), SavedKey::counter("total *"),
             SavedKey::number("medal *", Merge::Highest, 0, bestMedal),
             SavedKey::number("daily *", Merge::Highest, 0, bestMedal),
             SavedKey::number("best *", Merge::Highest, 0, INT32_MAX),
             SavedKey::number("time *", Merge::Lowest, 0, INT32_MAX),
             SavedKey::number("owns *", Merge::Highest, 0, 1), SavedKey::choice("golem *", golemNames),
             SavedKey::choice("hat *", hatNames), SavedKey::choice("trail *", trailNames),
             SavedKey::choice("pose *", poseNames)}};
}

void Progress::applyTo(Party& party) const {
    for (int profile = 0; profile < maxSeats; ++profile) {
        Look& look = party.looks[profile];
        look.golem = file_.choice(concat("golem ", profile + 1), golemNames, profile);
        for (const Cosmetic::Slot slot : cosmeticSlots) {
            Cosmetic worn{slot};
            worn.index = file_.choice(concat(worn.slotName(), " ", profile + 1), Cosmetic::namesIn(slot), 0);
            worn.putOn(look.outfit);
        }
    }
    party.warmUp = file_.integer("warmed up", 0, 1, 0) == 0;
    party.sheltersPeople = total(Feat::Matches) == 0;
    party.handicap.level =
        static_cast<float>(file_.integer("bot level", 0, 100, percentOf(Handicap::newcomersLevel))) / 100;
}

void Progress::keepLook(int profile, const Look& look) {
    file_.set(concat("golem ", profile + 1), golemNames[look.golem]);
    for (const Cosmetic::Slot slot : cosmeticSlots) {
        const Cosmetic worn = Cosmetic::in(look.outfit, slot);
        file_.set(concat(worn.slotName(), " ", profile + 1), worn.name());
    }
}

void Progress::keepBotLevel(float level) {
    file_.set("bot level", concat(percentOf(level)));
}

void Progress::passWarmUp() {
    file_.set("warmed up", "1");
}

void Progress::add(Feat feat, int amount) {
    if (amount > 0) {
        file_.add(keyOfTotal(feat), amount);
    }
}

int Progress::total(Feat feat) const {
    if (feat == Feat::Medals || feat == Feat::Golds) {
        return countMedals("medal ", feat == Feat::Golds ? Medal::Gold : Medal::Bronze);
    }
    return feat == Feat::Dailies
               ? countMedals("daily ", Medal::Bronze)
               : static_cast<int>(std::min<std::int64_t>(file_.count(keyOfTotal(feat)), INT32_MAX));
}

void Progress::record(const Trial& trial, std::optional<int> result) {
    if (result) {
        file_.set(keyOfBest(trial), concat(*result));
        file_.set(keyOfMedal(trial), concat(static_cast<int>(trial.course.medalFor(result))));
    }
}

Medal Progress::medal(const Trial& trial) const {
    return static_cast<Medal>(file_.integer(keyOfMedal(trial), 0, bestMedal, 0));
}

std::optional<int> Progress::best(const Trial& trial) const {
    const std::string key = keyOfBest(trial);
    return file_.has(key) ? std::optional(file_.integer(key, 0, INT32_MAX, 0)) : std::nullopt;
}

int Progress::medalsWantedFor(int rung) const {
    // So that nobody is stuck on one.
    constexpr int openAhead = 3;
    return std::max(0, rung + 1 - openAhead - total(Feat::Medals));
}

bool Progress::owns(Cosmetic cosmetic) const {
    const auto unlock = std::ranges::find(unlocks, cosmetic, &Unlock::prize);
    return unlock == unlocks.end() || total(unlock->feat) >= unlock->needed ||
           file_.integer(keyOfOwning(cosmetic), 0, 1, 0) == 1;
}

std::vector<Cosmetic> Progress::claimUnlocks() {
    std::vector<Cosmetic> fresh;
    for (const Unlock& unlock : unlocks) {
        if (const std::string key = keyOfOwning(unlock.prize);
            owns(unlock.prize) && file_.integer(key, 0, 1, 0) == 0) {
            file_.set(key, "1");
            fresh.push_back(unlock.prize);
        }
    }
    return fresh;
}

const Unlock* Progress::nextUnlock() const {
    const auto nearness = [this](const Unlock& unlock) {
        // Half a step's credit, so that one of one not yet done is nearer than two of twenty.
        return owns(unlock.prize)
                   ? 0
                   : (static_cast<float>(total(unlock.feat)) + 0.5F) / static_cast<float>(unlock.needed);
    };
    const Unlock& nearest = *std::ranges::max_element(unlocks, {}, nearness);
    return owns(nearest.prize) ? nullptr : &nearest;
}

int Progress::countMedals(std::string_view prefix, Medal least) const {
    return static_cast<int>(std::ranges::count_if(file_.values(), [&](const auto& entry) {
        return entry.first.starts_with(prefix) &&
               file_.integer(entry.first, 0, bestMedal, 0) >= static_cast<int>(least);
    }));
}

} // namespace lava
