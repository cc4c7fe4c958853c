#pragma once

#include "engine/app/options.h"
#include "engine/input/bindings.h"
#include "engine/input/pad_layout.h"
#include "engine/save/saved_file.h"

namespace kiln {

/// One row of the settings menu.
struct Setting {
    enum class Page { Player, Picture, Sound, Gamepad, Main };

    /// Saved under this, so it must never change. Its text is `setting.NAME` in the string table.
    std::string_view name;
    Page page = Page::Main;
    /// A choice is its place among these, and its text is `choice.WORD`, or else the word.
    std::span<const std::string_view> choices;
    /// Without choices: the lowest, the highest and the step, and a key of the string table to show it with.
    glm::ivec3 range{};
    std::string_view format;
    int initial = 0;
    /// It is off at first where the system asks for reduced motion.
    bool moves = false;

    static Setting toggle(std::string_view name, Page page, bool initial, bool moves = false);
};

/// Its place in padLayoutNames; nothing for one that only the wizard could have made.
std::optional<int> findKnownPadLayout(const PadLayout& layout);

/// The player's settings, bindings and pad layouts, kept in preferences.txt; see docs/formats.md.
class Preferences {
public:
    /// Each has their own value of the settings on the player's page.
    static constexpr int players = 4;

    /// A flag that was given counts in place of the saved value until the player changes that.
    Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                std::span<const Setting> gameSettings, std::vector<Action> actions);

    SavedFormat format() const;
    /// Takes in what another copy of the game, or an import, has changed.
    void reload();

    std::span<const Setting> settings() const { return settings_; }
    int get(std::string_view name, int player = 0) const { return values_[placeOf(name, player)]; }
    bool isOn(std::string_view name, int player = 0) const { return get(name, player) != 0; }
    void set(std::string_view name, int value, int player = 0);
    /// Whether the player has ever set it.
    bool isSet(std::string_view name, int player = 0) const;
    /// To the next or the previous value. Choices go round, and numbers stop at their ends.
    void adjust(const Setting& setting, int step, int player);

    /// The player has left the quality to the engine.
    bool adaptsQuality() const { return get("quality") == std::ssize(qualityNames); }
    void adaptQuality(Quality quality) { adapted_ = quality; }
    /// The one to draw with.
    Quality quality() const { return adaptsQuality() ? adapted_ : static_cast<Quality>(get("quality")); }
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
    int placeOf(std::string_view name, int player) const;
    void load();
    void loadBindings();
    void keepBindings(const Bindings& before);

    std::vector<Setting> settings_;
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
