#include "lava/view/effects/emitter.h"

#include "lava/view/cast.h"

namespace lava {
namespace {

using Paint = Emitter::Paint;

constexpr kiln::Fields::Range signedRange{-100, 100};
constexpr kiln::Fields::Range positiveRange{0, 100};
constexpr kiln::Fields::Range shareRange{0, 1};
constexpr auto kindWords = std::to_array<std::string_view>({"chunks", "halo", "light", "spot"});
constexpr auto facingWords = std::to_array<std::string_view>({"eye", "along", "up"});

Paint readPaint(kiln::Fields& fields, std::string_view name) {
    return fields.flag(name, "tint")     ? Paint{Paint::Source::Tint}
           : fields.flag(name, "bright") ? Paint{Paint::Source::Bright}
                                         : Paint{Paint::Source::Own, fields.color(name)};
}

void readChunks(Emitter& emitter, kiln::Fields& fields) {
    emitter.count = fields.scaled("count", positiveRange, {{1}});
    emitter.spread = fields.scaled("spread", positiveRange);
    emitter.size = fields.scaled("size", positiveRange);
    emitter.young = readPaint(fields, "young");
    emitter.old = fields.has("old") ? readPaint(fields, "old") : emitter.young;
    emitter.burn = fields.number("burn", shareRange, 0);
    emitter.thickness = fields.number("thickness", {0.05F, 1}, 1);
}

void readHalo(Emitter& emitter, kiln::Fields& fields) {
    emitter.from = fields.scaled("from", positiveRange);
    emitter.to = fields.scaled("to", positiveRange);
    emitter.ring = fields.number("ring", shareRange, 0);
    emitter.beam = fields.scaled("beam", positiveRange, kiln::ScaledNumber{});
    emitter.facing =
        static_cast<Emitter::Facing>(fields.has("facing") ? fields.choice("facing", facingWords) : 0);
    emitter.color = readPaint(fields, "colour");
}

} // namespace

glm::vec4 Emitter::Paint::under(glm::vec4 tint) const {
    return source == Source::Own ? own : source == Source::Tint ? tint : brightened(tint);
}

Emitter Emitter::read(kiln::Fields& fields) {
    Emitter emitter{.kind = static_cast<Kind>(fields.choice("emit", kindWords)),
                    .chance = fields.number("chance", shareRange, 1),
                    .seconds = fields.number("seconds", {0.01F, 10}),
                    .ahead = fields.number("ahead", signedRange, 0),
                    .above = fields.number("above", signedRange, 0),
                    .scatter = fields.number("scatter", positiveRange, 0),
                    .speed = fields.scaled("speed", signedRange, kiln::ScaledNumber{}),
                    .rise = fields.number("rise", signedRange, 0),
                    .gravity = fields.number("gravity", signedRange, 0),
                    .drag = fields.number("drag", positiveRange, 0)};
    if (emitter.kind == Kind::Chunks) {
        readChunks(emitter, fields);
    } else if (emitter.kind == Kind::Halo) {
        readHalo(emitter, fields);
    }
    if (emitter.kind == Kind::Spot) {
        emitter.reach = fields.scaled("reach", {0.1F, 100});
        emitter.angle = fields.number("angle", {0.05F, 1.5F});
        emitter.brightness = fields.number("brightness", positiveRange);
    } else if (emitter.kind == Kind::Light || (emitter.kind == Kind::Halo && fields.has("glow"))) {
        emitter.reach = fields.scaled("reach", {0.1F, 100});
        emitter.glow = fields.triple("glow", positiveRange);
    }
    return emitter;
}

void Emitter::emit(Particles& particles, const EffectSpawn& spawn) const {
    if (chance < 1 && !particles.chance(chance)) {
        return;
    }
    const glm::vec2 astray = scatter > 0 ? flat(particles.randomInBall()) * scatter : glm::vec2(0);
    const Particles::Body body{.position = spawn.at + spawn.along * ahead + raised(astray, above),
                               .velocity = spawn.along * speed.at(spawn.scale) + up * rise,
                               .gravity = gravity,
                               .drag = drag};
    const Particles::Flash flash{.radius = reach.at(spawn.scale), .color = glow.value_or(glm::vec3(0))};
    const Particles::Halo halo{.radius = {from.at(spawn.scale), to.at(spawn.scale)},
                               .normal = facing == Facing::Eye  ? glm::vec3(0)
                                         : facing == Facing::Up ? up
                                                                : spawn.along,
                               .ringWidth = ring,
                               .color = color.under(spawn.tint),
                               .length = beam.at(spawn.scale)};
    switch (kind) {
    case Kind::Chunks:
        return particles.burst({.count = static_cast<int>(count.at(spawn.scale)),
                                .spread = spread.at(spawn.scale),
                                .seconds = seconds,
                                .body = body,
                                .chunk = {.size = size.at(spawn.scale),
                                          .young = young.under(spawn.tint),
                                          .old = old.under(spawn.tint),
                                          .burn = burn,
                                          .thickness = thickness}});
    case Kind::Halo:
        return glow ? particles.add(seconds, body, halo, flash) : particles.add(seconds, body, halo);
    case Kind::Light:
        return particles.add(seconds, body, flash);
    case Kind::Spot:
        return particles.add(seconds, body,
                             SpotLight{.position = body.position,
                                       .direction = kiln::directionOr(spawn.along, up),
                                       .range = flash.radius,
                                       .spread = angle,
                                       .color = glm::vec3(spawn.tint * spawn.tint) * brightness,
                                       .owner = spawn.seat});
    }
}

} // namespace lava
