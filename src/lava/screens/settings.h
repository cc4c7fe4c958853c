#pragma once

#include "engine/app/saved_file.h"
#include "lava/match/party.h"
#include "lava/view/split_screen.h"

namespace lava {

/// The choices that are kept from one visit to the next; the format is in docs/formats.md.
class Settings {
public:
    static constexpr std::string_view fileName = "settings.txt";

    Settings(kiln::Storage& storage, const kiln::Log& log, kiln::Preferences& preferences);

    /// The lobby's choices.
    void applyTo(Party& party) const;
    void keep(const Party& party);

    /// For anyone. The lobby switches it for everyone at once.
    bool aimAssist() const;
    void toggleAimAssist();
    Split split() const { return split_; }
    void toggleSplit();

private:
    kiln::SavedFile file_;
    kiln::Preferences& preferences_;
    Split split_;
};

} // namespace lava
