#include "engine/app/preferences.h"

#include "engine/app/texts.h"

namespace kiln {
namespace {

using Page = Setting::Page;

constexpr int preferencesVersion = 1;
constexpr int mostPadChoices = 16;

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
    };
    all.insert(all.end(), gameSettings.begin(), gameSettings.end());
    return all;
}

/// The number of a key or a button that may be bound.
template <class Control>
Result<Control> parseControl(std::string_view text) {
    const Result<std::int64_t> number = parseInteger(text, 0, keyCount - 1);
    if (!number || !isBindable(static_cast<Control>(*number))) {
        return Error{concat("'", text, "' is not the number of a key or a button that can be bound")};
    }
    return static_cast<Control>(*number);
}

Result<std::pair<std::string, PadLayout>> parsePadChoice(std::string_view text) {
    const std::string_view model = text.substr(0, text.find(' '));
    if (model.empty()) {
        return std::pair<std::string, PadLayout>();
    }
    const Result<PadLayout> layout = PadLayout::parse(text.substr(model.size()));
    if (!layout) {
        return layout.error();
    }
    return std::pair(std::string(model), *layout);
}

} // namespace

Setting Setting::toggle(std::string_view name, Page page, bool initial, bool moves) {
    return {.name = name, .page = page, .choices = switchWords, .initial = initial ? 1 : 0, .moves = moves};
}

Preferences::Preferences(Storage& storage, const Log& log, const Options& options, bool reducedMotion,
                         std::span<const Setting> gameSettings, std::vector<Action> actions)
    : settings_(withEngineSettings(gameSettings)), bindings_(std::move(actions)),
      file_(storage, log, std::string(fileName), preferencesVersion, allKeys()),
      flaggedFrameLimit_(options.frameLimit) {
    loadSettings(reducedMotion);
    loadBindings();
    for (int slot = 1; slot <= mostPadChoices; ++slot) {
        if (PadChoice choice = file_.parsed(concat("pad ", slot), parsePadChoice, PadChoice());
            !choice.first.empty()) {
            pads_.push_back(std::move(choice));
        }
    }
    // A picture or a benchmark must come out the same whatever was last chosen.
    if (options.qualityGiven || options.lockStep()) {
        values_[placeOf("quality", 0)] = static_cast<int>(options.quality);
    }
    if (options.overlay || options.lockStep()) {
        values_[placeOf("overlay", 0)] = options.overlay ? 1 : 0;
    }
    if (options.language) {
        values_[placeOf("language", 0)] = 1 + *options.language;
    }
}

void Preferences::loadSettings(bool reducedMotion) {
    for (const Setting& setting : settings_) {
        const int initial = setting.moves && reducedMotion ? 0 : setting.initial;
        for (int player = 0; player < players; ++player) {
            const std::string key = keyOf(static_cast<int>(values_.size()));
            values_.push_back(player > 0 && setting.page != Page::Player ? initial
                              : setting.choices.empty()
                                  ? file_.integer(key, setting.range.x, setting.range.y, initial)
                                  : file_.choice(key, setting.choices, initial));
        }
    }
}

// Through `bind`, so that no file can give one key to two actions.
void Preferences::loadBindings() {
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

void Preferences::keepBindings() {
    for (const Action& action : bindings_.actions()) {
        if (!action.keys.empty()) {
            file_.set(concat("key ", action.name), std::to_string(static_cast<int>(action.keys.front())));
        }
        if (!action.buttons.empty()) {
            file_.set(concat("button ", action.name),
                      std::to_string(static_cast<int>(action.buttons.front())));
        }
    }
    file_.save();
}

int Preferences::placeOf(std::string_view name, int player) const {
    const auto setting = std::ranges::find(settings_, name, &Setting::name);
    KILN_ASSERT(setting != settings_.end());
    return static_cast<int>(setting - settings_.begin()) * players +
           (setting->page == Page::Player ? player : 0);
}

std::string Preferences::keyOf(int place) const {
    const Setting& setting = settings_[place / players];
    return setting.page == Page::Player ? concat(setting.name, " ", place % players + 1)
                                        : std::string(setting.name);
}

std::vector<std::string> Preferences::allKeys() const {
    std::vector<std::string> keys(settings_.size() * players);
    std::ranges::generate(keys, [this, place = 0]() mutable { return keyOf(place++); });
    for (const Action& action : bindings_.actions()) {
        keys.insert(keys.end(), {concat("key ", action.name), concat("button ", action.name)});
    }
    for (int slot = 1; slot <= mostPadChoices; ++slot) {
        keys.push_back(concat("pad ", slot));
    }
    return keys;
}

void Preferences::set(std::string_view name, int value, int player) {
    const int place = placeOf(name, player);
    const Setting& setting = settings_[place / players];
    values_[place] = value;
    flaggedFrameLimit_ = name == "frame limit" ? std::nullopt : flaggedFrameLimit_;
    file_.set(keyOf(place),
              setting.choices.empty() ? std::to_string(value) : std::string(setting.choices[value]));
    file_.save();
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
    const auto found = std::ranges::find(pads_, model, &PadChoice::first);
    return found == pads_.end() ? std::nullopt : std::optional(found->second);
}

void Preferences::setLayout(const std::string& model, const std::optional<PadLayout>& layout) {
    const auto used = static_cast<int>(pads_.size());
    std::erase_if(pads_, [&model](const PadChoice& choice) { return choice.first == model; });
    if (layout) {
        pads_.emplace(pads_.begin(), model, *layout);
    }
    for (int slot = 0; slot < std::min(std::max(used, static_cast<int>(pads_.size())), mostPadChoices);
         ++slot) {
        file_.set(concat("pad ", slot + 1), slot < std::ssize(pads_)
                                                ? concat(pads_[slot].first, " ", pads_[slot].second.format())
                                                : "");
    }
    file_.save();
}

} // namespace kiln
