#pragma once

#include "engine/app/game.h"
#include "engine/app/screen_switcher.h"

namespace kiln {

/// A game that passes each frame to its current screen. Its constructor adds the screens and opens the first.
/// The last screen outlives the derived game's members, so a screen's destructor must not use them.
class ScreenGame : public Game {
public:
    explicit ScreenGame(const Services& services) : screens_(services.media->input, services.log) {}

    void handleInput(float seconds) override {
        screen().handleInput(seconds);
        screens_.followRequests();
    }
    void tick() override {
        screen().tick();
        screens_.followRequests();
    }
    void animate(float seconds, float blend) override { screen().animate(seconds, blend); }
    void draw() override { screen().draw(); }

    void pause() override { screen().pause(); }
    bool playing() const override { return screen().playing(); }
    bool still() const override { return screen().paused(); }
    int loads() const override { return screens_.opened(); }
    bool wantsToQuit() const override { return screens_.quitting(); }
    void describe(JsonObject& status) const override {
        status.text("screen", screens_.currentName()).flag("paused", screen().paused());
    }

protected:
    Screen& screen() const { return screens_.current(); }

    ScreenSwitcher screens_;
};

} // namespace kiln
