#pragma once

#include "lava/screens/context.h"
#include "lava/view/knock_out_camera.h"
#include "lava/view/orbit_camera.h"
#include "lava/view/spectator.h"

namespace lava {

/// Shows the context's playback through one of its cameras.
class PlaybackView {
public:
    explicit PlaybackView(Context& context);

    /// To any frame, at once.
    void seek(int frame);
    /// To the next, with its sounds and effects.
    void step();
    /// Until the next seek, the camera is the one that shows this knock-out best.
    void seekKnockOut(const Event& fall, int firstFrame);

    /// Through the action camera, the free one, and then behind and inside each golem.
    void turnCamera(int step);
    std::pmr::string cameraName() const;
    /// It also chooses the free camera.
    OrbitCamera& freeCamera();
    bool isFree() const { return shot_ == Free; }

    void animate(float seconds, float blend);
    void draw() const;
    /// The points and the feed.
    void drawStandings() const;

private:
    enum Shot { Action, Free, FirstOfGolems };

    int seat() const { return seats_[(shot_ - FirstOfGolems) / 2]; }
    bool throughEyes() const { return (shot_ - FirstOfGolems) % 2 == 1; }
    View view(const kiln::Rect& screen) const;

    Context& context_;
    Playback& playback_;
    /// Those that have a golem.
    std::vector<int> seats_;
    int shot_ = Action;
    Spectator spectator_;
    OrbitCamera orbit_;
    std::optional<KnockOutCamera> knockOut_;
    /// Of the camera behind a golem, which turns more gently than the golem does.
    std::optional<float> chaseYaw_;
};

} // namespace lava
