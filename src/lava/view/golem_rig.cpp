#include "lava/view/golem_rig.h"

#include "lava/view/cast.h"

namespace lava {
namespace {

using kiln::facing;
using kiln::Transform;

constexpr int leftSide = 0;
constexpr int rightSide = 1;
// In metres.
constexpr float strideLength = 4.6F;
// In m/s: the speed at which the walk cycle is at its fullest.
constexpr float fullPace = 8;
// The hands in a player's own view are small and near, so that they never reach into a wall.
constexpr float ownHandScale = 0.3F;

constexpr float signOf(int side) {
    return side == leftSide ? -1 : 1;
}

} // namespace

template <class T>
void GolemRig::Spring<T>::advance(T rest, float stiffness, float seconds) {
    // A little under critical damping, for some overshoot; in steps short enough to stay stable.
    constexpr float longestStep = 1.0F / 120;
    const float damping = 1.3F * std::sqrt(stiffness);
    const int steps = static_cast<int>(seconds / longestStep) + 1;
    const float step = seconds / static_cast<float>(steps);
    for (int count = 0; count < steps; ++count) {
        speed += ((rest - value) * stiffness - speed * damping) * step;
        value += speed * step;
    }
}

void GolemRig::react(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Threw:
        punch_[rightSide].speed += 26;
        break;
    case Event::Kind::Shoved:
        punch_[leftSide].speed += 34;
        punch_[rightSide].speed += 34;
        break;
    case Event::Kind::Landed:
        crouch_.speed += std::min(event.amount, 14.0F) * 0.45F;
        break;
    case Event::Kind::Hit:
        flash_ = event.amount;
        recoil_.speed += 14 * event.amount;
        break;
    default:
        break;
    }
}

bool GolemRig::advance(const Stance& stance, float seconds) {
    const glm::vec3 pace = glm::conjugate(facing(stance.yaw)) * stance.velocity / fullPace;
    drift_.advance(kiln::limitLength(pace, 1.3F), 160, seconds);
    for (Spring<float>& hand : punch_) {
        hand.advance(0, 170, seconds);
    }
    crouch_.advance(0, 200, seconds);
    recoil_.advance(stance.staggered ? 0.6F : 0, 90, seconds);
    airborne_.advance(stance.grounded ? 0 : 1, 220, seconds);
    flash_ = std::max(0.0F, flash_ - seconds * 5);
    seconds_ = std::fmod(seconds_ + seconds, 100 * kiln::tau);

    const float before = stride_;
    stride_ += stance.grounded ? glm::length(flat(stance.velocity)) * seconds / strideLength : 0;
    const bool stepped = std::floor(stride_ * 2) != std::floor(before * 2);
    stride_ = glm::fract(stride_);
    return stepped;
}

Transform GolemRig::eye(const Stance& stance) const {
    // Only roll and height are shaken, so the crosshair still tells the truth.
    return {stance.position + up * (eyeHeight - crouch_.value * 0.6F),
            facing(stance.yaw, stance.pitch, recoil_.value * 0.06F)};
}

GolemPoses GolemRig::pose(const Stance& stance, int seat, bool champion) const {
    const Transform root{stance.position, facing(stance.yaw)};
    const float effort = std::min(1.0F, glm::length(flat(drift_.value))) * (1 - airborne_.value);
    const float swing = std::sin(stride_ * kiln::tau) * effort;
    const float breath = std::sin(seconds_ * 2 + static_cast<float>(seat) * 1.7F);
    const float bob = std::abs(swing) * 0.1F + breath * 0.03F - crouch_.value;
    const float twist = (punch_[rightSide].value - punch_[leftSide].value) * 0.5F;
    const float lean = drift_.value.z * 0.2F + recoil_.value * 0.6F;

    GolemPoses poses;
    poses.body.fill({.tint = glm::mix(cast[seat].color, glm::vec4(1), flash_), .flash = flash_ * 0.8F});
    poses.ownHands.fill({.tint = cast[seat].color});
    const auto place = [&](int part, const Transform& local) {
        poses.body[part].transform = root.place(local);
    };

    place(GolemPoses::Torso,
          {{0, 1.1F + bob, 0}, facing(swing * 0.15F + twist, lean, drift_.value.x * -0.15F)});
    place(GolemPoses::Head, {{drift_.value.x * 0.12F, 1.92F + bob * 1.25F, lean * 0.8F - 0.1F},
                             facing(0, stance.pitch * 0.6F + recoil_.value * 0.5F)});
    place(GolemPoses::Crown, {{0, cast[seat].height + 0.1F + bob * 1.5F, -0.1F},
                              facing(seconds_),
                              glm::vec3(champion ? 1.2F : 0)});
    for (const int side : {leftSide, rightSide}) {
        const float sign = signOf(side);
        const float punch = punch_[side].value;
        const float cheer = champion ? 1.3F + 0.25F * std::sin(seconds_ * 7 + sign)
                                     : airborne_.value * 0.55F + recoil_.value * 0.4F;
        const glm::vec3 rest(sign * (1.08F + cheer * 0.15F), 0.9F + bob * 0.6F + cheer,
                             -0.2F + sign * swing * 0.5F);
        const glm::vec3 outstretched = glm::vec3(sign * 0.45F, 1.6F, 0) + aimOf(0, stance.pitch) * 1.5F;
        place(GolemPoses::LeftHand + side, {glm::mix(rest, outstretched, punch),
                                            facing(0, punch * stance.pitch + cheer * 0.9F, sign * -0.5F)});
        place(GolemPoses::LeftFoot + side, footOf(side));

        const glm::vec3 held(sign * (0.78F - punch * 0.3F) - drift_.value.x * 0.06F,
                             -0.62F + punch * 0.26F + sign * swing * 0.035F + breath * 0.008F -
                                 drift_.value.y * 0.06F + cheer * 0.1F,
                             -1.15F - punch * 0.7F);
        poses.ownHands[side].transform = eye(stance).place(
            {held * ownHandScale, facing(sign * 0.1F, 0.38F, sign * -0.1F), glm::vec3(ownHandScale * 0.62F)});
    }
    return poses;
}

// Each foot goes round an ellipse that lies along the way the golem is travelling.
Transform GolemRig::footOf(int side) const {
    const float angle = stride_ * kiln::tau + (side == leftSide ? 0 : kiln::pi);
    const glm::vec2 travel = kiln::limitLength(flat(drift_.value), 1) * (1 - airborne_.value);
    const float lift = std::max(0.0F, std::sin(angle)) * glm::length(travel);
    const glm::vec2 spot = glm::vec2(signOf(side) * 0.42F, 0) - travel * (std::cos(angle) * 0.62F);
    return {raised(spot, lift * 0.35F + airborne_.value * 0.12F),
            facing(signOf(side) * -0.15F, -lift * 0.4F - airborne_.value * 0.5F)};
}

} // namespace lava
