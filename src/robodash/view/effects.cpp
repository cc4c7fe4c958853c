#include "robodash/view/effects.h"

namespace robodash {

void Effects::show(const Event& event) {
    using enum Event::Kind;
    const glm::vec2 at = event.position;
    switch (event.kind) {
    case Jumped:
        return dust(at, 3, {0, 0.5F});
    case AirJumped:
        return ring(at, 0.9F, ink::white);
    case Landed:
        return dust(at, static_cast<int>(event.amount / 4), {0, 0.5F});
    case Stomped:
        jolt(0.15F * event.amount);
        ring(at, event.amount, ink::cream);
        return dust(at, 8, {0, 2});
    case Dashed:
        return dust(at + glm::vec2(0, 0.4F), 5, event.direction * -5.0F);
    case Fired:
        return fired(event);
    case Overheated:
        return dust(at, 5, {0, 3});
    case Blocked:
        flash(at, 1.1F, ink::white);
        return sparks(at, event.direction, 4, ink::white);
    case Ricochet:
    case Fizzled:
        return sparks(at, event.direction, 2,
                      event.byPlayer || event.kind == Ricochet ? ink::hero : ink::danger);
    case Hit:
        flash(at, 0.6F + std::min(event.amount / 60, 0.7F), ink::cream);
        return sparks(at, event.direction, 3, ink::gold);
    case Zapped:
        return lightning(at, at + event.direction);
    case Killed:
        blast(at, 0.5F + 0.5F * event.direction.y);
        return debris(at, 7, ink::white);
    case Exploded:
        ring(at, event.amount, ink::cream);
        return blast(at, event.amount);
    case Smashed:
        dust(at, 5, {0, 1});
        return debris(at, 6, kiln::rgb(0xFFC890));
    case Thudded:
        return dust(at, 2, {0, 1});
    case Hurt:
        jolt(0.55F);
        flash(at, 2.6F, ink::danger);
        debris(at, 3, ink::hero);
        return sparks(at, {}, 12, ink::danger);
    case Died:
        jolt(0.9F);
        blast(at, 2.4F);
        return debris(at, 18, ink::hero);
    case Collected:
        return flash(at + anyDirection() * 0.4F, 0.7F, ink::gold);
    case Repaired:
    case Swapped:
        ring(at, 1.8F, event.kind == Repaired ? ink::good : ink::hero);
        return sparks(at, {0, 0.6F}, 12, event.kind == Repaired ? ink::good : ink::white);
    case Sprung:
        return sprung(at, static_cast<Zone>(event.amount));
    case Remembered:
    case Combined:
        ring(at, 3, ink::gold);
        flash(at, 3, ink::cream);
        return sparks(at, {0, 0.5F}, 18, ink::gold);
    case Launched:
        return flash(at + event.direction, 2, ink::danger);
    case Challenged:
    case Rayed:
        return jolt(0.5F);
    case Slammed:
        jolt(0.7F);
        dust(at, 7, {-7, 2});
        return dust(at, 7, {7, 2});
    case Enraged:
    case Vanquished:
        ring(at, 7, ink::danger);
        blast(at, 2.2F);
        return debris(at, 16, ink::white);
    case Crossed:
        return particles_.shift(-event.direction);
    default:
        return;
    }
}

void Effects::trail(const State& state) {
    const Robot& robot = state.player.robot;
    const Runner& runner = robot.runner;
    if (state.player.alive() && runner.dashing()) {
        for (int streak = 0; streak < 2; ++streak) {
            particles_.add({.look = look("fx.spark"),
                            .position = runner.position + glm::vec2(0, random_.between(0.1F, 1.4F)),
                            .life = 0.25F,
                            .sizes = {1.3F, 0.3F},
                            .color = ink::hero,
                            .glow = 0.5F,
                            .stretch = 3});
        }
    } else if (state.player.alive() && state.tick % 7 == 0 &&
               (runner.hovering || (runner.grounded() && std::abs(runner.velocity.x) > 6))) {
        dust(runner.position, 1, {0, runner.hovering ? -5 : 1});
    }
    if (state.tick % 4 != 0) {
        return;
    }
    state.enemies.forEach([this](kiln::Handle, const Robot& enemy) {
        if (enemy.burnTicks > 0) {
            particles_.add({.look = look("fx.burst"),
                            .position = enemy.center() + anyDirection() * 0.4F,
                            .velocity = {0, 3},
                            .life = 0.4F,
                            .sizes = {0.3F, 0.6F}});
        }
    });
    state.shots.forEach([this](kiln::Handle, const Shot& shot) {
        if (shot.base == Base::Lobber) {
            dust(shot.position, 1, {});
        }
    });
}

void Effects::wreck(glm::vec2 center, glm::vec2 size) {
    for (int burst = 0; burst < 4; ++burst) {
        blast(center + anyDirection() * size * 0.5F, 2.6F);
        debris(center + anyDirection() * size * 0.3F, 14, ink::white);
    }
    ring(center, 14, ink::cream);
    blast(center, 4);
}

void Effects::sprung(glm::vec2 base, Zone zone) {
    if (zone == Zone::Scrapfields) {
        jolt(0.3F);
        dust(base, 8, {0, 1});
    } else if (zone == Zone::Farms) {
        sparks(base, {0, 0.8F}, 5, ink::gold);
    } else if (zone == Zone::Heights) {
        flash(base, 3, ink::white);
        sparks(base, {0, 0.7F}, 8, ink::cream);
    }
}

void Effects::advance(float seconds) {
    particles_.advance(seconds);
    seconds_ = std::fmod(seconds_ + seconds, 100.0F);
    jolt_ = std::max(0.0F, jolt_ - 2.2F * seconds);
}

void Effects::clear() {
    particles_.clear();
    jolt_ = 0;
}

glm::vec2 Effects::shake() const {
    const float strength = shakes_ ? std::min(jolt_, 1.0F) : 0;
    return glm::vec2(std::sin(seconds_ * 71), std::sin(seconds_ * 89 + 1)) * (0.5F * strength * strength);
}

void Effects::dust(glm::vec2 position, int count, glm::vec2 drift) {
    for (; count > 0; --count) {
        particles_.add({.look = look("fx.smoke"),
                        .position = position,
                        .velocity = drift + anyDirection() * glm::vec2(3.5F, 1),
                        .life = random_.between(0.25F, 0.45F),
                        .sizes = {0.2F, random_.between(0.5F, 0.85F)},
                        .color = kiln::faded(ink::cream, 0.8F),
                        .drag = 5,
                        .spin = random_.between(-3, 3)});
    }
}

void Effects::sparks(glm::vec2 position, glm::vec2 direction, int count, glm::vec4 color) {
    for (; count > 0; --count) {
        const glm::vec2 velocity = (direction + anyDirection() * 0.9F) * random_.between(6, 14);
        particles_.add({.look = look("fx.spark"),
                        .position = position,
                        .velocity = velocity,
                        .life = random_.between(0.15F, 0.32F),
                        .sizes = {1.1F, 0.4F},
                        .color = color,
                        .glow = 0.3F,
                        .drag = 5,
                        .rotation = angleOf(velocity)});
    }
}

void Effects::debris(glm::vec2 position, int count, glm::vec4 color) {
    for (; count > 0; --count) {
        particles_.add({.look = look(Name("debris.", random_.below(4))),
                        .position = position,
                        .velocity = anyDirection() * random_.between(3, 9) + glm::vec2(0, 7),
                        .life = random_.between(0.6F, 1),
                        .sizes = glm::vec2(random_.between(0.8F, 1.4F)),
                        .color = color,
                        .gravity = 32,
                        .spin = random_.between(-14, 14)});
    }
}

void Effects::flash(glm::vec2 position, float size, glm::vec4 color) {
    if (!flashes_) {
        return;
    }
    particles_.add({.look = look("fx.star"),
                    .position = position,
                    .life = 0.14F,
                    .sizes = {size, size * 1.5F},
                    .color = color,
                    .glow = 0.4F,
                    .rotation = random_.between(-0.5F, 0.5F)});
}

void Effects::ring(glm::vec2 position, float radius, glm::vec4 color) {
    particles_.add({.look = look("fx.ring"),
                    .position = position,
                    .life = 0.25F,
                    .sizes = {radius * 0.5F, radius * 2},
                    .color = color,
                    .glow = 0.4F});
}

void Effects::blast(glm::vec2 position, float radius) {
    jolt(0.15F + 0.16F * radius);
    particles_.add({.look = look("fx.glow"),
                    .position = position,
                    .life = 0.35F,
                    .sizes = glm::vec2(4, 5) * radius,
                    .color = kiln::faded(ink::fire, flashes_ ? 0.55F : 0),
                    .glow = 1});
    for (int puff = 0; puff < 4; ++puff) {
        const glm::vec2 away = puff == 3 ? glm::vec2(0) : anyDirection() * (radius * 0.45F);
        particles_.add({.look = look("fx.burst"),
                        .position = position + away,
                        .velocity = away * 2.0F,
                        .life = random_.between(0.35F, 0.55F),
                        .sizes = glm::vec2(0.6F, puff == 3 ? 1.25F : 0.85F) * radius,
                        .drag = 4,
                        .rotation = random_.between(0, kiln::tau)});
    }
    sparks(position, {}, static_cast<int>(5 * radius), ink::gold);
}

void Effects::lightning(glm::vec2 from, glm::vec2 to) {
    constexpr int bends = 5;
    const kiln::Animation* bolt = look("fx.beam");
    glm::vec2 last = from;
    for (int bend = 1; bend <= bends; ++bend) {
        const glm::vec2 next =
            glm::mix(from, to, static_cast<float>(bend) / bends) + anyDirection() * (bend < bends ? 0.4F : 0);
        particles_.add({.look = bolt,
                        .position = (last + next) / 2.0F,
                        .life = 0.16F,
                        .color = kiln::rgb(0xBFF4FF),
                        .glow = 0.4F,
                        .rotation = angleOf(next - last),
                        .stretch = glm::distance(last, next) / bolt->frames.front().size.x});
        last = next;
    }
}

void Effects::fired(const Event& event) {
    const glm::vec4 color = event.byPlayer ? ink::cream : ink::danger;
    const float angle = angleOf(event.direction);
    if (event.base == Base::Piston || event.base == Base::Shield) {
        const float force = event.base == Base::Piston ? 1 + event.amount : 1;
        jolt(event.byPlayer ? 0.2F * force : 0);
        particles_.add({.look = look("fx.arc"),
                        .position = event.position + event.direction * 0.6F,
                        .velocity = event.direction * (9 * force),
                        .life = 0.16F,
                        .sizes = glm::vec2(0.8F, 1.2F) * force,
                        .color = color,
                        .drag = 6,
                        .rotation = angle});
    } else if (event.base == Base::Saw) {
        sparks(event.position + event.direction * 0.4F, event.direction * 0.4F, 1, ink::gold);
    } else if (event.base != Base::Beam) {
        const float size = event.base == Base::Bolt ? 0.9F : 1.6F;
        jolt(event.byPlayer ? 0.17F * size : 0);
        particles_.add({.look = look("fx.muzzle"),
                        .position = event.position,
                        .life = 0.07F,
                        .sizes = glm::vec2(size),
                        .color = color,
                        .glow = 0.3F,
                        .rotation = angle});
    }
}

} // namespace robodash
