#pragma once

namespace kiln {

/// A title, a lobby, the play itself: whatever has the game's frames for a while. The calls are Game's.
class Screen {
public:
    virtual ~Screen() = default;

    virtual void handleInput(float seconds) = 0;
    virtual void tick() = 0;
    virtual void animate(float /*seconds*/, float /*blend*/) {}
    virtual void draw() = 0;

    virtual void pause() {}
    virtual bool paused() const { return false; }
    virtual bool playing() const { return false; }
    /// Play is waiting for a scene that needs no input.
    virtual bool inCutscene() const { return false; }
    /// The world stands still, so the picture must not move between its last two ticks.
    virtual bool frozen() const { return paused(); }
};

} // namespace kiln
