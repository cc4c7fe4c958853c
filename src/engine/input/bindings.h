#pragma once

#include "engine/core/result.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/key.h"

#include <string>
#include <vector>

namespace kiln {

/// Something that a player does, and what does it until they choose otherwise.
struct Action {
    /// Saved with its bindings, so it must never change. Its text is `action.NAME` in the string table.
    std::string_view name;
    /// The first is the one that is shown and rebound. The others are spares, which give way in a conflict.
    std::vector<Key> keys;
    std::vector<PadButton> buttons;
    /// The middle of its touch button, from the bottom right corner, in hundredths of the shorter side.
    std::optional<glm::vec2> touch;
    /// It belongs to a second player at the same keyboard.
    bool secondPlayer = false;
};

/// Escape and P pause, Start pauses, and the browser or the system keeps Tab, Ctrl, Alt, Meta and F1 to F12.
bool isBindable(Key key);
bool isBindable(PadButton button);

/// A game's actions as they are bound now. They are named by their places in the game's list.
class Bindings {
public:
    explicit Bindings(std::vector<Action> defaults) : defaults_(defaults), actions_(std::move(defaults)) {}

    std::span<const Action> actions() const { return actions_; }
    std::span<const Action> defaults() const { return defaults_; }

    /// Makes it the action's first. An action whose first it was gets this one's old first, and is returned,
    /// so that no action is ever left without one.
    std::optional<int> bind(int action, Key key) { return bind(action, key, &Action::keys); }
    std::optional<int> bind(int action, PadButton button) { return bind(action, button, &Action::buttons); }
    /// Each first key of one player. The other's keys stay, but for one that has to be traded back.
    void resetKeys(bool secondPlayer) { reset(&Action::keys, secondPlayer); }
    void resetButtons() { reset(&Action::buttons, false); }
    /// Everything, with the spares.
    void restoreDefaults() { actions_ = defaults_; }

private:
    template <class Control>
    std::optional<int> bind(int action, Control control, std::vector<Control> Action::*list) {
        const Control old = (actions_[action].*list).front();
        std::optional<int> traded;
        for (int other = 0; other < std::ssize(actions_) && control != old; ++other) {
            std::vector<Control>& controls = actions_[other].*list;
            if (!controls.empty() && controls.front() == control) {
                controls.front() = old;
                traded = other;
            }
            std::erase(controls, control);
        }
        (actions_[action].*list).front() = control;
        return traded;
    }

    template <class List>
    void reset(List Action::*list, bool secondPlayer) {
        for (int action = 0; action < std::ssize(actions_); ++action) {
            if (const Action& usual = defaults_[action];
                usual.secondPlayer == secondPlayer && !(usual.*list).empty()) {
                bind(action, (usual.*list).front(), list);
            }
        }
    }

    std::vector<Action> defaults_;
    std::vector<Action> actions_;
};

} // namespace kiln
