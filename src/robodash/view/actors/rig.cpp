#include "robodash/view/actors/rig.h"

namespace robodash {
namespace {

// Limbs on the far side are this bright.
constexpr float farShade = 0.72F;

/// Points are in the robot's own frame: from its feet, facing right, before it leans or squashes.
class Rig {
public:
    Rig(RobotSprites& sprites, const kiln::SpriteSheet& sheet, const Robot& robot, const Carriage& carriage)
        : sprites_(sprites), sheet_(sheet), robot_(robot), design_(robot.design),
          size_(robot.design.physique), carriage_(carriage), side_(robot.aim.x < 0 ? -1.0F : 1.0F) {
        const Runner& runner = robot.runner;
        const bool climbing = runner.wall != 0;
        const float speed = climbing ? robot.gait.climbSpeed : runner.velocity.x * side_;
        const bool signalling = robot.mind.phase == Phase::Signal;
        effort_ = kiln::progress(std::abs(speed), 0, 3);
        aloft_ = !runner.grounded() && !climbing;
        travel_ = climbing ? carriage.feet.y : carriage.feet.x * side_;
        const float stretch = (aloft_ ? 0.16F * kiln::progress(std::abs(runner.velocity.y), 3, 18) : 0) -
                              0.28F * carriage.squash - (signalling ? 0.1F : 0) -
                              (runner.dashing() ? 0.16F : 0);
        stretch_ = {1 - stretch, 1 + stretch};
        lean_ = signalling ? 0.08F + 0.035F * std::sin(carriage.seconds * 60)
                           : -0.014F * std::clamp(speed, -14.0F, 20.0F);
        const float bounce = aloft_ ? 0 : 0.05F * effort_ * std::cos(2 * strideAngle());
        bob_ = {0, (rolls() ? 0 : bounce) + 0.015F * std::sin(carriage.seconds * 4 + carriage.feet.x)};
    }

    void pose() {
        arm(1);
        const glm::vec2 chest = bob_ + glm::vec2(0, size_.hip() + 0.28F * size_.torso.y);
        if (design_.pack) {
            painted({"pack.", *design_.pack}, chest + glm::vec2(-0.24F * size_.torso.x, 0.05F), 0,
                    glm::vec2(size_.torso.y));
        }
        legs();
        painted(pictureOf(design_.build.battery.base), chest, 0, size_.torso);
        head();
        arm(0);
    }

private:
    bool rolls() const {
        return design_.build.legs.base == Base::Wheel || design_.build.legs.base == Base::Jet;
    }
    float strideAngle() const { return travel_ * kiln::tau / (robot_.isPlayer() ? 2.7F : 1.4F * size_.legs); }

    void put(const kiln::Frame& frame, glm::vec2 at, float angle, glm::vec2 scale,
             glm::vec4 color = ink::white) const {
        const glm::vec2 mirror = glm::vec2(side_, 1) * carriage_.scale;
        sprites_.add({.frame = frame,
                      .position = carriage_.feet + rotated(at * stretch_, lean_) * mirror,
                      .scale = scale * mirror * (angle == 0 ? stretch_ : glm::vec2(1)),
                      .rotation = (angle + lean_) * side_,
                      .color = color * glm::vec4(glm::vec3(shade_), 1)});
    }

    void painted(const Name& name, glm::vec2 at, float angle, glm::vec2 scale) const {
        put(sheet_.frame(Name(name, ".paint")), at, angle, scale, carriage_.paint.value_or(paintOf(design_)));
        put(sheet_.frame(name), at, angle, scale);
    }

    void head() const {
        const glm::vec2 neck = bob_ * 1.4F + glm::vec2(0, size_.neck());
        const glm::vec2 scale(size_.head);
        const float tilt = 0.35F * robot_.aim.y;
        const auto on = [&](glm::vec2 offset) { return neck + rotated(offset * scale, tilt); };
        if (design_.crest) {
            painted({"crest.", *design_.crest}, on({0, 0.42F}), tilt, scale);
        }
        if (design_.behaviour == Behaviour::Fly) {
            put(sheet_.animation("rotor").at(carriage_.seconds * 3), on({0, 0.55F}), tilt, scale);
        }
        painted({"head.", design_.behaviour ? behaviourNames[static_cast<int>(*design_.behaviour)] : "hero"},
                neck, tilt, scale);
        if (robot_.isPlayer()) {
            const bool fighting = std::min(robot_.arms[0].ticksSinceUse, robot_.arms[1].ticksSinceUse) < 25;
            const std::size_t look = robot_.ticksSinceHit < 35                    ? 3
                                     : fighting || robot_.runner.dashing()        ? 2
                                     : std::fmod(carriage_.seconds, 3.1F) > 2.97F ? 1
                                                                                  : 0;
            const std::vector<kiln::Frame>& eyes = sheet_.animation("eyes").frames;
            put(eyes[look % eyes.size()], on({0.08F, 0.23F}), tilt, scale);
        }
    }

    void arm(int index) {
        if (index >= design_.armCount) {
            return;
        }
        const Arm& arm = robot_.arms[index];
        const Base base = design_.build.arms[index].base;
        const auto sinceUse = static_cast<float>(arm.ticksSinceUse);
        const bool aiming = arm.active || robot_.mind.phase == Phase::Signal;
        // At rest the two point apart, so that both can be seen.
        const float restAngle =
            (index == 0 ? -0.4F : 0.3F) +
            0.2F * effort_ * std::sin(strideAngle() + kiln::pi * static_cast<float>(index));
        const float angle = angleOf({std::abs(robot_.aim.x), robot_.aim.y}) - lean_ +
                            (aiming ? 0 : restAngle * kiln::progress(sinceUse, 30, 45));
        const float kick = 1 - kiln::progress(sinceUse, 0, 9);
        const glm::vec2 scale(size_.arms);
        const glm::vec2 along = heading(angle) * size_.arms;
        const float thrust = base == Base::Piston ? -0.2F * arm.level
                             : isGun(base)        ? -0.18F * kick
                                                  : 0.2F * kick;
        const glm::vec2 socket = index == 0 ? glm::vec2(-0.1F, 0) : glm::vec2(0.16F, 0.08F);
        const glm::vec2 shoulder =
            bob_ + socket * size_.torso + glm::vec2(0, size_.shoulder()) + along * thrust;
        shade_ = index == 0 ? 1 : 0.88F;
        if (base == Base::Saw) {
            put(sheet_.frame("saw.blade"), shoulder + along * 0.62F,
                carriage_.seconds * (arm.active ? -40.0F : -3.0F), scale * (arm.active ? 1.5F : 1));
        } else if (base == Base::Piston) {
            const glm::vec2 wrist = shoulder + along * (0.5F + 1.5F * kick);
            put(sheet_.frame("fx.solid"), (shoulder + wrist) / 2.0F, angle,
                glm::vec2(glm::distance(shoulder, wrist), 0.12F) / sheet_.frame("fx.solid").size, ink::muted);
            painted("arm.fist", wrist, angle, scale * (1 + 0.6F * kick));
        }
        painted(pictureOf(base), shoulder, angle, scale);
        shade_ = 1;
    }

    void legs() {
        const glm::vec2 hip = bob_ + glm::vec2(0, size_.hip());
        const glm::vec2 scale(size_.legs);
        switch (design_.build.legs.base) {
        case Base::Wheel:
            put(sheet_.frame("wheel.tyre"), {0, 0.3F * size_.legs}, -travel_ / 0.6F, scale);
            return painted("wheel.fork", hip, 0, scale);
        case Base::Jet: {
            const bool burning = robot_.runner.hovering || robot_.runner.jumping;
            put(sheet_.animation("flame").at(carriage_.seconds * 2), hip - glm::vec2(0, 0.3F * size_.legs), 0,
                scale * glm::vec2(burning ? 1.4F : 1, burning  ? 1.7F
                                                      : aloft_ ? 0.8F
                                                               : 0.45F));
            return painted("jet.nozzle", hip, 0, scale);
        }
        case Base::Spider:
            return spider(hip);
        default:
            for (const int leg : {1, 0}) {
                shade_ = leg == 0 ? 1 : farShade;
                design_.build.legs.base == Base::Spring ? spring(hip, leg) : strider(hip, leg);
            }
        }
    }

    /// Where a foot is in its cycle, from its place at rest. `offset` is a share of the cycle.
    glm::vec2 step(float offset, glm::vec2 swing) const {
        if (aloft_) {
            const float rising = kiln::progress(robot_.runner.velocity.y, -8, 8);
            return glm::vec2((0.25F - offset) * 2 * swing.x, 0.2F * rising - 0.06F) * size_.legs;
        }
        const float angle = strideAngle() + kiln::tau * offset;
        return glm::vec2(std::sin(angle), std::max(0.0F, std::cos(angle))) * swing * (effort_ * size_.legs);
    }

    /// Two bones from `from` to `to`, with the joint to the side that `bend` (-1 or 1) names.
    void limb(std::string_view kind, glm::vec2 from, glm::vec2 to, glm::vec2 bones, float bend) const {
        const glm::vec2 lengths = bones * size_.legs;
        const float reach = std::max(glm::distance(from, to), 0.05F);
        const float cosine =
            (reach * reach + lengths.x * lengths.x - lengths.y * lengths.y) / (2 * reach * lengths.x);
        const float upper = angleOf(to - from) + bend * std::acos(std::clamp(cosine, -1.0F, 1.0F));
        const glm::vec2 knee = from + heading(upper) * lengths.x;
        const glm::vec2 scale(size_.legs, std::min(size_.legs, 1.3F));
        painted({kind, ".shin"}, knee, angleOf(to - knee), scale);
        painted({kind, ".thigh"}, from, upper, scale);
    }

    void strider(glm::vec2 hip, int leg) const {
        const float out = leg == 0 ? -0.1F : 0.1F;
        const float footSize = std::min(size_.legs, 1.4F);
        const glm::vec2 ankle =
            glm::vec2(out, 0.1F * footSize) + step(0.5F * static_cast<float>(leg), {0.3F, 0.24F});
        limb("strider", hip + glm::vec2(out, 0), ankle, {0.28F, 0.28F}, 1);
        painted("strider.foot", ankle, aloft_ ? -0.4F : 0, glm::vec2(footSize));
    }

    void spring(glm::vec2 hip, int leg) const {
        const glm::vec2 top = hip + glm::vec2(leg == 0 ? -0.15F : 0.15F, 0) * size_.torso;
        const float trail = robot_.runner.jumping ? 0.04F * robot_.runner.velocity.y : 0;
        const glm::vec2 sole =
            glm::vec2(top.x * 1.3F, -trail) + step(0.5F * static_cast<float>(leg), {0.2F, 0.2F});
        const glm::vec2 coil = sole + glm::vec2(0, 0.1F) - top;
        put(sheet_.frame("spring.coil"), top, angleOf(coil) + kiln::pi / 2,
            {size_.legs, glm::length(coil) / 0.42F});
        painted("spring.foot", sole, 0, glm::vec2(size_.legs));
    }

    void spider(glm::vec2 hip) {
        for (const int pair : {1, 0}) {
            shade_ = pair == 0 ? 1 : farShade;
            for (const float way : {-1.0F, 1.0F}) {
                const glm::vec2 rest(way * (0.19F + (pair == 0 ? 0.58F : 0.3F) * size_.legs), 0);
                const float offset = (pair == 0) == (way < 0) ? 0 : 0.5F;
                limb("spider", hip + glm::vec2(way * 0.19F, -0.07F), rest + step(offset, {0.17F, 0.17F}),
                     {0.36F, 0.52F}, way);
            }
        }
        painted("spider.hub", hip, 0, glm::vec2(1));
    }

    RobotSprites& sprites_;
    const kiln::SpriteSheet& sheet_;
    const Robot& robot_;
    const Design& design_;
    const Physique& size_;
    const Carriage& carriage_;
    float side_;
    /// From 0, standing, to 1, under way.
    float effort_ = 0;
    bool aloft_ = false;
    /// Legs turn with the distance covered, so they need no memory.
    float travel_ = 0;
    float lean_ = 0;
    float shade_ = 1;
    glm::vec2 stretch_{1};
    glm::vec2 bob_{};
};

} // namespace

RobotSprites poseRobot(const kiln::SpriteSheet& sheet, const Robot& robot, const Carriage& carriage) {
    RobotSprites sprites;
    Rig(sprites, sheet, robot, carriage).pose();
    return sprites;
}

void drawRobot(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const Robot& robot,
               const Carriage& carriage) {
    const float flash = 1 - kiln::progress(static_cast<float>(robot.ticksSinceHit), 1, 7);
    const RobotSprites sprites = poseRobot(sheet, robot, carriage);
    for (kiln::Sprite sprite : sprites.all()) {
        batch.add(sprite);
        if (flash > 0) {
            sprite.color = kiln::faded(ink::white, 0.55F * flash);
            sprite.glow = 1;
            batch.add(sprite);
        }
    }
}

} // namespace robodash
