#pragma once

#include "engine/input/bindings.h"
#include "engine/input/pad_layout.h"
#include "engine/save/saved_file.h"
#include "engine/settings/options.h"
#include "engine/settings/preference.h"

namespace kiln {

/// Its place in padLayoutNames; nothing for one that only the wizard could have made.
std::optional<int> findKnownPadLayout(const PadLayout& layout);

/// The player's settings, bindings and pad layouts, kept in preferences.txt; see docs/formats.md.
class Preferences {
public:
    /// Each has their own value of the settings on the player's page.
    static constexpr int players = 4;

    /// A flag that was given counts in place of the saved value until the player changes that.
    Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                std::span<const Preference> gameSettings, std::vector<Action> actions);

    SavedFormat format() const;
    /// Takes in what another copy of the game, or an import, has changed.
    void reload();

    std::span<const Preference> settings() const { return settings_; }
    /// The preference must be the engine's, or among the game's.
    int get(const Preference& preference, int player = 0) const {
        return values_[placeOf(preference, player)];
    }
    bool isOn(const Toggle& toggle, int player = 0) const { return get(toggle, player) != 0; }
    void set(const Preference& setting, int value, int player = 0);
    /// Whether the player has ever set it.
    bool isSet(const Preference& preference, int player = 0) const;
    /// To the next or the previous value. Choices go round, and numbers stop at their ends.
    void adjust(const Preference& setting, int step, int player);

    /// The player has left the quality to the engine.
    bool adaptsQuality() const { return get(preference::quality) == std::ssize(qualityNames); }
    void adaptQuality(Quality quality) { adapted_ = quality; }
    /// The one to draw with.
    Quality quality() const {
        return adaptsQuality() ? adapted_ : static_cast<Quality>(get(preference::quality));
    }
    std::optional<int> frameLimit() const;

    const Bindings& bindings() const { return bindings_; }
    /// Calls `change(bindings)` and saves what comes of it.
    template <class Change>
    void rebind(Change change) {
        // Another copy of the game may have taken the key since.
        reload();
        const Bindings before = bindings_;
        change(bindings_);
        keepBindings(before);
    }

    /// `model` is as modelOf gives it. Without a layout, the pad's is detected.
    std::optional<PadLayout> layoutOf(const std::string& model) const;
    /// The last that the wizard made, which is kept while another is chosen.
    std::optional<PadLayout> ownLayoutOf(const std::string& model) const;
    void setLayout(const std::string& model, const std::optional<PadLayout>& layout);

    /// Writes the file as it is, which shows at once whether anything can be kept.
    void touch() { file_.rewrite(); }

private:
    int placeOf(const Preference& preference, int player) const;
    void load();
    void loadBindings();
    void keepBindings(const Bindings& before);

    std::vector<Preference> settings_;
    Bindings bindings_;
    SavedFile file_;
    bool reducedMotion_;
    /// `players` for each setting.
    std::vector<int> values_;
    /// By their places among those.
    std::map<int, int> flagged_;
    std::optional<int> flaggedFrameLimit_;
    Quality adapted_ = Quality::Medium;
};

} // namespace kiln
