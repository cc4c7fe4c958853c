// What is on each page of the settings menu.

#include "engine/settings/settings_menu.h"

namespace kiln {
namespace {

constexpr float secondsToCapture = 6;

constexpr std::array<std::string_view, padControlCount> controlNames = {
    "south",        "east",          "west",      "north",      "left_shoulder", "right_shoulder",
    "left_trigger", "right_trigger", "back",      "start",      "left_click",    "right_click",
    "up",           "down",          "left",      "right",      "move_left",     "move_right",
    "move_up",      "move_down",     "look_left", "look_right", "look_up",       "look_down"};

std::string wholeSeconds(float seconds) {
    return std::to_string(static_cast<int>(std::ceil(seconds)));
}

} // namespace

std::string_view SettingsMenu::nameOf(Page page) {
    constexpr auto names =
        std::to_array<std::string_view>({"", "main", "player", "picture", "sound", "keys", "second_keys",
                                         "gamepad", "buttons", "data", "capture", "offer", "wizard"});
    return names[static_cast<int>(page)];
}

ListPage SettingsMenu::build() {
    ListPage list{.heading = say(concat("settings.", nameOf(page_))), .note = note_};
    switch (page_) {
    case Page::Closed:
    case Page::Main:
        addMain(list);
        break;
    case Page::Player:
        list.rows.push_back(
            {say("settings.which_player"), std::to_string(player_ + 1),
             [this](int step) { player_ = (player_ + step + Preferences::players) % Preferences::players; },
             true});
        addSettings(list, Preference::Page::Player);
        break;
    case Page::Picture:
        if (parts_.window.canFullscreen()) {
            list.rows.push_back(
                {say("settings.fullscreen"), say(parts_.window.fullscreen() ? "choice.on" : "choice.off"),
                 [this](int) { parts_.window.setFullscreen(!parts_.window.fullscreen()); }, true});
        }
        addSettings(list, Preference::Page::Picture);
        break;
    case Page::Sound:
        addSettings(list, Preference::Page::Sound);
        break;
    case Page::Keys:
    case Page::SecondKeys:
    case Page::Buttons:
        addBindings(list);
        break;
    case Page::Gamepad:
        addGamepad(list);
        break;
    case Page::Data:
        addData(list);
        break;
    case Page::Capture:
        list.heading = nameOf(action_);
        list.note = say(cameFrom_ == Page::Buttons ? "settings.press_button" : "settings.press_key",
                        {wholeSeconds(secondsLeft_)});
        break;
    case Page::Offer:
        list.note = say("settings.offer.about", {wholeSeconds(secondsLeft_)});
        break;
    case Page::Wizard:
        list.note =
            say("wizard.press",
                {say(concat("wizard.", controlNames[std::min(wizard_.control(), padControlCount - 1)])),
                 wholeSeconds(wizard_.secondsLeft())});
        list.heading =
            say("wizard.step", {std::to_string(wizard_.control() + 1), std::to_string(padControlCount)});
        break;
    }
    list.rows.push_back(
        {say(list.rows.empty() ? "settings.cancel" : "settings.back"), "", [this](int) { goBack(); }});
    return list;
}

void SettingsMenu::addLink(ListPage& list, Page page) {
    list.rows.push_back({say(concat("settings.", nameOf(page))), "", [this, page](int) { turnTo(page); }});
}

void SettingsMenu::addSettings(ListPage& list, Preference::Page page) {
    for (const Preference& setting : parts_.preferences.settings()) {
        if (setting.page != page) {
            continue;
        }
        const int value = parts_.preferences.get(setting, player_);
        const std::string word(setting.choices.empty() ? "" : setting.choices[value]);
        list.rows.push_back(
            {say(concat("setting.", setting.name)),
             word.empty()                         ? say(setting.format, {std::to_string(value)})
             : parts_.texts.has("choice." + word) ? say("choice." + word)
                                                  : word,
             [this, &setting](int step) { parts_.preferences.adjust(setting, step, player_); }, true});
    }
}

void SettingsMenu::addMain(ListPage& list) {
    if (std::ranges::count(parts_.preferences.settings(), Preference::Page::Player, &Preference::page) > 0) {
        addLink(list, Page::Player);
    }
    for (const Page page : {Page::Picture, Page::Sound, Page::Keys}) {
        addLink(list, page);
    }
    if (std::ranges::any_of(parts_.preferences.bindings().actions(), &Action::secondPlayer)) {
        addLink(list, Page::SecondKeys);
    }
    addLink(list, Page::Gamepad);
    addLink(list, Page::Data);
    addSettings(list, Preference::Page::Main);
}

void SettingsMenu::addBindings(ListPage& list) {
    const bool forPad = page_ == Page::Buttons;
    const std::span<const Action> actions = parts_.preferences.bindings().actions();
    for (int index = 0; index < std::ssize(actions); ++index) {
        const Action& action = actions[index];
        if ((forPad ? action.buttons.empty() : action.keys.empty()) ||
            action.secondPlayer != (page_ == Page::SecondKeys)) {
            continue;
        }
        const Prompts& prompts = parts_.prompts;
        list.rows.push_back({nameOf(index),
                             std::string(forPad ? prompts.button(pad_, action.buttons.front())
                                                : prompts.key(action.keys.front())),
                             [this, index](int) {
                                 action_ = index;
                                 cameFrom_ = page_;
                                 secondsLeft_ = secondsToCapture;
                                 turnTo(Page::Capture);
                             }});
    }
    const auto reset = [this, forPad, second = page_ == Page::SecondKeys] {
        parts_.preferences.rebind(
            [=](Bindings& bindings) { forPad ? bindings.resetButtons() : bindings.resetKeys(second); });
        note_.clear();
    };
    list.rows.push_back({say("settings.reset"), "",
                         [this, reset](int) { parts_.confirmation.ask("reset", chooser_, reset); }});
}

void SettingsMenu::addData(ListPage& list) {
    list.rows.push_back({say("settings.export"), "", [this](int) {
                             const Result<std::string> place = parts_.exportSave();
                             note_ =
                                 place ? say("settings.exported", {*place}) : say("settings.not_exported");
                         }});
    list.rows.push_back({say("settings.import"), "", [this](int) { parts_.importSave(); }});
    if (parts_.window.framed()) {
        list.rows.push_back({say("settings.own_tab"), "", [this](int) { parts_.openOwnTab(); }});
    }
    list.note = note_.empty() ? say("settings.data.about") : note_;
}

void SettingsMenu::addGamepad(ListPage& list) {
    addLink(list, Page::Buttons);
    addSettings(list, Preference::Page::Gamepad);
    const Pad* pad = chosenPad();
    if (pad == nullptr) {
        list.note = say("settings.no_pad");
        return;
    }
    const auto pads = parts_.input.pads();
    const auto place = static_cast<int>(pad - pads.data());
    list.rows.push_back(
        {say("settings.which_pad"), concat(place + 1, " / ", pads.size()),
         [this, pads, place](int step) { pad_ = pads[(place + step + pads.size()) % pads.size()].device(); },
         true});
    addLayout(list, *pad);
    const auto begin = [this, device = pad->device()] { beginWizard(device); };
    const bool replaces = parts_.preferences.ownLayoutOf(modelOf(pad->raw())).has_value();
    list.rows.push_back({say("settings.wizard"), "", [this, begin, replaces](int) {
                             replaces ? parts_.confirmation.ask("wizard", chooser_, begin) : begin();
                         }});
    list.note = note_.empty() ? std::string(pad->raw().name) : note_;
}

// Automatic, then each known layout, then the wizard's if it has made one.
void SettingsMenu::addLayout(ListPage& list, const Pad& pad) {
    constexpr auto ownPlace = static_cast<int>(padLayoutNames.size());
    constexpr int detectedPlace = -1;
    const std::string model = modelOf(pad.raw());
    const std::optional<PadLayout> chosen = parts_.preferences.layoutOf(model);
    const int place = chosen ? findKnownPadLayout(*chosen).value_or(ownPlace) : detectedPlace;
    const auto title = [this](int index) { return say(concat("layout.", padLayoutNames[index])); };
    const auto stepOn = [this, model, place](int step) {
        const std::optional<PadLayout> own = parts_.preferences.ownLayoutOf(model);
        const int count = ownPlace + (own ? 2 : 1);
        const int next = (place + 1 + step + count) % count - 1;
        parts_.preferences.setLayout(model, next == detectedPlace ? std::nullopt
                                            : next == ownPlace    ? own
                                                                  : knownPadLayout(next));
    };
    list.rows.push_back(
        {say("settings.layout"),
         place == ownPlace ? say("layout.own")
         : chosen          ? title(place)
                  : say("layout.detected", {title(parts_.mapper.detectedLayout(pad.device().number))}),
         stepOn, true});
}

} // namespace kiln
