#include "lava/screens/saved_choices.h"

#include "lava/content/content.h"

namespace lava {
namespace {

constexpr std::array<std::string_view, 2> switchNames = {"off", "on"};
constexpr std::array<std::string_view, 2> splitNames = {"stacked", "side by side"};

// "all", then each arena.
constexpr auto arenaChoices = [] {
    std::array<std::string_view, arenaNames.size() + 1> choices = {"all"};
    std::ranges::copy(arenaNames, choices.begin() + 1);
    return choices;
}();

} // namespace

kiln::SavedFormat SavedChoices::format() {
    using kiln::SavedKey;
    // Version 1 has no modes, and does not say when each was changed.
    return {
        "settings.txt",
        2,
        {SavedKey::number("bots", kiln::Merge::Latest, 0, maxSeats), SavedKey::choice("skill", skillNames),
         SavedKey::number("wins", kiln::Merge::Latest, 1, mostWins),
         SavedKey::number("minutes", kiln::Merge::Latest, 1, mostMinutes),
         SavedKey::choice("mode alone", partyModeNames), SavedKey::choice("mode together", partyModeNames),
         SavedKey::choice("arena", arenaChoices), SavedKey::parsed("variants", Variants::parse),
         SavedKey::choice("aim assist", switchNames), SavedKey::choice("split", splitNames)}};
}

SavedChoices::SavedChoices(kiln::Storage& storage, const kiln::Log& log, kiln::Preferences& preferences)
    : file_(storage, log, format()), preferences_(preferences) {
    load();
}

void SavedChoices::reload() {
    file_.sync();
    load();
}

void SavedChoices::load() {
    split_ = static_cast<Split>(file_.choice("split", splitNames, 0));
    // A file may have one switch for all, which is carried over to each player who has not set their own.
    const bool assisted = file_.choice("aim assist", switchNames, 1) == 1;
    for (int player = 0; player < maxSeats; ++player) {
        if (!assisted && !preferences_.isSet(preference::aimAssist, player)) {
            preferences_.set(preference::aimAssist, 0, player);
        }
    }
}

void SavedChoices::applyTo(Party& party) const {
    party.bots = file_.integer("bots", 0, maxSeats, party.bots);
    party.skill = static_cast<Skill>(file_.choice("skill", skillNames, static_cast<int>(party.skill)));
    party.wins = file_.integer("wins", 1, mostWins, party.wins);
    party.minutes = file_.integer("minutes", 1, mostMinutes, party.minutes);
    party.modeAlone =
        static_cast<Mode>(file_.choice("mode alone", partyModeNames, static_cast<int>(party.modeAlone)));
    party.modeTogether = static_cast<Mode>(
        file_.choice("mode together", partyModeNames, static_cast<int>(party.modeTogether)));
    const int arena = file_.choice("arena", arenaChoices, 0);
    party.arena = party.arena == ownArenaIndex ? party.arena
                  : arena > 0                  ? std::optional(arena - 1)
                                               : std::nullopt;
    party.variants = file_.parsed("variants", Variants::parse, party.variants);
}

void SavedChoices::keep(const Party& party, Choice choice) {
    switch (choice) {
    case Choice::Bots:
        file_.set("bots", std::to_string(party.bots));
        break;
    case Choice::Skill:
        file_.set("skill", skillNames[static_cast<int>(party.skill)]);
        break;
    case Choice::Mode:
        file_.set(party.isAlone() ? "mode alone" : "mode together",
                  modeNames[static_cast<int>(party.mode())]);
        break;
    case Choice::Minutes:
        file_.set("minutes", std::to_string(party.minutes));
        break;
    case Choice::Wins:
        file_.set("wins", std::to_string(party.wins));
        break;
    case Choice::Arena:
        if (party.arena != ownArenaIndex) {
            file_.set("arena", arenaChoices[party.arena.value_or(-1) + 1]);
        }
        break;
    case Choice::Variants:
        file_.set("variants", party.variants.format());
        break;
    }
    file_.save();
}

bool SavedChoices::aimAssist() const {
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [this](int player) {
        return preferences_.isOn(preference::aimAssist, player);
    });
}

void SavedChoices::toggleAimAssist() {
    const int wanted = aimAssist() ? 0 : 1;
    for (int player = 0; player < maxSeats; ++player) {
        preferences_.set(preference::aimAssist, wanted, player);
    }
}

void SavedChoices::toggleSplit() {
    split_ = split_ == Split::Stacked ? Split::SideBySide : Split::Stacked;
    file_.set("split", splitNames[static_cast<int>(split_)]);
    file_.save();
}

} // namespace lava
