#include "robodash/view/actors/guardian_puppet.h"

namespace robodash {
namespace {

constexpr glm::vec4 watchfulEye = kiln::rgb(0xFFF06A);
constexpr glm::vec4 spentEye = kiln::rgb(0x6A6088);

float easedIntoAct(const GuardianPose& pose) {
    constexpr std::array seconds = {0.25F, 0.3F, 0.12F, 0.3F};
    const float left = 1 - kiln::progress(pose.actSeconds, 0, seconds[static_cast<std::size_t>(pose.act)]);
    return 1 - left * left;
}

} // namespace

Puppet::Puppet(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const GuardianPose& shown)
    : pose(shown), aim(pose.aim * glm::vec2(pose.facing, 1)),
      speed(pose.velocity.x * static_cast<float>(pose.facing)),
      travel(pose.feet.x * static_cast<float>(pose.facing)), effort(kiln::progress(std::abs(speed), 0, 1.5F)),
      aloft(kiln::progress(pose.feet.y - pose.floor, 0.02F, 0.6F)),
      kick(pose.act == GuardianPose::Act::Attack ? 1 - kiln::progress(pose.actSeconds, 0.12F, 0.5F) : 0),
      batch_(batch), sheet_(sheet), eased_(easedIntoAct(pose)) {}

void Puppet::carry(glm::vec2 shift, float lean, float stretch) {
    root_ = {shift + glm::vec2(0.05F * sway(58), 0.015F * sway(71)) * number(0, 1, 0, 0), lean};
    stretch_ = {1 - stretch, 1 + stretch};
}

kiln::Sprite Puppet::place(std::string_view name, Mount mount, glm::vec2 scale, glm::vec4 color) const {
    const glm::vec2 mirror(pose.facing, 1);
    const glm::vec2 along = heading(mount.angle) * stretch_;
    const glm::vec2 across = heading(mount.angle + kiln::pi / 2) * stretch_;
    return {.frame = sheet_.frame(name),
            .position = pose.feet + root_.on(mount.at * stretch_).at * mirror,
            .scale = scale * mirror * glm::vec2(glm::length(along), glm::length(across)),
            .rotation = (angleOf(along) + root_.angle) * mirror.x,
            .color = color};
}

void Puppet::solid(kiln::Sprite sprite) const {
    batch_.add(sprite);
    if (pose.flash > 0) {
        sprite.color = kiln::faded(ink::white, 0.75F * pose.flash);
        sprite.glow = 1;
        batch_.add(sprite);
    }
}

void Puppet::part(std::string_view name, Mount mount, glm::vec2 scale, float shade) const {
    const glm::vec4 resting(0.76F, 0.76F, 0.88F, 1);
    const glm::vec4 heated = glm::mix(ink::white, ink::danger, 0.12F + 0.12F * sway(24));
    const glm::vec4 color = byAct(ink::white, heated, ink::white, resting) * glm::vec4(glm::vec3(shade), 1);
    solid(place(name, mount, scale, color));
    for (int phase = 1; phase <= pose.phase; ++phase) {
        if (const Name damage(name, ".", phase); sheet_.has(damage)) {
            solid(place(damage, mount, scale, color));
        }
    }
}

void Puppet::effect(std::string_view name, Mount mount, glm::vec2 scale, glm::vec4 color, float glow) const {
    if (color.a > 0) {
        kiln::Sprite sprite = place(name, mount, scale, color);
        sprite.glow = glow;
        batch_.add(sprite);
    }
}

void Puppet::limb(std::string_view upper, std::string_view lower, glm::vec2 from, glm::vec2 to,
                  glm::vec2 bones, float bend, float shade) const {
    const float reach = std::max(glm::distance(from, to), 0.05F);
    const float cosine = (reach * reach + bones.x * bones.x - bones.y * bones.y) / (2 * reach * bones.x);
    const float angle = angleOf(to - from) + bend * std::acos(std::clamp(cosine, -1.0F, 1.0F));
    const glm::vec2 joint = from + heading(angle) * bones.x;
    part(lower, {joint, angleOf(to - joint)}, {glm::distance(joint, to) / bones.y, 1}, shade);
    part(upper, {from, angle}, glm::vec2(1), shade);
}

void Puppet::eyes(std::string_view name, Mount mount, glm::vec2 scale) const {
    solid(place(name, mount, scale, byAct(watchfulEye, ink::danger, ink::danger, spentEye)));
}

void Puppet::glare(glm::vec2 at, float size) const {
    const float signal = number(0, 1, 0, 0);
    const float pulse = size * (1 + 0.2F * sway(24));
    effect("fx.glow", {at}, glm::vec2(1.2F * pulse), kiln::faded(ink::danger, number(0, 1, 0.5F, 0)), 0.5F);
    effect("fx.glint", {at}, glm::vec2(1.9F, 0.75F) * pulse * signal, kiln::faded(ink::danger, signal), 0);
    effect("fx.glint", {at}, glm::vec2(0.8F, 0.25F) * pulse * signal, kiln::faded(ink::cream, signal), 0);
}

void Puppet::aura(glm::vec2 box) const {
    const Mount middle{{0, box.y / 2}};
    const float signal = number(0, 1, 0, 0);
    const float closing = glm::fract(pose.actSeconds * 2.5F);
    effect("fx.glow", middle, (box + 2.0F) * 1.3F, kiln::faded(ink::danger, signal), 0.1F);
    effect("fx.hoop", middle, glm::vec2(glm::length(box) / 3 * (1.4F - 0.7F * closing)),
           kiln::faded(ink::danger, 0.7F * signal * std::sin(kiln::pi * closing)), 0);
}

void Puppet::core(Mount mount, float size) const {
    if (pose.act != GuardianPose::Act::Rest) {
        return;
    }
    const float ripple = glm::fract(pose.seconds * 1.6F);
    const glm::vec2 scale(size * eased_);
    effect("fx.glow", mount, scale * 1.9F, ink::good, 0.3F);
    solid(place("core", mount, scale * (1.15F + 0.07F * sway(10)), ink::white));
    effect("fx.ring", mount, scale * (0.8F + ripple), kiln::faded(ink::good, 1 - ripple * ripple), 0.3F);
}

void Puppet::hatch(std::string_view name, Mount mount) const {
    part(name, mount.on({0, 0.41F}), {1, number(1, 1, 1, -0.4F)});
}

void Puppet::smoke(glm::vec2 at, float size) const {
    const glm::vec4 color = byAct(ink::cream, ink::fire, ink::cream, ink::muted);
    for (const float offset : {0.0F, 0.33F, 0.67F}) {
        const float age = glm::fract(pose.seconds * 1.1F + offset);
        const glm::vec2 drift(-0.3F * age - 0.08F * speed, number(0.9F, 1.3F, 1.1F, 0.5F));
        effect("fx.puff", {at + drift * age, age + 6 * offset}, glm::vec2(size * (0.3F + 0.7F * age)),
               kiln::faded(color, 1 - age * age), 0);
    }
}

void Puppet::wound(int phase, glm::vec2 at) const {
    if (pose.phase < phase) {
        return;
    }
    const float clock = pose.seconds * 1.7F + 0.43F * static_cast<float>(phase);
    const float age = glm::fract(clock);
    if (pose.phase == 2) {
        effect("fx.puff", {at + glm::vec2(-0.3F, 1.1F) * age, age}, glm::vec2(0.4F + 0.7F * age),
               kiln::faded(ink::slate, 0.9F * (1 - age)), 0);
    }
    for (const float fan : {-1.1F, -0.4F, 0.3F, 1.0F}) {
        const glm::vec2 thrown =
            heading(1.6F + fan + 0.5F * std::sin(std::floor(clock) * 7 + fan * 5)) * 1.4F;
        const glm::vec2 fall(0, -0.9F * age);
        effect("fx.spark", {at + (thrown + fall) * age, angleOf(thrown + 2.0F * fall)},
               glm::vec2(1.3F * (1 - age)), watchfulEye, 0.2F);
    }
    effect("fx.glint", {at, 0.4F}, glm::vec2(0.7F * (1 - kiln::progress(age, 0, 0.3F))), ink::cream, 0.3F);
}

} // namespace robodash
