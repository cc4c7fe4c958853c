#pragma once

#include "engine/input/mash_filter.h"
#include "engine/input/pad_layout.h"
#include "engine/platform/window.h"

#include <bitset>
#include <span>
#include <vector>

namespace kiln {

/// The keyboard with its mouse, or one pad.
struct DeviceId {
    /// A pad's id, or below zero for the keyboard.
    int number = -1;

    bool isKeyboard() const { return number < 0; }
    bool operator==(const DeviceId&) const = default;
};

inline constexpr DeviceId keyboardDevice{};
/// Someone who shares the keyboard, and has no mouse and no say in menus.
inline constexpr DeviceId secondKeyboardDevice{-2};

/// One finger on the screen, in pixels.
struct Touch {
    std::int64_t id = 0;
    glm::vec2 start{};
    glm::vec2 position{};
    /// These three are of this frame. A tap may begin and end in one.
    glm::vec2 motion{};
    bool began = true;
    bool ended = false;
};

/// The mouse with its left button, or a finger that is alone on the screen.
struct Pointer {
    /// In pixels.
    glm::vec2 position{};
    /// In this frame.
    glm::vec2 motion{};
    bool held = false;
};

/// What one device asks of a menu in one frame, without the presses that are being ignored.
struct MenuInput {
    DeviceId device;
    /// -1, 0 or 1 each way, with y down. It repeats while a direction is held.
    glm::ivec2 step{};
    /// The step comes from holding on, and not from a new push.
    bool repeated = false;
    bool confirm = false;
    bool back = false;
    /// Esc, P or Start.
    bool pause = false;
    /// Only the keyboard device has a pointer, which is the mouse or a finger.
    glm::vec2 pointer{};
    bool pointerMoved = false;
    bool click = false;

    /// A pad's Start, which begins things as well as pausing them.
    bool start() const { return pause && !device.isKeyboard(); }
};

/// Whether a menu answers to it.
bool worksMenus(Key key);

/// Rescales what lies outside a round dead zone, so that the stick still covers 0 to 1 without a jump.
glm::vec2 removeDeadZone(glm::vec2 stick, float deadZone);

class Pad {
public:
    DeviceId device() const { return {state_.id}; }
    bool held(PadButton button) const { return held_[static_cast<int>(button)]; }
    /// Went down in this frame.
    bool pressed(PadButton button) const { return pressed_[static_cast<int>(button)]; }
    /// The same for a menu; see Input::usePresses.
    bool freshlyPressed(PadButton button) const { return filter_.fresh(static_cast<int>(button)); }
    glm::vec2 leftStick() const { return state_.leftStick; }
    glm::vec2 rightStick() const { return state_.rightStick; }
    bool hasRightStick() const { return state_.hasRightStick; }
    /// -1, 0 or 1 each way, with y down.
    glm::vec2 directionPad() const;

    const RawPad& raw() const { return state_.raw; }
    PadFamily family() const { return family_.value_or(PadFamily::Xbox); }

    void update(const PadState& state, float seconds);

private:
    friend class Input;

    PadState state_;
    std::optional<PadFamily> family_;
    std::bitset<padButtonCount> held_;
    std::bitset<padButtonCount> pressed_;
    MashFilter<padButtonCount> filter_;
};

/// The keyboard, the mouse and the pads as they are in this frame.
class Input {
public:
    /// A frame is `beginFrame`, then any number of `handle`, then `finishFrame`.
    void beginFrame();
    void handle(const WindowEvent& event);
    void finishFrame(std::span<const PadState> states, float seconds);

    bool held(Key key) const { return held_[static_cast<int>(key)]; }
    /// Went down in this frame, even if it is up again already.
    bool pressed(Key key) const { return pressed_[static_cast<int>(key)]; }
    /// The same for a menu; see `usePresses`. A finger counts as the left mouse button.
    bool freshlyPressed(Key key) const { return keyFilter_.fresh(static_cast<int>(key)); }
    /// From WASD and the arrows: -1, 0 or 1 each way, with y down.
    glm::vec2 directionKeys() const;
    glm::vec2 mouseMotion() const { return mouseMotion_; }
    /// The notches that it has turned away from the player in this frame.
    float wheel() const { return wheel_; }
    Pointer pointer() const;

    std::span<const Touch> touches() const { return touches_; }
    /// A finger was used more recently than a key or the mouse.
    bool usingTouch() const { return usingTouch_; }
    /// As if a finger had just been used.
    void assumeTouch() { usingTouch_ = true; }

    std::span<const Pad> pads() const { return pads_; }
    /// Null for the keyboard and for a pad that is not plugged in.
    const Pad* findPad(DeviceId device) const;

    /// One for the keyboard, then one for each pad.
    std::span<const MenuInput> menuInputs() const { return menuInputs_; }

    /// One press does one thing. Call this when one has changed what the menus are: nothing else gets it, nor
    /// the second half of a double press. Steering a game is never filtered.
    void usePresses();
    /// Call this when the game has put up a menu by itself. What was being mashed does nothing there until it
    /// has rested.
    void ignoreMashing();
    bool ignoringPresses() const;
    /// This pad has no say in menus for the rest of the frame.
    void silence(DeviceId device);

private:
    /// Makes steps out of a held direction, as a held key makes letters.
    struct Repeater {
        glm::ivec2 direction{};
        float wait = 0;
        bool repeating = false;

        glm::ivec2 step(glm::vec2 held, float seconds);
    };

    void handleTouch(const WindowEvent& event);
    void updatePads(std::span<const PadState> states, float seconds);
    void filterKeys(float seconds);
    MenuInput keyboardMenuInput(float seconds);
    void clearMenuInputs();

    std::bitset<keyCount> held_;
    std::bitset<keyCount> pressed_;
    glm::vec2 mousePosition_{};
    glm::vec2 mouseMotion_{};
    glm::vec2 mouseAtFrameStart_{};
    float wheel_ = 0;
    bool mouseMoved_ = false;
    Repeater keyRepeater_;
    MashFilter<keyCount> keyFilter_;
    glm::vec2 lastClick_{};
    std::vector<Touch> touches_;
    bool usingTouch_ = false;

    std::vector<Pad> pads_;
    std::array<Repeater, maxPads> padRepeaters_;
    std::vector<MenuInput> menuInputs_;
};

} // namespace kiln
