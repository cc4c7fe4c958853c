// How the settings menu is worked. What is on its pages is in settings_pages.cpp.

#include "engine/app/settings_menu.h"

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
    // Only now, or a pad that steps through the layouts would lose its way at the first that is not its own.
    parts_.mapper.chooseAgain();
    note_.clear();
    menu_ = Menu(static_cast<int>(build().rows.size()));
    menu_.setFocus(returning ? std::min(focuses_[static_cast<int>(page)], menu_.itemCount() - 1) : 0);
}

void SettingsMenu::goBack() {
    turnTo(page_ == Page::Main                               ? Page::Closed
           : page_ == Page::Capture                          ? capturedFrom_
           : page_ == Page::Wizard || page_ == Page::Buttons ? Page::Gamepad
                                                             : Page::Main);
}

void SettingsMenu::handleInput(float seconds) {
    if (page_ == Page::Capture || page_ == Page::Wizard) {
        // Any other press may be the one that is being asked for.
        const MenuInput& keyboard = parts_.input.menuInputs().front();
        if (keyboard.back || menu_.handle({.pointer = keyboard.pointer, .click = keyboard.click}).kind ==
                                 MenuEvent::Kind::Chosen) {
            return goBack();
        }
        return page_ == Page::Capture ? capture(seconds) : runWizard(seconds);
    }
    const Page before = page_;
    for (const MenuInput& input : parts_.input.menuInputs()) {
        if (page_ == before) {
            operate(input);
        }
    }
}

void SettingsMenu::operate(const MenuInput& input) {
    const MenuEvent event = parts_.sounds.operate(menu_, input);
    if (event.kind == MenuEvent::Kind::None) {
        return;
    }
    // The pad that finds its way to the gamepad page is the one that the page is about.
    pad_ = page_ == Page::Main && !input.device.isKeyboard() ? input.device : pad_;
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
    for (int key = 0; key < keyCount && capturedFrom_ != Page::Buttons; ++key) {
        if (input.pressed(static_cast<Key>(key))) {
            return bind(static_cast<Key>(key));
        }
    }
    for (const Pad& pad : input.pads()) {
        for (int button = 0; button < padButtonCount; ++button) {
            if (pad.pressed(static_cast<PadButton>(button))) {
                return capturedFrom_ == Page::Buttons ? bind(static_cast<PadButton>(button)) : goBack();
            }
        }
    }
    if ((captureSeconds_ -= seconds) <= 0) {
        goBack();
    }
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
