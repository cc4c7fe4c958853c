#include "lava/view/effects.h"

#include "lava/view/cast.h"

namespace lava {
namespace {

using kiln::rgb;
using Halo = Particles::Halo;
using Flash = Particles::Flash;

constexpr glm::vec4 white(1);
constexpr glm::vec4 flame = rgb(0xFFD92E);
constexpr glm::vec4 ember = rgb(0xFF5A14);
constexpr glm::vec4 blaze = rgb(0xFF3A0A);
constexpr glm::vec4 smoke = rgb(0x6A5560);
constexpr glm::vec4 dust = rgb(0xF4E8D0);

void kickUpDust(Particles& particles, glm::vec3 position, int count, float size) {
    particles.burst({count, 22 * size, 0.45F, {position + up * 0.2F, up, 0, 6}, {size, dust, dust}});
}

void sparkle(Particles& particles, glm::vec3 position, glm::vec4 color) {
    particles.burst({12, 7, 0.6F, {position, up * 2.0F, 4, 3}, {0.13F, white, color, 1}});
    particles.add(0.4F, {position}, Halo{{0.6F, 2.4F}, {}, 0.2F, color});
}

void explode(Particles& particles, const Event& event) {
    constexpr float usualRadius = 3.5F;
    const float size = event.amount / usualRadius;
    const glm::vec3 normal = kiln::directionOr(event.direction, up);
    const glm::vec3 heart = event.position + normal * 0.4F;
    const glm::vec4 color = cast[event.seat].color;
    particles.burst({4, 5 * size, 0.22F, {heart, normal * 2.0F, -6, 8}, {0.85F * size, white, flame, 1}});
    particles.burst({14, 16 * size, 0.4F, {heart, normal * 3.0F, -6, 8}, {0.55F * size, flame, blaze, 1}});
    particles.burst({6, 9 * size, 0.8F, {heart, normal * 5.0F, -12, 5}, {0.4F * size, ember, smoke, 0.35F}});
    particles.burst({9, 10 * size, 0.9F, {heart, normal * 7.0F, 22}, {0.15F, white, color, 0.8F}});
    particles.add(0.35F, {event.position + normal * 0.25F}, Halo{{0.8F, 3.8F * size}, normal, 0.25F, color});
    particles.add(0.3F, {heart + normal * 0.6F},
                  Halo{.radius = glm::vec2(2, 4) * size, .color = rgb(0xFF9A40)},
                  Flash{8 * size, {5, 2.2F, 0.5F}});
}

// Rings that race down the cone: they show its reach and hide nothing.
void shove(Particles& particles, const Event& event) {
    const glm::vec4 color = brightColorOf(event.seat);
    for (int ring = 1; ring <= 3; ++ring) {
        const float reach = static_cast<float>(ring) / 3;
        particles.add(0.3F, {event.position + event.direction * 0.9F, event.direction * (44 * reach), 0, 8},
                      Halo{{0.5F, 0.9F + 2.1F * reach}, event.direction, 0.14F, color});
    }
    particles.add(
        0.35F, {},
        SpotLight{event.position, event.direction, 14, 0.7F, glm::vec3(color * color) * 5.0F, event.seat});
}

void splash(Particles& particles, const Event& event) {
    const glm::vec3 surface = event.position + up * 0.6F;
    const glm::vec4 color = cast[event.seat].color;
    particles.burst({26, 6, 1.5F, {surface, up * 14.0F, 18}, {0.5F, flame, ember, 1}});
    particles.burst({9, 3, 2.2F, {surface, up * 6.0F, -2, 1}, {0.9F, ember, smoke, 0.25F}});
    particles.burst({10, 6, 1.7F, {surface, up * 16.0F, 18}, {0.3F, color, color}});
    particles.add(0.8F, {surface}, Halo{{1, 7}, up, 0.3F, flame});
    particles.add(0.8F, {surface + up * 3.0F}, Halo{.radius = {4, 7}, .color = ember},
                  Flash{14, {4, 1.4F, 0.2F}});
}

void slam(Particles& particles, const Event& event) {
    constexpr int puffs = 20;
    const glm::vec4 color = lookOf(Power::Slam).color;
    const glm::vec3 floor = event.position + up * 0.3F;
    for (int puff = 0; puff < puffs; ++puff) {
        const glm::vec2 outward = headingOf(kiln::tau * static_cast<float>(puff) / puffs);
        particles.burst({1,
                         2,
                         0.55F,
                         {floor, raised(outward * (event.amount * 5), 3), 0, 5},
                         {0.45F, color, dust, 0.4F}});
    }
    particles.add(0.4F, {floor}, Halo{{1, event.amount}, up, 0.2F, color});
    particles.add(0.35F, {floor + up}, Flash{event.amount * 1.5F, glm::vec3(color) * 4.0F});
}

// It spits for a moment first, as a warning.
void blowGeyser(Particles& particles, glm::vec3 vent, float time) {
    if (time >= 0) {
        particles.burst({1, 2.2F, 0.85F, {vent, up * 15.0F, 16}, {0.5F, flame, ember, 1}});
    } else if (particles.chance(time > -0.9F ? 0.5F : 0.04F)) {
        particles.burst({1, 1.8F, 0.5F, {vent, up * 4.0F, 12}, {0.17F, flame, ember, 1}});
    }
}

} // namespace

void addEffect(Particles& particles, const Event& event) {
    using Kind = Event::Kind;
    switch (event.kind) {
    case Kind::Blast:
        return explode(particles, event);
    case Kind::Shoved:
        return shove(particles, event);
    case Kind::Slammed:
        return slam(particles, event);
    case Kind::KnockedOut:
    case Kind::Bounced:
        return splash(particles, event);
    case Kind::Jumped:
        return kickUpDust(particles, event.position, 4, 0.2F);
    case Kind::Landed:
        return kickUpDust(particles, event.position, std::min(8, static_cast<int>(event.amount * 0.6F)),
                          0.26F);
    case Kind::Cracked:
    case Kind::Crumbled:
        return kickUpDust(particles, event.position, 5, 0.35F);
    case Kind::AirJumped:
        return particles.add(0.35F, {event.position}, Halo{{0.5F, 1.9F}, up, 0.35F, cast[event.seat].color});
    case Kind::Deflected:
    case Kind::Dashed:
        return particles.add(0.25F, {event.position}, Halo{{0.3F, 1.4F}, event.direction, 0.4F, white});
    case Kind::Hit:
        return particles.burst({6,
                                5,
                                0.7F,
                                {event.position, event.direction * 4.0F + up * 4.0F, 18},
                                {0.16F, white, cast[event.seat].color, 0.4F}});
    case Kind::PickupAppeared:
    case Kind::PickedUp:
        return sparkle(particles, event.position, lookOf(static_cast<Power>(event.amount)).color);
    case Kind::Glanced:
    case Kind::ShieldBroke:
        return sparkle(particles, event.position, shieldColor);
    case Kind::WispRose:
        return sparkle(particles, event.position + up * eyeHeight, cast[event.seat].color);
    case Kind::Erupted:
        return particles.add(eruptionSeconds, {event.position + up * 2.5F},
                             Halo{.radius = {2, 3.5F}, .color = ember}, Flash{8, {3, 1.1F, 0.2F}});
    default:
        return;
    }
}

void addSteadyEffects(Particles& particles, const Simulation& simulation) {
    const State& state = simulation.state();
    state.rocks.forEach([&particles](kiln::Handle, const Rock& rock) {
        particles.burst({1,
                         0.8F,
                         0.3F,
                         {rock.position - rock.velocity * 0.02F},
                         {0.18F, brightColorOf(rock.owner), cast[rock.owner].color, 1}});
    });
    for (int seat = 0; seat < state.seats; ++seat) {
        const Golem& golem = state.golems[seat];
        if (golem.alive && golem.dashing > 0) {
            particles.burst({2, 3, 0.4F, {golem.center()}, {0.25F, white, lookOf(Power::Dash).color, 1}});
        } else if (golem.alive && golem.stagger > 0 && particles.chance(0.4F)) {
            particles.burst({1, 1, 0.45F, {golem.center()}, {0.24F, dust, dust}});
        } else if (golem.wisp && particles.chance(0.15F)) {
            particles.burst({1, 0.8F, 0.8F, {golem.eye(), up}, {0.14F, white, cast[seat].color, 1}});
        }
    }
    for (int index = 0; index < std::ssize(simulation.arena().geysers) && state.undecided(); ++index) {
        if (const Site& site = simulation.arena().geysers[index]; simulation.ground()[site.piece].stands()) {
            blowGeyser(particles, simulation.ground().find(site), geyserTime(index, state.clock));
        }
    }
    if (particles.chance(0.3F)) {
        const glm::vec3 position = raised(flat(particles.randomInBall()) * 45.0F, simulation.lavaLevel());
        particles.burst({1, 1.5F, 4, {position, up * 2.5F, -0.2F}, {0.11F, flame, ember, 1}});
    }
}

void addConfetti(Particles& particles, glm::vec3 position) {
    for (const Character& character : cast) {
        particles.burst(
            {16, 13, 2.6F, {position, up * 5.0F, 4.5F, 2.5F}, {0.075F, character.color, character.color, 1}});
    }
}

} // namespace lava
