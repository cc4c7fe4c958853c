#include "engine/app/preferences.h"

#include "engine/app/preferences_format.h"
#include "engine/app/texts.h"
#include "engine/input/pad_mapper.h"

namespace kiln {
namespace {

using Page = Setting::Page;

constexpr std::array<std::string_view, 2> switchWords = {"off", "on"};
constexpr std::array<std::string_view, 4> qualityWords = {"low", "medium", "high", "auto"};
constexpr std::array<std::string_view, 5> languageWords = {"auto", "en", "de", "es", "fr"};
constexpr std::array<std::string_view, 5> frameLimitWords = {"off", "30", "60", "120", "144"};
constexpr std::array<int, frameLimitWords.size()> frameLimits = {0, 30, 60, 120, 144};
static_assert(languageWords.size() == languageCodes.size() + 1);

std::vector<Setting> withEngineSettings(std::span<const Setting> gameSettings) {
    std::vector<Setting> all = {
        {.name = "language", .page = Page::Main, .choices = languageWords},
        {.name = "quality", .page = Page::Picture, .choices = qualityWords, .initial = qualityNames.size()},
        {.name = "frame limit", .page = Page::Picture, .choices = frameLimitWords},
        Setting::toggle("shake", Page::Picture, true, true),
        Setting::toggle("flashes", Page::Picture, true, true),
        Setting::toggle("overlay", Page::Picture, false),
        {.name = "music",
         .page = Page::Sound,
         .range = {0, 100, 10},
         .format = "settings.percent",
         .initial = 100},
        {.name = "effects",
         .page = Page::Sound,
         .range = {0, 100, 10},
         .format = "settings.percent",
         .initial = 100},
        Setting::toggle("rumble", Page::Gamepad, true),
        {.name = "dead zone",
         .page = Page::Gamepad,
         .range = PadMapper::deadZoneRange,
         .format = "settings.percent",
         .initial = PadMapper::defaultDeadZone},
    };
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

Setting Setting::toggle(std::string_view name, Page page, bool initial, bool moves) {
    return {.name = name, .page = page, .choices = switchWords, .initial = initial ? 1 : 0, .moves = moves};
}

Preferences::Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                         std::span<const Setting> gameSettings, std::vector<Action> actions)
    : settings_(withEngineSettings(gameSettings)), bindings_(std::move(actions)),
      file_(storage, log, format()), reducedMotion_(reducedMotion), flaggedFrameLimit_(options.frameLimit) {
    // A picture or a benchmark must come out the same whatever was last chosen.
    if (options.qualityGiven || options.lockStep()) {
        flagged_[placeOf("quality", 0)] = static_cast<int>(options.quality);
    }
    if (options.overlay || options.lockStep()) {
        flagged_[placeOf("overlay", 0)] = options.overlay ? 1 : 0;
    }
    if (options.language) {
        flagged_[placeOf("language", 0)] = 1 + *options.language;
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
    for (const Setting& setting : settings_) {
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

int Preferences::placeOf(std::string_view name, int player) const {
    const auto setting = std::ranges::find(settings_, name, &Setting::name);
    KILN_ASSERT(setting != settings_.end());
    return static_cast<int>(setting - settings_.begin()) * players +
           (setting->page == Page::Player ? player : 0);
}

bool Preferences::isSet(std::string_view name, int player) const {
    return file_.has(settingKey(settings_[placeOf(name, player) / players], player));
}

void Preferences::set(std::string_view name, int value, int player) {
    const int place = placeOf(name, player);
    const Setting& setting = settings_[place / players];
    flagged_.erase(place);
    flaggedFrameLimit_ = name == "frame limit" ? std::nullopt : flaggedFrameLimit_;
    file_.set(settingKey(setting, player),
              setting.choices.empty() ? std::to_string(value) : std::string(setting.choices[value]));
    reload();
}

void Preferences::adjust(const Setting& setting, int step, int player) {
    const int value = get(setting.name, player);
    const auto count = static_cast<int>(setting.choices.size());
    set(setting.name,
        count > 0 ? (value + step + count) % count
                  : std::clamp(value + step * setting.range.z, setting.range.x, setting.range.y),
        player);
}

std::optional<int> Preferences::frameLimit() const {
    const int chosen = frameLimits[get("frame limit")];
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
