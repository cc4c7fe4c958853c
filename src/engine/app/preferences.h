#pragma once

#include "engine/app/options.h"
#include "engine/app/saved_file.h"
#include "engine/input/bindings.h"
#include "engine/input/pad_layout.h"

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

/// The player's settings, bindings and pad layouts, kept in preferences.txt; see docs/formats.md.
class Preferences {
public:
    static constexpr std::string_view fileName = "preferences.txt";
    /// Each has their own value of the settings on the player's page.
    static constexpr int players = 4;

    /// A flag that was given counts in place of the saved value until the player changes that.
    Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                std::span<const Setting> gameSettings, std::vector<Action> actions);

    std::span<const Setting> settings() const { return settings_; }
    int get(std::string_view name, int player = 0) const { return values_[placeOf(name, player)]; }
    bool isOn(std::string_view name, int player = 0) const { return get(name, player) != 0; }
    void set(std::string_view name, int value, int player = 0);
    /// Whether the player has ever set it.
    bool isSet(std::string_view name, int player = 0) const {
        return file_.has(keyOf(placeOf(name, player)));
    }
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
        change(bindings_);
        keepBindings();
    }

    /// `model` is as modelOf gives it. Without a layout, the pad's is detected.
    std::optional<PadLayout> layoutOf(const std::string& model) const;
    void setLayout(const std::string& model, const std::optional<PadLayout>& layout);

    /// Writes the file as it is, which shows at once whether anything can be kept.
    void touch() { file_.rewrite(); }

private:
    using PadChoice = std::pair<std::string, PadLayout>;

    int placeOf(std::string_view name, int player) const;
    std::string keyOf(int place) const;
    std::vector<std::string> allKeys() const;
    void loadSettings(bool reducedMotion);
    void loadBindings();
    void keepBindings();

    std::vector<Setting> settings_;
    Bindings bindings_;
    SavedFile file_;
    /// `players` for each setting.
    std::vector<int> values_;
    /// The one that was set last comes first.
    std::vector<PadChoice> pads_;
    std::optional<int> flaggedFrameLimit_;
    Quality adapted_ = Quality::Medium;
};

} // namespace kiln
