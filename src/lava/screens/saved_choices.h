#pragma once

#include "lava/match/party.h"
#include "lava/view/split_screen.h"

namespace lava {

/// The choices that are kept from one visit to the next; the format is in docs/formats.md.
class SavedChoices {
public:
    /// Of the lobby.
    enum class Choice { Bots, Skill, Mode, Wins, Minutes, Arena, Variants };

    static kiln::SavedFormat format();

    SavedChoices(kiln::Storage& storage, const kiln::Log& log, kiln::Preferences& preferences);

    /// The lobby's choices.
    void applyTo(Party& party) const;
    void keep(const Party& party, Choice choice);
    /// Takes in what an import or another copy of the game has saved.
    void reload();

    /// For anyone. The lobby switches it for everyone at once.
    bool aimAssist() const;
    void toggleAimAssist();
    Split split() const { return split_; }
    void toggleSplit();

private:
    void load();

    kiln::SavedFile file_;
    kiln::Preferences& preferences_;
    Split split_{};
};

} // namespace lava
