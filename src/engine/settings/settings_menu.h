#pragma once

#include "engine/input/pad_mapper.h"
#include "engine/input/pad_wizard.h"
#include "engine/settings/confirmation.h"
#include "engine/settings/preferences.h"
#include "engine/ui/prompts.h"

namespace kiln {

/// The settings, the bindings, the pad wizard and the saved data, over whatever the game is showing.
/// While it is open the game gets no input.
class SettingsMenu {
public:
    struct Parts {
        Preferences& preferences;
        const Texts& texts;
        const Prompts& prompts;
        Input& input;
        PadMapper& mapper;
        Window& window;
        const MenuSounds& sounds;
        Confirmation& confirmation;
        /// Returns where the file is.
        std::function<Result<std::string>()> exportSave;
        std::function<void()> importSave;
        std::function<void()> openOwnTab;
    };

    SettingsMenu(Parts parts, const Skin& skin) : parts_(std::move(parts)), skin_(skin) {}

    void open() { turnTo(Page::Main); }
    /// For a pad that fits no layout: one more press begins the wizard.
    void offerWizard(DeviceId pad);
    bool isOpen() const { return page_ != Page::Closed; }
    /// It has rows that a browser obeys only inside a press.
    bool wantsGestures() const { return page_ == Page::Data; }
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
        Offer,
        Wizard
    };

    // settings_menu.cpp
    void turnTo(Page page);
    void goBack();
    void operate(const MenuInput& input);
    void capture(float seconds);
    template <class Control>
    void bind(Control control);
    void awaitStranger(float seconds);
    void beginWizard(DeviceId pad);
    void runWizard(float seconds);
    const Pad* chosenPad() const;
    std::string say(std::string_view key, std::initializer_list<std::string_view> arguments = {}) const;
    std::string nameOf(int action) const;

    // settings_pages.cpp
    ListPage build();
    void addLink(ListPage& list, Page page);
    void addSettings(ListPage& list, Preference::Page page);
    void addMain(ListPage& list);
    void addBindings(ListPage& list);
    void addData(ListPage& list);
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
    /// The device that chose the last row.
    DeviceId chooser_;

    /// The page that a capture, an offer or the wizard goes back to.
    Page cameFrom_ = Page::Keys;
    /// What a key or a button is being captured for.
    int action_ = 0;
    /// Of a capture or an offer.
    float secondsLeft_ = 0;
    /// The pad of an offer: the buttons that are down, and how long ago the last one went down.
    std::bitset<RawPad::maxButtons> rawButtons_;
    float secondsAtRest_ = 0;
    PadWizard wizard_;
};

} // namespace kiln
