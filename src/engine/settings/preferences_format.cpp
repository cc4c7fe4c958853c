#include "engine/settings/preferences_format.h"

namespace kiln {
namespace {

// Version 1 has numbered slots, each holding a model and then its layout, or nothing.
void migratePreference(int /*version*/, std::string& key, std::string& value) {
    if (key.starts_with("pad ")) {
        const std::size_t modelEnd = std::min(value.find(' '), value.size());
        key = modelEnd == 0 ? "" : "layout " + toLowerCase(value.substr(0, modelEnd));
        value = std::string(trim(value.substr(modelEnd)));
    }
}

} // namespace

SavedFormat preferencesFormat(std::span<const Preference> settings, std::span<const Action> actions) {
    SavedFormat format{.name = "preferences.txt", .version = 2, .migrate = migratePreference};
    for (const Preference& setting : settings) {
        for (int player = 0; player < (setting.page == Preference::Page::Player ? Preferences::players : 1);
             ++player) {
            std::string key = settingKey(setting, player);
            format.keys.push_back(
                setting.choices.empty()
                    ? SavedKey::number(std::move(key), Merge::Latest, setting.range.x, setting.range.y)
                    : SavedKey::choice(std::move(key), setting.choices));
        }
    }
    for (const Action& action : actions) {
        format.keys.push_back(SavedKey::parsed("key " + toLowerCase(action.name), parseControl<Key>));
        format.keys.push_back(
            SavedKey::parsed("button " + toLowerCase(action.name), parseControl<PadButton>));
    }
    format.keys.push_back(SavedKey::parsed("layout *", parseLayoutChoice));
    format.keys.push_back(SavedKey::parsed("own layout *", parseLayoutChoice));
    return format;
}

std::string settingKey(const Preference& setting, int player) {
    return toLowerCase(setting.page == Preference::Page::Player ? concat(setting.name, " ", player + 1)
                                                                : std::string(setting.name));
}

Result<std::optional<PadLayout>> parseLayoutChoice(std::string_view text) {
    if (equalIgnoringCase(trim(text), detectedLayoutWord)) {
        return {};
    }
    const Result<PadLayout> layout = PadLayout::parse(text);
    return layout ? Result(std::optional(*layout)) : layout.error();
}

} // namespace kiln
