#pragma once

#include "engine/app/saved_file.h"
#include "lava/match/party.h"
#include "lava/view/split_screen.h"

namespace lava {

/// The choices that are kept from one visit to the next; the format is in docs/formats.md.
class Settings {
public:
    Settings(kiln::Storage& storage, const kiln::Log& log);

    /// The lobby's choices.
    void applyTo(Party& party) const;
    void keep(const Party& party);

    bool aimAssist() const { return aimAssist_; }
    void toggleAimAssist();
    Split split() const { return split_; }
    void toggleSplit();

private:
    kiln::SavedFile file_;
    bool aimAssist_;
    Split split_;
};

} // namespace lava
