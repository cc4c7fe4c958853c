#include "lava/view/effects.h"

#include "lava/sim/directions.h"
#include "lava/view/cast.h"

namespace lava {
namespace {

using kiln::faded;
using kiln::rgb;

constexpr glm::vec4 white(1);
constexpr glm::vec4 flame = rgb(0xFFD92E);
constexpr glm::vec4 ember = rgb(0xFF5A14);
constexpr glm::vec4 smoke = rgb(0x6A5560);
constexpr glm::vec4 dust = rgb(0xF4E8D0);

} // namespace

void Effects::react(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Blast:
        return explode(event);
    case Event::Kind::Shoved:
        return shove(event);
    case Event::Kind::KnockedOut:
    case Event::Kind::Bounced:
        return splash(event);
    case Event::Kind::Jumped:
        return kickUpDust(event.position, 4, 0.2F);
    case Event::Kind::Landed:
        return kickUpDust(event.position, std::min(8, static_cast<int>(event.amount * 0.6F)), 0.26F);
    case Event::Kind::Cracked:
    case Event::Kind::Crumbled:
        return kickUpDust(event.position, 8, 0.6F);
    case Event::Kind::AirJumped:
        scene_->create(Life{0.35F}, Body{event.position},
                       Halo{{0.5F, 1.9F}, up, 0.35F, cast[event.seat].color});
        return;
    case Event::Kind::Deflected:
        scene_->create(Life{0.25F}, Body{event.position}, Halo{{0.3F, 1.4F}, event.direction, 0.4F, white});
        return;
    case Event::Kind::Hit:
        return burst({6,
                      5,
                      0.7F,
                      {event.position, event.direction * 4.0F + up * 4.0F, 18},
                      {0.16F, white, cast[event.seat].color, 0.4F}});
    default:
        return;
    }
}

void Effects::trail(glm::vec3 position, int seat) {
    burst({1, 0.8F, 0.32F, {position}, {0.2F, glm::mix(cast[seat].color, white, 0.5F), cast[seat].color, 1}});
}

void Effects::simmer(float lavaLevel) {
    if (random_.chance(0.3F)) {
        const glm::vec3 position = raised(flat(randomInBall()) * 45.0F, lavaLevel);
        burst({1, 1.5F, 4, {position, up * 2.5F, -0.2F}, {0.11F, flame, ember, 1}});
    }
}

void Effects::confetti(glm::vec3 position) {
    for (const Character& character : cast) {
        burst(
            {16, 13, 2.6F, {position, up * 5.0F, 4.5F, 2.5F}, {0.075F, character.color, character.color, 1}});
    }
}

void Effects::advance(float seconds) {
    scene_->forEach<Life, Body>([&](kiln::ObjectId id, Life& life, Body& body) {
        body.velocity = (body.velocity - up * (body.gravity * seconds)) / (1 + body.drag * seconds);
        body.position += body.velocity * seconds;
        life.age += seconds;
        if (life.age >= life.seconds) {
            scene_->destroy(id);
        }
    });
}

void Effects::addTo(Scenery& scenery) {
    scene_->forEach<Life, Body, Chunk>(
        [&](kiln::ObjectId id, const Life& life, const Body& body, const Chunk& chunk) {
            const float share = life.share();
            const float size = chunk.size * std::min(1.0F, 0.5F + share * 5) * (1 - share * share * share);
            const float spin = static_cast<float>(id.index) + life.age * 2;
            scenery.chunks.push_back(
                {.transform = {body.position, kiln::facing(spin, spin * 0.7F), glm::vec3(size)},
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
                                       faded(halo.color, left)});
        });
    scene_->forEach<Life, Body, Flash>(
        [&](kiln::ObjectId, const Life& life, const Body& body, const Flash& flash) {
            scenery.lights.push_back({body.position, flash.radius, flash.color * (1 - life.share())});
        });
}

void Effects::burst(const Burst& burst) {
    for (int count = 0; count < burst.count; ++count) {
        Body body = burst.body;
        body.velocity += randomInBall() * burst.spread;
        Chunk chunk = burst.chunk;
        chunk.size *= random_.between(0.6F, 1.2F);
        scene_->create(Life{burst.seconds * random_.between(0.7F, 1.2F)}, body, chunk);
    }
}

void Effects::explode(const Event& event) {
    const glm::vec3 normal = kiln::directionOr(event.direction, up);
    const glm::vec3 heart = event.position + normal * 0.4F;
    const glm::vec4 color = cast[event.seat].color;
    burst({11, 13, 0.38F, {heart, normal * 3.0F, -6, 8}, {0.85F, rgb(0xFFE81E), rgb(0xFF3A0A), 1}});
    burst({6, 8, 0.85F, {heart, normal * 4.0F, -9, 5}, {0.55F, ember, smoke, 0.35F}});
    burst({9, 10, 0.9F, {heart, normal * 7.0F, 22}, {0.15F, white, color, 0.8F}});
    scene_->create(Life{0.35F}, Body{event.position + normal * 0.25F},
                   Halo{{0.8F, 3.8F}, normal, 0.25F, color});
    scene_->create(Life{0.3F}, Body{heart + normal * 0.6F}, Halo{.radius = {2, 4}, .color = rgb(0xFF9A40)},
                   Flash{8, {5, 2.2F, 0.5F}});
}

// Rings that race down the cone: they show its reach and hide nothing.
void Effects::shove(const Event& event) {
    const glm::vec4 color = glm::mix(cast[event.seat].color, white, 0.35F);
    for (int ring = 1; ring <= 3; ++ring) {
        const float reach = static_cast<float>(ring) / 3;
        scene_->create(Life{0.3F},
                       Body{event.position + event.direction * 0.9F, event.direction * (44 * reach), 0, 8},
                       Halo{{0.5F, 0.9F + 2.1F * reach}, event.direction, 0.14F, color});
    }
    scene_->create(Life{0.25F}, Body{event.position + event.direction * 3.0F},
                   Flash{6, glm::vec3(color) * 2.0F});
}

void Effects::splash(const Event& event) {
    const glm::vec3 surface = event.position + up * 0.6F;
    burst({26, 6, 1.5F, {surface, up * 14.0F, 18}, {0.6F, flame, ember, 1}});
    burst({9, 3, 2.2F, {surface, up * 6.0F, -2, 1}, {1.1F, ember, smoke, 0.25F}});
    burst({10, 6, 1.7F, {surface, up * 16.0F, 18}, {0.3F, cast[event.seat].color, cast[event.seat].color}});
    scene_->create(Life{0.8F}, Body{surface}, Halo{{1, 7}, up, 0.3F, flame});
    scene_->create(Life{0.8F}, Body{surface + up * 3.0F}, Halo{.radius = {4, 7}, .color = ember},
                   Flash{14, {4, 1.4F, 0.2F}});
}

void Effects::kickUpDust(glm::vec3 position, int count, float size) {
    burst({count, 22 * size, 0.45F, {position + up * 0.2F, up, 0, 6}, {size, dust, dust}});
}

glm::vec3 Effects::randomInBall() {
    const glm::vec3 direction{random_.normal(), random_.normal(), random_.normal()};
    return kiln::directionOr(direction, up) * std::sqrt(random_.between(0, 1));
}

} // namespace lava
