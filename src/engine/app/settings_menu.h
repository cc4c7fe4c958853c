#pragma once

#include "engine/app/list_view.h"
#include "engine/app/menu_sounds.h"
#include "engine/app/preferences.h"
#include "engine/app/prompts.h"
#include "engine/input/pad_mapper.h"
#include "engine/input/pad_wizard.h"

namespace kiln {

/// The settings, the bindings, the pad wizard and the saved data, over whatever the game is showing.
/// While it is open the game gets no input.
class SettingsMenu {
public:
    struct Parts {
        Preferences& preferences;
        const Texts& texts;
        const Prompts& prompts;
        const Input& input;
        PadMapper& mapper;
        Window& window;
        const MenuSounds& sounds;
        /// Each returns what to tell the player.
        std::function<std::string()> exportSave;
        std::function<std::string()> importSave;
    };

    SettingsMenu(Parts parts, const Skin& skin) : parts_(std::move(parts)), skin_(skin) {}

    void open() { turnTo(Page::Main); }
    bool isOpen() const { return page_ != Page::Closed; }
    /// Shown under the page.
    void tell(std::string_view note) { note_ = note; }
    /// Empty while it is closed.
    std::string_view pageName() const;

    void handleInput(float seconds);
    void draw(Canvas& canvas);

private:
    enum class Page {
        Closed,
        Main,
        Player,
        Picture,
        Sound,
        Keys,
        SecondKeys,
        Gamepad,
        Buttons,
        Data,
        Capture,
        Wizard
    };

    // settings_menu.cpp
    void turnTo(Page page);
    void goBack();
    void operate(const MenuInput& input);
    void capture(float seconds);
    template <class Control>
    void bind(Control control);
    void runWizard(float seconds);
    const Pad* chosenPad() const;
    std::string say(std::string_view key, std::initializer_list<std::string_view> arguments = {}) const;
    std::string nameOf(int action) const;

    // settings_pages.cpp
    ListPage build();
    void addLink(ListPage& list, Page page);
    void addSettings(ListPage& list, Setting::Page page);
    void addMain(ListPage& list);
    void addBindings(ListPage& list);
    void addGamepad(ListPage& list);
    void addLayout(ListPage& list, const Pad& pad);
    static std::string_view nameOf(Page page);

    Parts parts_;
    Skin skin_;
    Page page_ = Page::Closed;
    Menu menu_{1};
    /// Where the focus was on each page, for coming back to it.
    std::array<int, static_cast<int>(Page::Wizard) + 1> focuses_{};
    std::string note_;
    int player_ = 0;
    DeviceId pad_;

    /// What a key or a button is being captured for, from which page, and for how much longer.
    int action_ = 0;
    Page capturedFrom_ = Page::Keys;
    float captureSeconds_ = 0;
    PadWizard wizard_;
};

} // namespace kiln
