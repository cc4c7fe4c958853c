#pragma once

#include "engine/app/game.h"

namespace kiln {

/// One match or run and nothing else, for --headless. `Play` has `tick`, `state().tick`, `over` and
/// `describe`.
template <class Play>
class HeadlessGame final : public Game {
public:
    explicit HeadlessGame(std::unique_ptr<Play> play) : play_(std::move(play)) {}

    void tick() override { play_->tick(); }
    int ticksPlayed() const override { return play_->state().tick; }
    bool over() const override { return play_->over(); }
    void describe(JsonObject& status) const override {
        status.text("screen", over() ? "results" : "play").flag("paused", false);
        play_->describe(status);
    }

private:
    std::unique_ptr<Play> play_;
};

} // namespace kiln
