#include "robodash/view/effects/effects.h"

namespace robodash {

Effects::Effects(kiln::AssetCache& assets, const Art& art)
    : recipes_(assets.get("assets/robodash/effects.txt", kiln::EffectRecipes<Emitter>::kind(effectNames))),
      art_(art) {}

void Effects::spawn(std::string_view name, const EffectSpawn& spawn) {
    constexpr int mostEmissions = 2000;
    budget_ = mostEmissions;
    play(name, spawn, 0);
}

// NOLINTNEXTLINE(misc-no-recursion): a recipe may name another, to a limited depth.
void Effects::play(std::string_view name, const EffectSpawn& spawn, int depth) {
    constexpr int deepest = 5;
    for (const Emitter& emitter : (*recipes_)[name]) {
        for (auto count = static_cast<int>(emitter.count.at(spawn.scale));
             count > 0 && depth <= deepest && budget_ > 0; --count) {
            budget_ -= 1;
            emit(emitter, spawn, depth);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
void Effects::emit(const Emitter& emitter, const EffectSpawn& spawn, int depth) {
    const glm::vec2 reach = spawn.along * emitter.within + emitter.scatter.at(spawn.scale);
    const glm::vec2 astray = reach == glm::vec2(0) ? reach : anyDirection() * reach;
    EffectSpawn placed = spawn;
    placed.at += emitter.offset + spawn.along * emitter.ahead + astray;
    placed.tint = emitter.color.value_or(spawn.tint);
    switch (emitter.kind) {
    case Emitter::Kind::Sprite:
        return addSprite(emitter, placed, astray);
    case Emitter::Kind::Bolt:
        return addBolt(emitter, placed);
    case Emitter::Kind::Effect:
        placed.along = spawn.along * emitter.speed.at(spawn.scale) + emitter.drift;
        placed.scale = emitter.scale.at(spawn.scale);
        return play(emitter.name, placed, depth + 1);
    case Emitter::Kind::Shake:
        jolt_ = std::max(jolt_, emitter.scale.at(spawn.scale));
    }
}

void Effects::addSprite(const Emitter& emitter, const EffectSpawn& spawn, glm::vec2 astray) {
    if (emitter.isFlash && !flashes_) {
        return;
    }
    const Name look =
        emitter.looks > 0 ? Name(emitter.name, ".", random_.below(emitter.looks)) : Name(emitter.name);
    const float height = within(emitter.height);
    const float pace = within(emitter.pace);
    const glm::vec2 spread =
        emitter.spread == glm::vec2(0) ? emitter.spread : anyDirection() * emitter.spread;
    const glm::vec2 velocity = (spawn.along * emitter.speed.at(spawn.scale) + spread) * pace + emitter.drift +
                               astray * emitter.outward;
    const float life = within(emitter.life);
    const float size = emitter.to.at(spawn.scale) * within(emitter.vary);
    const float spin = within(emitter.spin);
    const float turn = within(emitter.turn);
    particles_.add(
        {.look = &art_.robots->animation(look),
         .position = spawn.at + glm::vec2(0, height),
         .velocity = velocity,
         .life = life,
         .sizes = {emitter.from ? emitter.from->at(spawn.scale) : size, size},
         .color = kiln::faded(spawn.tint, emitter.opacity),
         .glow = emitter.glow,
         .gravity = emitter.gravity,
         .drag = emitter.drag,
         .rotation = emitter.facing == Emitter::Facing::Fixed
                         ? turn
                         : angleOf(emitter.facing == Emitter::Facing::Along ? spawn.along : velocity),
         .spin = spin,
         .stretch = emitter.stretch});
}

// Crooked, from the spawn's place to the far end of its direction.
void Effects::addBolt(const Emitter& emitter, const EffectSpawn& spawn) {
    constexpr int bends = 5;
    const kiln::Animation& look = art_.robots->animation(emitter.name);
    glm::vec2 last = spawn.at;
    for (int bend = 1; bend <= bends; ++bend) {
        const glm::vec2 next = spawn.at + spawn.along * (static_cast<float>(bend) / bends) +
                               anyDirection() * (bend < bends ? emitter.spread : glm::vec2(0));
        particles_.add({.look = &look,
                        .position = (last + next) / 2.0F,
                        .life = within(emitter.life),
                        .color = kiln::faded(spawn.tint, emitter.opacity),
                        .glow = emitter.glow,
                        .rotation = angleOf(next - last),
                        .stretch = glm::distance(last, next) / look.frames.front().size.x});
        last = next;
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

} // namespace robodash
