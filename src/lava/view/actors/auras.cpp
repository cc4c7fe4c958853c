#include "lava/view/actors/auras.h"

#include "lava/view/cast.h"

namespace lava {
namespace {

// Follows the arc that the golem would fall along if it did not steer.
void addLandingMarker(Scenery& scenery, const Snapshot& snapshot, int seat, const Stance& stance) {
    constexpr float stepSeconds = 0.12F;
    glm::vec3 position = stance.position + up * 0.1F;
    glm::vec3 velocity = stance.velocity;
    const glm::vec3 pull = up * (snapshot.stage->tuning.gravity * stepSeconds);
    while (position.y > scenery.lavaLevel) {
        const glm::vec3 next = position + (velocity - pull / 2.0F) * stepSeconds;
        if (const auto hit = snapshot.castRay(position, next)) {
            scenery.sprites.push_back({hit->point + hit->normal * 0.15F, hit->normal, 0.85F * stance.size,
                                       0.45F, cast[seat].color});
            return;
        }
        position = next;
        velocity -= pull;
    }
}

/// With a white core, which shows against a background of its own colour.
void addBeam(Scenery& scenery, glm::vec3 foot, glm::vec3 along, float radius, glm::vec4 color) {
    Sprite beam{.position = foot,
                .normal = glm::normalize(along),
                .radius = radius,
                .color = kiln::faded(color, 0.7F),
                .length = glm::length(along)};
    scenery.sprites.push_back(beam);
    beam.radius *= 0.3F;
    beam.color = glm::vec4(1);
    scenery.sprites.push_back(beam);
}

/// Rings that keep rising from a foot, as wide as `size.x` and up to `size.y`.
void addRisingRings(Scenery& scenery, glm::vec3 foot, glm::vec2 size, glm::vec4 color) {
    constexpr int rings = 3;
    for (int ring = 0; ring < rings; ++ring) {
        const float risen = glm::fract(scenery.seconds + static_cast<float>(ring) / rings);
        scenery.sprites.push_back({.position = foot + up * (size.y * risen),
                                   .normal = up,
                                   .radius = size.x,
                                   .ringWidth = 0.16F,
                                   .color = kiln::faded(color, std::sin(risen * kiln::pi)),
                                   .shy = true});
    }
}

} // namespace

void addAura(Scenery& scenery, const Snapshot& snapshot, int seat, const Stance& stance) {
    const Golem& golem = snapshot.state.golems[seat];
    scenery.lights.push_back({stance.position + up * 0.7F, 3.6F * stance.size,
                              glm::vec3(cast[seat].color * cast[seat].color) * 0.9F, seat});
    for (int layer = 0; layer < golem.shield; ++layer) {
        const float turn = scenery.seconds * kiln::pi * static_cast<float>(1 - 2 * layer);
        scenery.sprites.push_back({stance.position + up * 0.9F, glm::normalize(raised(headingOf(turn), 5)),
                                   (1.6F + 0.25F * static_cast<float>(layer)) * stance.size, 0.1F,
                                   shieldColor});
    }
    if (golem.protection > 0) {
        addRisingRings(scenery, stance.position, glm::vec2(1.5F, 3) * stance.size, shieldColor);
    }
    if (!golem.grounded() && stance.cue.act != Cue::Act::Celebrate) {
        addLandingMarker(scenery, snapshot, seat, stance);
    }
}

void addCrownLight(Scenery& scenery, glm::vec3 position) {
    addBeam(scenery, position + up * 0.3F, up * 14.0F, 0.7F, crownColor);
    scenery.sprites.push_back(
        {.position = position, .radius = 1.8F, .color = kiln::faded(crownColor, 0.55F), .shy = true});
}

// It shines downward too, since it may hang in the air.
void addBeacon(Scenery& scenery, glm::vec3 foot) {
    addBeam(scenery, foot - up * 0.5F, up * 24.0F, 1.4F, beaconColor);
    addBeam(scenery, foot + up * 0.5F, up * -14.0F, 1.4F, beaconColor);
    scenery.sprites.push_back({foot + up * 0.2F, up, 1.8F, 0.3F, beaconColor});
    addRisingRings(scenery, foot, {1.6F, 5}, beaconColor);
    scenery.lights.push_back({foot + up, 6, glm::vec3(beaconColor * beaconColor) * 1.5F});
}

} // namespace lava
