#include "lava/view/actors/golem_rig.h"

#include "engine/core/fixed_step.h"
#include "lava/sim/bodies.h"
#include "lava/view/cast.h"

namespace lava {
namespace {

using kiln::facing;
using kiln::Transform;

constexpr int leftSide = 0;
constexpr int rightSide = 1;
// At full pace, in metres and m/s. A slower golem takes shorter steps, just as often.
constexpr float strideLength = 4.2F;
constexpr float fullPace = 8;
// Of its cycle, for which a foot stays planted.
constexpr float plantedShare = 0.35F;
// The hands in a player's own view are small and near, so that they never reach into a wall.
constexpr float ownHandScale = 0.3F;

constexpr float signOf(int side) {
    return side == leftSide ? -1 : 1;
}

} // namespace

Stance Stance::between(const Golem& before, const Golem& after, float blend,
                       std::optional<glm::vec2> ownLook) {
    // A person's own look is never held back by the interpolation.
    const float lookBlend = ownLook ? 1 : blend;
    const glm::vec2 look = ownLook.value_or(glm::vec2(0));
    return {.position = glm::mix(before.position, after.position, blend),
            .velocity = after.velocity,
            .yaw = before.yaw() + kiln::wrapAngle(after.yaw() - before.yaw()) * lookBlend + look.x,
            .pitch = std::clamp(glm::mix(before.pitch(), after.pitch(), lookBlend) + look.y, -steepestPitch,
                                steepestPitch),
            .grounded = after.grounded(),
            .staggered = after.stagger > 0,
            .windingUp = after.throwCooldown > 0 &&
                         after.throwCooldown<kiln::toTicks(0.3F), .rearing = after.slamming> 0 &&
                         after.velocity.y > 0,
            .power = after.charges > 0 ? std::optional(after.power) : std::nullopt};
}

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

void GolemRig::react(const Event& event, int seat, const Stance& stance) {
    if (event.kind == Event::Kind::Blast || event.kind == Event::Kind::Slammed) {
        kick_.speed += 2.2F * kiln::progress(glm::distance(event.position, stance.position), event.radius * 3,
                                             event.radius);
    }
    if (event.seat != seat) {
        return;
    }
    switch (event.kind) {
    case Event::Kind::Threw:
        punch_[rightSide].speed += 32;
        break;
    case Event::Kind::Shoved:
    case Event::Kind::Dashed:
        punch_[leftSide].speed += 34;
        punch_[rightSide].speed += 34;
        break;
    case Event::Kind::Landed:
        crouch_.speed += std::min(event.speed, 14.0F) * 0.45F;
        break;
    case Event::Kind::Slammed:
        crouch_.speed += 10;
        break;
    case Event::Kind::Hit:
        flash_ = event.strength;
        recoil_.speed += 14 * event.strength;
        break;
    default:
        break;
    }
}

bool GolemRig::advance(const Stance& stance, const Snapshot& snapshot, float seconds) {
    const glm::vec3 pace = glm::conjugate(facing(stance.yaw)) * stance.velocity / fullPace;
    drift_.advance(kiln::limitLength(pace, 1.3F), 160, seconds);
    punch_[leftSide].advance(0, 170, seconds);
    punch_[rightSide].advance(stance.windingUp ? -0.35F : 0, 170, seconds);
    rearing_.advance(stance.rearing ? 1 : 0, 260, seconds);
    kick_.advance(0, 900, seconds);
    crouch_.advance(0, 200, seconds);
    recoil_.advance(stance.staggered ? 0.6F : 0, 90, seconds);
    airborne_.advance(stance.grounded ? 0 : 1, 220, seconds);
    flash_ = std::max(0.0F, flash_ - seconds * 5);
    seconds_ = std::fmod(seconds_ + seconds, 100 * kiln::tau);

    const float before = stride_;
    const bool walking = stance.grounded && glm::length(flat(pace)) > 0.1F;
    stride_ += walking ? seconds * fullPace / strideLength : 0;
    const bool stepped = std::floor(stride_ * 2) != std::floor(before * 2);
    stride_ = glm::fract(stride_);

    for (const int side : {leftSide, rightSide}) {
        constexpr float reach = 0.45F;
        const glm::vec3 spot = stance.position + facing(stance.yaw) * raised(flat(footOf(side).position), 0);
        const auto ground =
            stance.grounded ? snapshot.castRay(spot + up * reach, spot - up * reach) : std::nullopt;
        footing_[side] =
            glm::mix(ground ? ground->point.y - spot.y : 0, footing_[side], std::exp(-40 * seconds));
    }
    return stepped;
}

Transform GolemRig::eye(const Stance& stance, bool shakes, bool bobs) const {
    // Only roll and height are shaken, so the crosshair still tells the truth.
    const float kick = shakes ? kick_.value : 0;
    const float bob = bobs ? 1 : 0;
    return {stance.position + up * (eyeHeight - bob * crouch_.value * 0.6F - kick * 2),
            facing(stance.yaw, stance.pitch, bob * recoil_.value * 0.06F + kick * 0.4F)};
}

GolemPoses GolemRig::pose(const Stance& stance, int seat, bool champion) const {
    const Transform root{stance.position, facing(stance.yaw)};
    const float effort = std::min(1.0F, glm::length(flat(drift_.value))) * (1 - airborne_.value);
    const float swing = -std::cos(stride_ * kiln::tau) * effort;
    const float breath = std::sin(seconds_ * 2 + static_cast<float>(seat) * 1.7F);
    const float bob = std::abs(swing) * 0.1F + breath * 0.03F - crouch_.value;
    const float twist = (punch_[rightSide].value - punch_[leftSide].value) * 0.5F;
    const float lean = drift_.value.z * 0.2F + recoil_.value * 0.6F;

    // Stone skin greys the whole golem, and the other powers light up its fists.
    const glm::vec4 skin = stance.power == Power::Skin ? glm::mix(cast[seat].color, kiln::rgb(0x9C9CA4), 0.8F)
                                                       : cast[seat].color;
    const Pose plain{.tint = glm::mix(skin, glm::vec4(1), flash_), .flash = flash_ * 0.7F};
    const Pose fist = stance.power && stance.power != Power::Skin
                          ? Pose{.tint = lookOf(*stance.power).color, .glow = 0.35F}
                          : Pose{.tint = skin};
    GolemPoses poses;
    poses.body.fill(plain);
    poses.body[GolemPoses::LeftHand] = poses.body[GolemPoses::RightHand] = fist;
    poses.ownHands.fill(fist);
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
                                     : airborne_.value * 0.55F + recoil_.value * 0.4F + rearing_.value * 1.2F;
        const glm::vec3 rest(sign * (1.08F + cheer * 0.15F),
                             0.9F + bob * 0.6F + cheer - 3 * std::min(punch, 0.0F),
                             -0.2F + sign * swing * 0.5F);
        const glm::vec3 outstretched = glm::vec3(sign * 0.45F, 1.6F, 0) + aimOf(0, stance.pitch) * 1.5F;
        place(GolemPoses::LeftHand + side, {glm::mix(rest, outstretched, punch),
                                            facing(0, punch * stance.pitch + cheer * 0.9F, sign * -0.5F)});
        Transform foot = footOf(side);
        foot.position.y += footing_[side];
        place(GolemPoses::LeftFoot + side, foot);

        const glm::vec3 held(sign * (0.78F - punch * 0.3F) - drift_.value.x * 0.06F,
                             -0.62F + std::abs(punch) * 0.26F + sign * swing * 0.035F + breath * 0.008F -
                                 drift_.value.y * 0.06F + cheer * 0.1F,
                             -1.15F - punch * 0.7F);
        poses.ownHands[side].transform = eye(stance).place(
            {held * ownHandScale, facing(sign * 0.1F, 0.38F, sign * -0.1F), glm::vec3(ownHandScale * 0.62F)});
    }
    return poses;
}

// A planted foot goes back as fast as the golem goes on, and so stays where it is. It returns along half an
// ellipse that lies the way the golem is travelling.
Transform GolemRig::footOf(int side) const {
    const float phase = glm::fract(stride_ + (side == leftSide ? 0 : 0.5F));
    const float swing = kiln::progress(phase, plantedShare, 1) * kiln::pi;
    const float ahead = phase < plantedShare ? 1 - 2 * phase / plantedShare : -std::cos(swing);
    const glm::vec2 travel = kiln::limitLength(flat(drift_.value), 1) * (1 - airborne_.value);
    const float lift = std::sin(swing) * glm::length(travel);
    const glm::vec2 spot =
        glm::vec2(signOf(side) * 0.42F, 0) + travel * (ahead * strideLength * plantedShare / 2);
    return {raised(spot, lift * 0.35F + airborne_.value * 0.12F),
            facing(signOf(side) * -0.15F, lift * ahead * 0.9F - airborne_.value * 0.5F)};
}

} // namespace lava
