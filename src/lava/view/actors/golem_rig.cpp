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
constexpr float ownHandSize = 0.42F;
constexpr float waistHeight = 1.1F;
constexpr float hipHeight = 0.6F;

constexpr float signOf(int side) {
    return side == leftSide ? -1 : 1;
}

Transform between(const Transform& from, const Transform& to, float share) {
    return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share),
            glm::mix(from.scale, to.scale, share)};
}

/// A share of a move, made about a point at this height.
Transform about(float height, const Transform& move, float share) {
    return Transform{up * height}.place(between({}, move, share)).place({-up * height});
}

// Stone skin greys the whole golem, and the other powers light up its fists. A hit makes it glow, in its own
// colour.
GolemPoses painted(const Stance& stance, int seat, float flash) {
    const glm::vec4 skin = stance.power == Power::Skin ? glm::mix(cast[seat].color, kiln::rgb(0x9C9CA4), 0.8F)
                                                       : cast[seat].color;
    const Pose plain{.tint = glm::mix(skin, shieldColor, stance.shimmer * 0.3F),
                     .flash = std::max(flash * 0.4F, stance.shimmer * 0.45F)};
    const Pose fist = stance.power && stance.power != Power::Skin
                          ? Pose{.tint = lookOf(*stance.power).color, .glow = 0.35F}
                          : plain;
    GolemPoses poses;
    poses.body.fill(plain);
    poses.body[GolemPoses::LeftHand] = poses.body[GolemPoses::RightHand] = fist;
    poses.ownHands.fill(fist);
    return poses;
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
            .power = after.charges > 0 ? std::optional(after.power) : std::nullopt,
            .size = after.size,
            .secondsSunk = kiln::toSeconds(before.ticksFallen) + blend * kiln::tickSeconds};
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
    followCue(stance, seconds);

    const float before = stride_;
    const bool walking = stance.grounded && glm::length(flat(pace)) > 0.1F;
    stride_ += walking ? seconds * fullPace / (strideLength * stance.size) : 0;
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

void GolemRig::followCue(const Stance& stance, float seconds) {
    const Cue& cue = stance.cue;
    const float ease = 1 - std::exp(-14 * seconds);
    secondsActing_ =
        cue.act != Cue::Act::None && std::exchange(act_, cue.act) != cue.act ? 0 : secondsActing_ + seconds;
    acting_ =
        cue.act == Cue::Act::Sink ? 1 : glm::mix(acting_, cue.act == Cue::Act::None ? 0.0F : 1.0F, ease);
    const float wanted = cue.playsToCamera() ? cue.yaw - stance.yaw : 0;
    // Once it has turned it stays so, however its player looks about.
    turn_ = kiln::wrapAngle(turn_ + kiln::wrapAngle(wanted - turn_) *
                                        (cue.playsToCamera() && secondsActing_ > 0.4F ? 1 : ease));
}

Gesture GolemRig::gestureOf(const Stance& stance, VictoryPose victory) const {
    switch (act_) {
    case Cue::Act::Flail:
        return flail(seconds_);
    case Cue::Act::Sink:
        return sink(stance.secondsSunk);
    case Cue::Act::Celebrate:
        return celebrate(victory, secondsActing_);
    default:
        return reel(seconds_);
    }
}

Transform GolemRig::eye(const Stance& stance, bool shakes, bool bobs) const {
    // Only roll and height are shaken, so the crosshair still tells the truth.
    const float kick = shakes ? kick_.value : 0;
    const float bob = bobs ? 1 : 0;
    return {stance.position + up * (eyeHeight * stance.size - bob * crouch_.value * 0.6F - kick * 2),
            facing(stance.yaw, stance.pitch, bob * recoil_.value * 0.06F + kick * 0.4F)};
}

GolemPoses GolemRig::pose(const Stance& stance, int seat, const Outfit& outfit) const {
    GolemPoses poses = painted(stance, seat, flash_);
    placeLimbs(poses, stance, seat);
    perform(poses, stance, outfit.pose);
    placeHeadwear(poses, stance, seat, outfit.hat);
    return poses;
}

void GolemRig::perform(GolemPoses& poses, const Stance& stance, VictoryPose victory) const {
    const Gesture gesture = gestureOf(stance, victory);
    const Transform root{stance.position, facing(stance.yaw + turn_), glm::vec3(stance.size)};
    const Transform whole = root.place(about(waistHeight, gesture.whole, acting_));
    const Transform upper = whole.place(about(hipHeight, gesture.upper, acting_));
    const auto part = [&poses](int index) -> Transform& { return poses.body[index].transform; };

    part(GolemPoses::Torso) = upper.place(part(GolemPoses::Torso));
    Transform& head = part(GolemPoses::Head);
    head =
        upper.place(between(head, {head.position + gesture.head.position, gesture.head.rotation}, acting_));
    for (const int side : {leftSide, rightSide}) {
        Transform& hand = part(GolemPoses::LeftHand + side);
        hand = upper.place(between(hand, gesture.hands[side], acting_));
        Transform& foot = part(GolemPoses::LeftFoot + side);
        foot = whole.place(foot.place(between({}, gesture.feet[side], acting_)));
    }
}

void GolemRig::placeHeadwear(GolemPoses& poses, const Stance& stance, int seat, Hat hat) const {
    constexpr float hatHeight = 0.8F;
    const Character& character = cast[seat];
    // A hat lifts off a golem that drops, and floats on the lava for a moment after it.
    const float lift =
        kiln::progress(-stance.velocity.y, 4, 16) * (stance.cue.act == Cue::Act::Sink ? 0 : 0.6F);
    Transform& worn = poses.body[GolemPoses::Headwear].transform;
    worn = poses.body[GolemPoses::Head].transform.place(
        {up * (character.hatLine + lift), facing(0, drift_.value.z * -0.15F, drift_.value.x * 0.15F),
         glm::vec3(character.hatSize)});
    if (stance.cue.act == Cue::Act::Sink) {
        const float afloat =
            golemClearance + 0.2F - 1.4F * kiln::progress(stance.secondsSunk, 1.6F, sinkingSeconds);
        worn.position.y = std::max(worn.position.y, stance.position.y + afloat);
    }

    const float crest =
        hat == Hat::None ? character.height - golemHeight + 0.35F : character.hatLine + hatHeight;
    poses.body[GolemPoses::Crown] = {
        .transform = {poses.body[GolemPoses::Head].transform.position + up * (crest * stance.size),
                      facing(seconds_ * 2, 0.1F), glm::vec3(stance.crowned ? 1.5F * stance.size : 0)},
        .glow = 0.3F};
}

void GolemRig::placeLimbs(GolemPoses& poses, const Stance& stance, int seat) const {
    const float effort = std::min(1.0F, glm::length(flat(drift_.value))) * (1 - airborne_.value);
    const float swing = -std::cos(stride_ * kiln::tau) * effort;
    const float breath = std::sin(seconds_ * 2 + static_cast<float>(seat) * 1.7F);
    const float bob = std::abs(swing) * 0.1F + breath * 0.03F - crouch_.value;
    const float twist = (punch_[rightSide].value - punch_[leftSide].value) * 0.5F;
    const float lean = drift_.value.z * 0.2F + recoil_.value * 0.6F;

    const auto place = [&poses](int part, const Transform& local) { poses.body[part].transform = local; };

    place(GolemPoses::Torso,
          {{0, waistHeight + bob, 0}, facing(swing * 0.15F + twist, lean, drift_.value.x * -0.15F)});
    place(GolemPoses::Head, {{drift_.value.x * 0.12F, 1.92F + bob * 1.25F, lean * 0.8F - 0.1F},
                             facing(0, stance.pitch * 0.6F + recoil_.value * 0.5F)});
    for (const int side : {leftSide, rightSide}) {
        const float sign = signOf(side);
        const float punch = punch_[side].value;
        const float lifted = airborne_.value * 0.55F + recoil_.value * 0.4F + rearing_.value * 1.2F;
        const glm::vec3 rest(sign * (1.08F + lifted * 0.15F),
                             0.9F + bob * 0.6F + lifted - 3 * std::min(punch, 0.0F),
                             -0.2F + sign * swing * 0.5F);
        const glm::vec3 outstretched = glm::vec3(sign * 0.45F, 1.6F, 0) + aimOf(0, stance.pitch) * 1.5F;
        place(GolemPoses::LeftHand + side, {glm::mix(rest, outstretched, punch),
                                            facing(0, punch * stance.pitch + lifted * 0.9F, sign * -0.5F)});
        Transform foot = footOf(side);
        foot.position.y += footing_[side];
        place(GolemPoses::LeftFoot + side, foot);

        const glm::vec3 held(sign * (0.8F - punch * 0.36F) - drift_.value.x * 0.06F,
                             -0.66F + std::abs(punch) * 0.26F + sign * swing * 0.035F + breath * 0.008F -
                                 drift_.value.y * 0.06F + lifted * 0.1F,
                             -1.15F - punch * 0.7F);
        poses.ownHands[side].transform =
            eye(stance).place({held * ownHandScale, facing(sign * 0.1F, 0.38F, sign * -0.1F),
                               glm::vec3(ownHandScale * ownHandSize)});
    }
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
