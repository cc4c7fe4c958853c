#pragma once

#include "robodash/view/actors/guardian_rig.h"

namespace robodash {

/// Where a part hangs, in the guardian's own frame: from its feet, facing right, before it leans or squashes.
struct Mount {
    glm::vec2 at{};
    float angle = 0;

    /// A mount that this one carries.
    Mount on(glm::vec2 offset, float turn = 0) const { return {at + rotated(offset, angle), angle + turn}; }
};

/// What the five guardians share: the timing of their acts, and how they show danger, weakness and wear.
class Puppet {
public:
    Puppet(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const GuardianPose& shown);

    /// One of four values, by act. Each act eases in from the one before it, so a pose needs no memory.
    template <class Value>
    Value byAct(Value idle, Value signal, Value attack, Value rest) const {
        const std::array values = {rest, idle, signal, attack, rest};
        const auto index = static_cast<std::size_t>(pose.act);
        return values[index] + (values[index + 1] - values[index]) * eased_;
    }
    float number(float idle, float signal, float attack, float rest) const {
        return byAct(idle, signal, attack, rest);
    }
    glm::vec2 point(glm::vec2 idle, glm::vec2 signal, glm::vec2 attack, glm::vec2 rest) const {
        return byAct(idle, signal, attack, rest);
    }
    float sway(float rate, float offset = 0) const { return std::sin(pose.seconds * rate + offset); }

    /// Moves, leans and stretches all the parts that follow, and shakes them during a signal.
    void carry(glm::vec2 shift, float lean, float stretch);
    /// Draws the frame, and over it the damage of the phases so far.
    void part(std::string_view name, Mount mount, glm::vec2 scale = glm::vec2(1), float shade = 1) const;
    void effect(std::string_view name, Mount mount, glm::vec2 scale, glm::vec4 color, float glow) const;
    /// Two bones that reach for `to`, with the joint to the side that `bend` (-1 or 1) names.
    void limb(std::string_view upper, std::string_view lower, glm::vec2 from, glm::vec2 to, glm::vec2 bones,
              float bend, float shade = 1) const;
    /// A white frame, lit by the act.
    void eyes(std::string_view name, Mount mount, glm::vec2 scale = glm::vec2(1)) const;
    /// The red light in an eye that means harm.
    void glare(glm::vec2 at, float size) const;
    /// The red haze behind it during a signal, and a ring that closes in.
    void aura(glm::vec2 box) const;
    /// The weak spot, which shows only at rest.
    void core(Mount mount, float size = 1) const;
    /// The cover of a core, which swings up at rest.
    void hatch(std::string_view name, Mount mount) const;
    void smoke(glm::vec2 at, float size = 1) const;
    /// Sparks and fumes, from this phase on.
    void wound(int phase, glm::vec2 at) const;

    const GuardianPose& pose;
    /// In its own frame, as are the rest.
    const glm::vec2 aim;
    const float speed;
    /// Legs and wheels turn with the distance covered.
    const float travel;
    /// These run from 0 to 1: under way, off the floor, and the jolt with which an attack begins.
    const float effort;
    const float aloft;
    const float kick;

private:
    kiln::Sprite place(std::string_view name, Mount mount, glm::vec2 scale, glm::vec4 color) const;
    void solid(kiln::Sprite sprite) const;

    kiln::SpriteBatch& batch_;
    const kiln::SpriteSheet& sheet_;
    float eased_;
    Mount root_;
    glm::vec2 stretch_{1};
};

} // namespace robodash
