#include "lava/view/effects/particles.h"

#include "lava/sim/directions.h"

namespace lava {

void Particles::advance(float seconds) {
    scene_->forEach<Life, Body>([&](kiln::ObjectId id, Life& life, Body& body) {
        body.velocity = (body.velocity - up * (body.gravity * seconds)) / (1 + body.drag * seconds);
        body.position += body.velocity * seconds;
        life.age += seconds;
        if (life.age >= life.seconds) {
            scene_->destroy(id);
        }
    });
}

void Particles::addTo(Scenery& scenery) {
    scene_->forEach<Life, Body, Chunk>(
        [&](kiln::ObjectId id, const Life& life, const Body& body, const Chunk& chunk) {
            const float share = life.share();
            const float size = chunk.size * std::min(1.0F, 0.5F + share * 5) * (1 - share * share * share);
            const float spin = static_cast<float>(id.index) + life.age * 2;
            scenery.chunks.push_back(
                {.transform = {body.position, kiln::facing(spin, spin * 0.7F),
                               glm::vec3(1, chunk.thickness, 1) * size},
                 .tint = glm::mix(chunk.young, chunk.old,
                                  kiln::saturate(share * 1.3F + (id.index % 3 == 0 ? 0.3F : 0))),
                 .glow = 1 - kiln::progress(share, chunk.burn - 0.2F, chunk.burn),
                 .shy = true});
        });
    scene_->forEach<Life, Body, Halo>(
        [&](kiln::ObjectId, const Life& life, const Body& body, const Halo& halo) {
            const float left = 1 - life.share();
            scenery.sprites.push_back({body.position, halo.normal,
                                       glm::mix(halo.radius.y, halo.radius.x, left * left), halo.ringWidth,
                                       kiln::faded(halo.color, left), halo.length, true});
        });
    scene_->forEach<Life, Body, Flash>(
        [&](kiln::ObjectId, const Life& life, const Body& body, const Flash& flash) {
            scenery.lights.push_back({body.position, flash.radius, flash.color * (1 - life.share())});
        });
    scene_->forEach<Life, SpotLight>([&](kiln::ObjectId, const Life& life, const SpotLight& beam) {
        scenery.spotLights.emplace_back(beam).color *= 1 - life.share() * life.share();
    });
}

void Particles::burst(const Burst& burst) {
    for (int count = 0; count < burst.count; ++count) {
        Body body = burst.body;
        body.velocity += randomInBall() * burst.spread;
        Chunk chunk = burst.chunk;
        chunk.size *= random_.between(0.6F, 1.2F);
        scene_->create(Life{burst.seconds * random_.between(0.7F, 1.2F)}, body, chunk);
    }
}

glm::vec3 Particles::randomInBall() {
    const glm::vec3 direction{random_.normal(), random_.normal(), random_.normal()};
    return kiln::directionOr(direction, up) * std::sqrt(random_.between(0, 1));
}

} // namespace lava
