#include "robodash/view/effects/emitter.h"

namespace robodash {
namespace {

constexpr kiln::Fields::Range signedRange{-100, 100};
constexpr kiln::Fields::Range positiveRange{0, 100};
constexpr kiln::Fields::Range shareRange{0, 1};
constexpr auto kindWords = std::to_array<std::string_view>({"sprite", "bolt", "effect", "shake"});
constexpr auto facingWords = std::to_array<std::string_view>({"fixed", "along", "motion"});

/// An effect's name has underscores here for its spaces.
std::string readEffectName(kiln::Fields& fields) {
    std::vector<std::string> words(effectNames.begin(), effectNames.end());
    std::ranges::for_each(words, [](std::string& word) { std::ranges::replace(word, ' ', '_'); });
    return std::string(
        effectNames[fields.choice("name", std::vector<std::string_view>(words.begin(), words.end()))]);
}

void readSprite(Emitter& emitter, kiln::Fields& fields) {
    constexpr glm::vec2 none(0);
    emitter.name = fields.word("look");
    emitter.isFlash = fields.flag("flashing");
    emitter.looks = fields.integer("looks", 0, 100, 0);
    emitter.height = fields.pair("height", signedRange, none);
    emitter.spread = fields.pair("spread", positiveRange, none);
    emitter.pace = fields.pair("pace", positiveRange, emitter.pace);
    emitter.outward = fields.number("outward", signedRange, 0);
    emitter.life = fields.pair("life", {0.01F, 10});
    emitter.from = fields.has("from") ? std::optional(fields.scaled("from", positiveRange)) : std::nullopt;
    emitter.to = fields.scaled("to", positiveRange, {{1}});
    emitter.vary = fields.pair("vary", positiveRange, emitter.vary);
    emitter.opacity = fields.number("opacity", shareRange, 1);
    emitter.glow = fields.number("glow", shareRange, 0);
    emitter.gravity = fields.number("gravity", signedRange, 0);
    emitter.drag = fields.number("drag", positiveRange, 0);
    emitter.spin = fields.pair("spin", signedRange, none);
    emitter.turn = fields.pair("turn", signedRange, none);
    emitter.facing =
        static_cast<Emitter::Facing>(fields.has("facing") ? fields.choice("facing", facingWords) : 0);
    emitter.stretch = fields.number("stretch", positiveRange, 1);
}

} // namespace

Emitter Emitter::read(kiln::Fields& fields) {
    Emitter emitter{.kind = static_cast<Kind>(fields.choice("emit", kindWords))};
    if (emitter.kind == Kind::Effect) {
        emitter.name = readEffectName(fields);
    }
    if (emitter.kind == Kind::Effect || emitter.kind == Kind::Shake) {
        emitter.scale = fields.scaled("scale", positiveRange, {{.perScale = 1}});
    } else {
        readSprite(emitter, fields);
    }
    emitter.count = fields.scaled("count", positiveRange, {{1}});
    emitter.offset = fields.pair("offset", signedRange, emitter.offset);
    emitter.ahead = fields.number("ahead", signedRange, 0);
    emitter.scatter = fields.scaled("scatter", positiveRange, kiln::ScaledNumber{});
    emitter.within = fields.number("within", positiveRange, 0);
    emitter.color = fields.has("colour") ? std::optional(fields.color("colour")) : std::nullopt;
    emitter.speed = fields.scaled("speed", signedRange, kiln::ScaledNumber{});
    emitter.drift = fields.pair("drift", signedRange, emitter.drift);
    return emitter;
}

} // namespace robodash
