#include "lava/view/actors/gestures.h"

#include "lava/sim/state.h"

#include <span>

namespace lava {
namespace {

// A fist points along -z, so this pitch raises it.
constexpr float fistUp = kiln::pi / 2;

/// Sets both hands, or both feet, from the sign of each one's side.
template <class Place>
void mirror(std::array<kiln::Transform, 2>& pair, Place place) {
    pair = {place(-1.0F), place(1.0F)};
}

/// Eases from each key to the next. A key is a time and a value.
float keyed(float time, std::initializer_list<glm::vec2> keys) {
    glm::vec2 last = *keys.begin();
    float value = last.y;
    for (const glm::vec2 key : std::span(keys).subspan(1)) {
        value += (key.y - last.y) * glm::smoothstep(last.x, key.x, time);
        last = key;
    }
    return value;
}

// It hops, and punches the air with each fist in turn.
Gesture cheer(float seconds) {
    const float beat = std::sin(seconds * 6.5F);
    const float hop = std::abs(beat);
    Gesture gesture{.whole = {up * (0.55F * hop), kiln::facing(0, 0, 0.1F * beat)},
                    .head = {{}, kiln::facing(0, 0.25F * hop)}};
    mirror(gesture.hands, [&](float side) {
        return kiln::Transform{{side * 1.2F, 2.25F + 0.55F * side * beat, -0.2F},
                               kiln::facing(0, fistUp, side * -0.6F)};
    });
    mirror(gesture.feet, [&](float side) {
        return kiln::Transform{{side * 0.15F * hop, 0.1F * hop, 0}, kiln::facing(0, -0.5F * hop)};
    });
    return gesture;
}

// It turns from side to side, and admires each fist as that swells.
Gesture flex(float seconds) {
    const float turn = keyed(glm::fract(seconds / 1.8F), {{0, -1}, {0.12F, 1}, {0.5F, 1}, {0.62F, -1}});
    const float strain = 0.02F * std::sin(seconds * 45);
    Gesture gesture{.upper = {-up * 0.12F, kiln::facing(0.3F * turn, 0.08F, 0.16F * turn), glm::vec3(1.08F)},
                    .head = {{}, kiln::facing(-0.75F * turn, 0.1F)}};
    mirror(gesture.hands, [&](float side) {
        const float shown = 0.5F + 0.5F * side * turn;
        return kiln::Transform{{side * (1.05F + 0.45F * shown), 0.85F + 1.2F * shown + strain, -0.25F},
                               kiln::facing(side * 1.4F, glm::mix(-0.7F, 1.15F, shown)),
                               glm::vec3(1 + 0.75F * shown)};
    });
    mirror(gesture.feet, [](float side) {
        return kiln::Transform{{side * 0.3F, 0, 0}, kiln::facing(side * -0.4F)};
    });
    return gesture;
}

// A pirouette of two turns, held at its end with the arms wide.
Gesture spin(float seconds) {
    const float time = glm::fract(seconds / 1.7F);
    const float whirl = std::sin(kiln::pi * kiln::progress(time, 0, 0.65F));
    Gesture gesture{
        .whole = {up * (0.6F * whirl), kiln::facing(keyed(time, {{0, 0}, {0.65F, 2 * kiln::tau}}))},
        .upper = {{}, kiln::facing(0, 0, 0.2F * (1 - whirl))}};
    mirror(gesture.hands, [&](float side) {
        return kiln::Transform{{side * (1.4F + 0.5F * whirl), 1.6F + side * 0.7F * (1 - whirl), 0},
                               kiln::facing(side * -1.5F, side * 0.7F * (1 - whirl))};
    });
    gesture.feet[0] = {{-0.3F, 0.25F, 0.1F}, kiln::facing(0.8F, -0.9F)};
    return gesture;
}

// It tosses its own head from hand to hand.
Gesture juggle(float seconds) {
    const float toss = seconds / 0.6F;
    const float way = std::fmod(toss, 2.0F) < 1 ? 1 : -1;
    const float flown = glm::fract(toss);
    const float across = way * (2 * flown - 1);
    Gesture gesture{.upper = {{}, kiln::facing(0, 0, -0.1F * across)},
                    .head = {{1.2F * across, -0.25F + 1.35F * (1 - across * across), -0.45F},
                             kiln::facing(0, 0, -way * kiln::tau * flown)}};
    mirror(gesture.hands, [&](float side) {
        const float burden = kiln::progress(side * across, 0.4F, 1);
        return kiln::Transform{{side * 1.25F, 1.45F - 0.35F * burden, -0.55F},
                               kiln::facing(0, 0.3F, side * -2.8F)};
    });
    return gesture;
}

// A flourish of the hand, and then down from the hips.
Gesture bow(float seconds) {
    const float depth = keyed(glm::fract(seconds / 2), {{0.2F, 0}, {0.4F, 1}, {0.65F, 1}, {0.9F, 0}});
    const float wave = 0.2F * std::sin(seconds * 14) * (1 - depth);
    Gesture gesture{.upper = {{0, 0, 0.2F * depth}, kiln::facing(0.25F * depth, -0.85F * depth)},
                    .head = {{}, kiln::facing(0, 0.3F * depth)}};
    gesture.hands = {{{{-1.15F - 0.5F * depth, 0.9F + 0.9F * depth, 0.5F * depth},
                       kiln::facing(1.7F * depth, 0.5F * depth)},
                      {glm::mix(glm::vec3(1.3F + wave, 2.5F, -0.2F), {0.1F, 1, -0.8F}, depth),
                       kiln::facing(1.5F * depth, fistUp * (1 - depth))}}};
    gesture.feet[1].position = glm::vec3(-0.25F, 0, 0.55F) * depth;
    return gesture;
}

} // namespace

Gesture reel(float seconds) {
    Gesture gesture;
    mirror(gesture.hands, [&](float side) {
        const float turn = seconds * 19 + side * 1.3F;
        return kiln::Transform{
            {side * (1.35F + 0.2F * std::cos(turn)), 1.85F + 0.65F * std::sin(turn), 0.45F * std::cos(turn)},
            kiln::facing(side * -1.1F, 0.5F + 0.9F * std::sin(turn))};
    });
    mirror(gesture.feet, [&](float side) {
        const float turn = seconds * 23 + side * kiln::pi / 2;
        return kiln::Transform{{side * 0.15F, 0.15F + 0.22F * std::sin(turn), 0.5F * std::cos(turn)},
                               kiln::facing(0, -0.8F * std::cos(turn))};
    });
    return gesture;
}

Gesture flail(float seconds) {
    Gesture gesture = reel(seconds);
    gesture.whole.rotation = kiln::facing(0, 0.25F, 0.45F * std::sin(seconds * 8));
    gesture.head = {up * 0.22F, kiln::facing(0.5F * std::sin(seconds * 17), -0.3F)};
    return gesture;
}

// It plunges, bobs up, and goes under. The fist stays behind to shake.
Gesture sink(float seconds) {
    const float depth = keyed(
        seconds, {{0, 0}, {0.12F, 0.9F}, {0.4F, 0.15F}, {0.6F, 0.3F}, {1.45F, 2.7F}, {sinkingSeconds, 3.6F}});
    const float fist =
        keyed(seconds,
              {{0, 1.4F}, {0.45F, 2.4F}, {0.65F, 2.3F}, {1.35F, 0.7F}, {1.6F, 0.65F}, {sinkingSeconds, -1}});
    const float shake = std::sin(seconds * 24);
    Gesture gesture = reel(seconds);
    gesture.whole.position = -up * depth;
    gesture.head.rotation = kiln::facing(0.2F * std::sin(seconds * 9), 0.35F);
    gesture.hands[1] = {{1.05F + 0.07F * shake, golemClearance + depth + fist, -0.3F},
                        kiln::facing(kiln::pi, fistUp + 0.18F * shake),
                        glm::vec3(keyed(seconds, {{0.1F, 1}, {0.45F, 1.6F}}))};
    return gesture;
}

Gesture celebrate(VictoryPose pose, float seconds) {
    constexpr std::array<Gesture (*)(float), poseNames.size()> gestures = {cheer, flex, spin, juggle, bow};
    return gestures[static_cast<int>(pose)](seconds);
}

} // namespace lava
