#pragma once

#include <array>
#include <bitset>

namespace kiln {

/// The second half of a double press comes within this many seconds.
inline constexpr float doublePressSeconds = 0.35F;
/// Whoever is still mashing a button presses it again within this many.
inline constexpr float mashingSeconds = 0.7F;

/// Keeps one device's repeated presses from a menu that has only just appeared. A button that is muted stays
/// so until it has rested.
template <std::size_t Count>
class MashFilter {
public:
    using Buttons = std::bitset<Count>;

    MashFilter() { rested_.fill(mashingSeconds); }

    /// Once a frame, with the buttons that went down in it.
    void update(const Buttons& pressed, float seconds) {
        for (std::size_t button = 0; button < Count; ++button) {
            rested_[button] += seconds;
            doubled_[button] = doubled_[button] && rested_[button] < doublePressSeconds;
            mashed_[button] = mashed_[button] && rested_[button] < mashingSeconds;
            rested_[button] = pressed[button] ? 0 : rested_[button];
        }
        fresh_ = pressed & ~doubled_ & ~mashed_;
        if (fresh_.any()) {
            movedOn();
        }
    }

    /// Went down in this frame, is not muted and has not been used.
    bool fresh(std::size_t button) const { return fresh_[button]; }
    bool muting() const { return doubled_.any() || mashed_.any(); }

    /// This frame's presses have done their one thing. Those among `guarded` are muted for a double press.
    void use(const Buttons& guarded) {
        doubled_ |= fresh_ & guarded;
        fresh_.reset();
    }

    /// Mutes those among `guarded` that have been pressed lately.
    void ignoreMashing(const Buttons& guarded) {
        for (std::size_t button = 0; button < Count; ++button) {
            mashed_[button] = guarded[button] && rested_[button] < mashingSeconds;
        }
        fresh_.reset();
    }

    /// The player has done something else, so what follows is no double press.
    void movedOn() { doubled_.reset(); }

private:
    /// Seconds since each was last pressed.
    std::array<float, Count> rested_{};
    Buttons doubled_;
    Buttons mashed_;
    Buttons fresh_;
};

} // namespace kiln
