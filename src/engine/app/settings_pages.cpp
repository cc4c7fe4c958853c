// What is on each page of the settings menu.

#include "engine/app/settings_menu.h"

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
                                         "gamepad", "buttons", "data", "capture", "wizard"});
    return names[static_cast<int>(page)];
}

ListPage SettingsMenu::build() {
    ListPage list{.heading = say(concat("settings.", nameOf(page_))), .note = note_};
    const auto report = [this](const std::function<std::string()>& job) {
        return [this, &job](int) { note_ = job(); };
    };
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
        addSettings(list, Setting::Page::Player);
        break;
    case Page::Picture:
        if (parts_.window.canFullscreen()) {
            list.rows.push_back(
                {say("settings.fullscreen"), say(parts_.window.fullscreen() ? "choice.on" : "choice.off"),
                 [this](int) { parts_.window.setFullscreen(!parts_.window.fullscreen()); }, true});
        }
        addSettings(list, Setting::Page::Picture);
        break;
    case Page::Sound:
        addSettings(list, Setting::Page::Sound);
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
        list.rows = {{say("settings.export"), "", report(parts_.exportSave)},
                     {say("settings.import"), "", report(parts_.importSave)}};
        list.note = note_.empty() ? say("settings.data.about") : note_;
        break;
    case Page::Capture:
        list.heading = nameOf(action_);
        list.note = say(capturedFrom_ == Page::Buttons ? "settings.press_button" : "settings.press_key",
                        {wholeSeconds(captureSeconds_)});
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

void SettingsMenu::addSettings(ListPage& list, Setting::Page page) {
    for (const Setting& setting : parts_.preferences.settings()) {
        if (setting.page != page) {
            continue;
        }
        const int value = parts_.preferences.get(setting.name, player_);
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
    if (std::ranges::count(parts_.preferences.settings(), Setting::Page::Player, &Setting::page) > 0) {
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
    addSettings(list, Setting::Page::Main);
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
                                 capturedFrom_ = page_;
                                 captureSeconds_ = secondsToCapture;
                                 turnTo(Page::Capture);
                             }});
    }
    list.rows.push_back({say("settings.reset"), "", [this, forPad](int) {
                             parts_.preferences.rebind([forPad](Bindings& bindings) {
                                 forPad ? bindings.resetButtons() : bindings.resetKeys();
                             });
                             note_.clear();
                         }});
}

void SettingsMenu::addGamepad(ListPage& list) {
    addLink(list, Page::Buttons);
    addSettings(list, Setting::Page::Gamepad);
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
    list.rows.push_back({say("settings.wizard"), "", [this, device = pad->device()](int) {
                             pad_ = device;
                             wizard_ = {};
                             turnTo(Page::Wizard);
                         }});
    list.note = note_.empty() ? std::string(pad->raw().name) : note_;
}

// Automatic, then each known layout. One from the wizard is shown, but is not among those that can be stepped
// to.
void SettingsMenu::addLayout(ListPage& list, const Pad& pad) {
    constexpr auto count = static_cast<int>(padLayoutNames.size());
    const std::string model = modelOf(pad.raw());
    const std::optional<PadLayout> chosen = parts_.preferences.layoutOf(model);
    int known = count - 1;
    while (known >= 0 && chosen != knownPadLayout(known)) {
        known -= 1;
    }
    const auto title = [this](int index) { return say(concat("layout.", padLayoutNames[index])); };
    list.rows.push_back({say("settings.layout"),
                         known >= 0 ? title(known)
                         : chosen   ? say("layout.own")
                                    : say("layout.detected", {title(detectPadLayout(pad.raw()))}),
                         [this, model, known](int step) {
                             const int next = (known + step + count + 2) % (count + 1) - 1;
                             parts_.preferences.setLayout(
                                 model, next < 0 ? std::nullopt : std::optional(knownPadLayout(next)));
                         },
                         true});
}

} // namespace kiln
