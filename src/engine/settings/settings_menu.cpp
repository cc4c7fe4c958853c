// How the settings menu is worked. What is on its pages is in settings_pages.cpp.

#include "engine/settings/settings_menu.h"

namespace kiln {

std::string_view SettingsMenu::pageName() const {
    return nameOf(page_);
}

std::string SettingsMenu::say(std::string_view key, std::initializer_list<std::string_view> arguments) const {
    return std::string(parts_.texts.format(std::pmr::new_delete_resource(), key, arguments));
}

std::string SettingsMenu::nameOf(int action) const {
    return say(concat("action.", parts_.preferences.bindings().actions()[action].name));
}

const Pad* SettingsMenu::chosenPad() const {
    const Pad* pad = parts_.input.findPad(pad_);
    return pad != nullptr || parts_.input.pads().empty() ? pad : &parts_.input.pads().front();
}

void SettingsMenu::turnTo(Page page) {
    // A page that is returned to has its focus where it was.
    const bool returning = page < page_;
    focuses_[static_cast<int>(page_)] = menu_.focus();
    page_ = page;
    parts_.input.usePresses();
    // Only now, or a pad that steps through the layouts would lose its way at the first that is not its own.
    parts_.mapper.chooseAgain();
    note_.clear();
    menu_ = Menu(static_cast<int>(build().rows.size()));
    menu_.setFocus(returning ? std::min(focuses_[static_cast<int>(page)], menu_.itemCount() - 1) : 0);
}

void SettingsMenu::goBack() {
    turnTo(page_ == Page::Main      ? Page::Closed
           : page_ >= Page::Capture ? cameFrom_
           : page_ == Page::Buttons ? Page::Gamepad
                                    : Page::Main);
}

void SettingsMenu::handleInput(float seconds) {
    if (page_ >= Page::Capture) {
        // Any other press may be the one that is being asked for.
        const MenuInput& keyboard = parts_.input.menuInputs().front();
        if (keyboard.back || menu_.handle({.pointer = keyboard.pointer, .click = keyboard.click}).kind ==
                                 MenuEvent::Kind::Chosen) {
            return goBack();
        }
        return page_ == Page::Capture ? capture(seconds)
               : page_ == Page::Offer ? awaitStranger(seconds)
                                      : runWizard(seconds);
    }
    for (const MenuInput& input : parts_.input.menuInputs()) {
        operate(input);
    }
}

void SettingsMenu::operate(const MenuInput& input) {
    const MenuEvent event = parts_.sounds.operate(menu_, input);
    if (event.kind == MenuEvent::Kind::None) {
        return;
    }
    // The pad that finds its way to the gamepad page is the one that the page is about.
    pad_ = page_ == Page::Main && !input.device.isKeyboard() ? input.device : pad_;
    chooser_ = event.device;
    const ListPage list = build();
    if (event.kind == MenuEvent::Kind::Back) {
        goBack();
    } else if (event.kind != MenuEvent::Kind::FocusMoved && event.item < std::ssize(list.rows)) {
        list.rows[event.item].act(event.kind == MenuEvent::Kind::Adjusted ? event.step : 1);
    }
}

template <class Control>
void SettingsMenu::bind(Control control) {
    std::optional<int> traded;
    if (isBindable(control)) {
        parts_.preferences.rebind([&](Bindings& bindings) { traded = bindings.bind(action_, control); });
    }
    goBack();
    note_ = !isBindable(control) ? say("settings.reserved")
            : traded             ? say("settings.traded", {nameOf(*traded)})
                                 : "";
}

void SettingsMenu::capture(float seconds) {
    const Input& input = parts_.input;
    for (int key = 0; key < keyCount && cameFrom_ != Page::Buttons; ++key) {
        if (input.pressed(static_cast<Key>(key)) && input.freshlyPressed(static_cast<Key>(key))) {
            return bind(static_cast<Key>(key));
        }
    }
    for (const Pad& pad : input.pads()) {
        for (int button = 0; button < padButtonCount; ++button) {
            if (pad.freshlyPressed(static_cast<PadButton>(button))) {
                return cameFrom_ == Page::Buttons ? bind(static_cast<PadButton>(button)) : goBack();
            }
        }
    }
    secondsLeft_ -= seconds;
    if (secondsLeft_ <= 0) {
        goBack();
    }
}

void SettingsMenu::offerWizard(DeviceId pad) {
    constexpr float secondsToAccept = 6;
    pad_ = pad;
    cameFrom_ = page_;
    secondsLeft_ = secondsToAccept;
    secondsAtRest_ = 0;
    turnTo(Page::Offer);
}

// Nothing is known of its buttons, so any of them will do, but not one that is being mashed.
void SettingsMenu::awaitStranger(float seconds) {
    const Pad* pad = parts_.input.findPad(pad_);
    secondsLeft_ -= seconds;
    if (pad == nullptr || secondsLeft_ <= 0) {
        return goBack();
    }
    bool pressed = false;
    for (std::size_t button = 0; button < rawButtons_.size(); ++button) {
        const bool down = pad->raw().buttons[button] > 0.5F;
        pressed = pressed || (down && !rawButtons_[button]);
        rawButtons_[button] = down;
    }
    if (pressed && secondsAtRest_ >= mashingSeconds) {
        return beginWizard(pad_);
    }
    secondsAtRest_ = pressed ? 0 : secondsAtRest_ + seconds;
}

void SettingsMenu::beginWizard(DeviceId pad) {
    pad_ = pad;
    wizard_ = {};
    cameFrom_ = page_ == Page::Offer ? cameFrom_ : page_;
    turnTo(Page::Wizard);
}

void SettingsMenu::runWizard(float seconds) {
    const Pad* pad = parts_.input.findPad(pad_);
    if (pad != nullptr) {
        wizard_.update(pad->raw(), seconds);
    }
    // Without its first button a pad could not work a menu, so leaving that out is how to cancel.
    const bool abandoned = wizard_.control() > 0 && wizard_.layout().sources.front() == PadSource{};
    if (pad == nullptr || abandoned) {
        goBack();
    } else if (wizard_.finished()) {
        parts_.preferences.setLayout(modelOf(pad->raw()), wizard_.layout());
        goBack();
        note_ = say("wizard.done");
    }
}

void SettingsMenu::draw(Canvas& canvas) {
    const ListPage list = build();
    // A pad that comes or goes changes the rows.
    if (const auto count = static_cast<int>(list.rows.size()); count != menu_.itemCount()) {
        menu_ = Menu(count);
    }
    drawListPage(canvas, skin_, list, menu_);
}

} // namespace kiln
