#pragma once

#include "lava/sim/event.h"
#include "lava/sim/state.h"
#include "lava/view/scenery.h"

namespace lava {

/// A golem as it is drawn: between two ticks, and looking where its player is looking this instant.
struct Stance {
    glm::vec3 position{};
    glm::vec3 velocity{};
    float yaw = 0;
    float pitch = 0;
    bool grounded = true;
    bool staggered = false;
};

/// Animates one golem's floating parts. Its actions kick springs, which settle back by themselves.
class GolemRig {
public:
    /// For events whose seat is this golem's.
    void react(const Event& event);
    /// Returns true when a foot comes down.
    bool advance(const Stance& stance, float seconds);

    /// Where its player's camera is.
    kiln::Transform eye(const Stance& stance) const;
    GolemPoses pose(const Stance& stance, int seat, bool champion) const;

private:
    template <class T>
    struct Spring {
        T value{};
        T speed{};

        void advance(T rest, float stiffness, float seconds);
    };

    kiln::Transform footOf(int side) const;

    // In the golem's own frame.
    Spring<glm::vec3> drift_;
    std::array<Spring<float>, 2> punch_;
    Spring<float> crouch_;
    Spring<float> recoil_;
    Spring<float> airborne_;
    float stride_ = 0;
    float flash_ = 0;
    float seconds_ = 0;
};

} // namespace lava
