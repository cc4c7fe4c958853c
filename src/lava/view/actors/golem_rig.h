#pragma once

#include "lava/sim/event.h"
#include "lava/view/actors/cue.h"
#include "lava/view/actors/gestures.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// A golem as it is drawn: between two ticks, and looking where its player is looking this instant.
struct Stance {
    glm::vec3 position{};
    glm::vec3 velocity{};
    float yaw = 0;
    float pitch = 0;
    bool grounded = true;
    bool staggered = false;
    /// Its next throw is almost ready.
    bool windingUp = false;
    /// On its way up to a ground slam.
    bool rearing = false;
    std::optional<Power> power;
    float size = 1;
    Cue cue;
    /// Since its splash.
    float secondsSunk = 0;
    bool crowned = false;
    /// From 0 to 1, while nothing can hit it.
    float shimmer = 0;

    /// `ownLook` is what a person has turned and tilted since the last tick.
    static Stance between(const Golem& before, const Golem& after, float blend,
                          std::optional<glm::vec2> ownLook);
};

/// Animates one golem's floating parts. Its actions kick springs, which settle back by themselves.
class GolemRig {
public:
    /// For every event; `seat` is this golem's.
    void react(const Event& event, int seat, const Stance& stance);
    /// The feet look for the ground in the snapshot. Returns true when one comes down.
    bool advance(const Stance& stance, const Snapshot& snapshot, float seconds);

    /// Where its player's camera is.
    kiln::Transform eye(const Stance& stance, bool shakes = true, bool bobs = true) const;
    GolemPoses pose(const Stance& stance, int seat, const Outfit& outfit = {}) const;

private:
    template <class T>
    struct Spring {
        T value{};
        T speed{};

        void advance(T rest, float stiffness, float seconds);
    };

    void followCue(const Stance& stance, float seconds);
    Gesture gestureOf(const Stance& stance, VictoryPose victory) const;
    /// In the golem's own frame, as it walks and fights.
    void placeLimbs(GolemPoses& poses, const Stance& stance, int seat) const;
    /// Bends those toward its act, and puts them in the world.
    void perform(GolemPoses& poses, const Stance& stance, VictoryPose victory) const;
    void placeHeadwear(GolemPoses& poses, const Stance& stance, int seat, Hat hat) const;
    /// In the golem's own frame, on level ground.
    kiln::Transform footOf(int side) const;

    // In the golem's own frame.
    Spring<glm::vec3> drift_;
    std::array<Spring<float>, 2> punch_;
    Spring<float> crouch_;
    Spring<float> recoil_;
    Spring<float> airborne_;
    Spring<float> rearing_;
    /// Of the camera.
    Spring<float> kick_;
    /// Of the ground under each foot, from that under the golem's middle.
    std::array<float, 2> footing_{};
    float stride_ = 0;
    float flash_ = 0;
    float seconds_ = 0;

    /// The act that it is in or coming out of, how far into it from 0 to 1, and since when.
    Cue::Act act_ = Cue::Act::None;
    float acting_ = 0;
    float secondsActing_ = 0;
    /// From where it aims to where it is shown facing, in radians.
    float turn_ = 0;
};

} // namespace lava
