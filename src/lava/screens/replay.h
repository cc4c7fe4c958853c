#pragma once

#include "lava/match/recording.h"
#include "lava/screens/screen.h"

namespace lava {

/// Shows a knock-out again in slow motion. While it lives it has the world view, and the match waits.
class Replay {
public:
    Replay(Context& context, const Recording& recording, const Highlight& highlight);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay();

    void animate(float seconds);
    void draw() const;

    bool finished() const { return tick_ >= highlight_.lastTick; }
    float secondsShown() const { return secondsShown_; }

private:
    void showTick(int tick);
    glm::vec3 chooseViewpoint() const;

    Context& context_;
    const Recording& recording_;
    Highlight highlight_;
    /// It is never stepped, only put into the recorded states.
    Simulation stage_;
    int tick_ = 0;
    float blend_ = 0;
    float secondsShown_ = 0;
    glm::vec3 viewpoint_{};
    glm::vec3 focus_{};
};

} // namespace lava
