#include "engine/settings/preferences.h"

#include "engine/settings/preferences_format.h"
#include "engine/ui/texts.h"

namespace kiln {
namespace {

using Page = Preference::Page;

constexpr std::array<int, preference::frameLimitWords.size()> frameLimits = {0, 30, 60, 120, 144};
static_assert(preference::languageWords.size() == languageCodes.size() + 1);

std::vector<Preference> withEngineSettings(std::span<const Preference> gameSettings) {
    using namespace preference;
    std::vector<Preference> all = {language, quality, frameLimit, shake,  flashes,
                                   overlay,  music,   effects,    rumble, deadZone};
    all.insert(all.end(), gameSettings.begin(), gameSettings.end());
    return all;
}

} // namespace

std::optional<int> findKnownPadLayout(const PadLayout& layout) {
    for (int index = 0; index < std::ssize(padLayoutNames); ++index) {
        if (knownPadLayout(index) == layout) {
            return index;
        }
    }
    return std::nullopt;
}

Preferences::Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                         std::span<const Preference> gameSettings, std::vector<Action> actions)
    : settings_(withEngineSettings(gameSettings)), bindings_(std::move(actions)),
      file_(storage, log, format()), reducedMotion_(reducedMotion), flaggedFrameLimit_(options.frameLimit) {
    // A picture or a benchmark must come out the same whatever was last chosen.
    if (options.qualityGiven || options.lockStep()) {
        flagged_[placeOf(preference::quality, 0)] = static_cast<int>(options.quality);
    }
    if (options.overlay || options.lockStep()) {
        flagged_[placeOf(preference::overlay, 0)] = options.overlay ? 1 : 0;
    }
    if (options.language) {
        flagged_[placeOf(preference::language, 0)] = 1 + *options.language;
    }
    load();
}

SavedFormat Preferences::format() const {
    return preferencesFormat(settings_, bindings_.defaults());
}

void Preferences::reload() {
    file_.sync();
    load();
}

void Preferences::load() {
    values_.clear();
    for (const Preference& setting : settings_) {
        const int initial = setting.moves && reducedMotion_ ? 0 : setting.initial;
        for (int player = 0; player < players; ++player) {
            const std::string key = settingKey(setting, player);
            values_.push_back(setting.choices.empty()
                                  ? file_.integer(key, setting.range.x, setting.range.y, initial)
                                  : file_.choice(key, setting.choices, initial));
        }
    }
    for (const auto& [place, value] : flagged_) {
        values_[place] = value;
    }
    loadBindings();
}

// Through `bind`, so that no file and no merge can give one key to two actions.
void Preferences::loadBindings() {
    bindings_.restoreDefaults();
    for (int index = 0; index < std::ssize(bindings_.actions()); ++index) {
        const Action& action = bindings_.actions()[index];
        if (!action.keys.empty()) {
            bindings_.bind(index,
                           file_.parsed(concat("key ", action.name), parseControl<Key>, action.keys.front()));
        }
        if (!action.buttons.empty()) {
            bindings_.bind(index, file_.parsed(concat("button ", action.name), parseControl<PadButton>,
                                               action.buttons.front()));
        }
    }
}

// Only what has changed, which leaves the rest to whichever copy of the game changed it last.
void Preferences::keepBindings(const Bindings& before) {
    const auto keep = [this](const std::string& key, const auto& was, const auto& is) {
        if (!is.empty() && is.front() != was.front()) {
            file_.set(key, concat(static_cast<int>(is.front())));
        }
    };
    for (std::size_t index = 0; index < before.actions().size(); ++index) {
        const Action& action = bindings_.actions()[index];
        keep(concat("key ", action.name), before.actions()[index].keys, action.keys);
        keep(concat("button ", action.name), before.actions()[index].buttons, action.buttons);
    }
    reload();
}

int Preferences::placeOf(const Preference& preference, int player) const {
    const auto setting = std::ranges::find(settings_, preference.name, &Preference::name);
    KILN_ASSERT(setting != settings_.end());
    return static_cast<int>(setting - settings_.begin()) * players +
           (setting->page == Page::Player ? player : 0);
}

bool Preferences::isSet(const Preference& preference, int player) const {
    return file_.has(settingKey(preference, player));
}

void Preferences::set(const Preference& setting, int value, int player) {
    flagged_.erase(placeOf(setting, player));
    flaggedFrameLimit_ = setting.name == preference::frameLimit.name ? std::nullopt : flaggedFrameLimit_;
    file_.set(settingKey(setting, player),
              setting.choices.empty() ? std::to_string(value) : std::string(setting.choices[value]));
    reload();
}

void Preferences::adjust(const Preference& setting, int step, int player) {
    const int value = get(setting, player);
    const auto count = static_cast<int>(setting.choices.size());
    set(setting,
        count > 0 ? (value + step + count) % count
                  : std::clamp(value + step * setting.range.z, setting.range.x, setting.range.y),
        player);
}

std::optional<int> Preferences::frameLimit() const {
    const int chosen = frameLimits[get(preference::frameLimit)];
    return flaggedFrameLimit_ || chosen == 0 ? flaggedFrameLimit_ : chosen;
}

std::optional<PadLayout> Preferences::layoutOf(const std::string& model) const {
    return file_.parsed("layout " + model, parseLayoutChoice, std::optional<PadLayout>());
}

std::optional<PadLayout> Preferences::ownLayoutOf(const std::string& model) const {
    const std::optional<PadLayout> chosen = layoutOf(model);
    return chosen && !findKnownPadLayout(*chosen)
               ? chosen
               : file_.parsed("own layout " + model, parseLayoutChoice, std::optional<PadLayout>());
}

void Preferences::setLayout(const std::string& model, const std::optional<PadLayout>& layout) {
    // Another copy of the game may have made one since.
    file_.sync();
    if (const std::optional<PadLayout> own =
            layout && !findKnownPadLayout(*layout) ? layout : ownLayoutOf(model)) {
        file_.set("own layout " + model, own->format());
    }
    file_.set("layout " + model, layout ? layout->format() : std::string(detectedLayoutWord));
    reload();
}

} // namespace kiln
