#pragma once

#include "engine/core/fields.h"
#include "lava/view/effects/particles.h"

namespace lava {

/// Where and how one effect is shown.
struct EffectSpawn {
    glm::vec3 at{};
    glm::vec3 along{};
    float scale = 1;
    glm::vec4 tint{1};
    /// The golem that casts no shadow from its spot light.
    int seat = noSeat;
};

/// One line of assets/lava/effects.txt; see docs/formats.md.
struct Emitter {
    enum class Kind { Chunks, Halo, Light, Spot };
    enum class Facing { Eye, Along, Up };

    /// A colour of its own, or one that follows the spawn's.
    struct Paint {
        enum class Source { Own, Tint, Bright };

        Source source = Source::Tint;
        glm::vec4 own{1};

        glm::vec4 under(glm::vec4 tint) const;
    };

    static Emitter read(kiln::Fields& fields);
    void emit(Particles& particles, const EffectSpawn& spawn) const;

    Kind kind{};
    float chance = 1;
    float seconds = 0;
    float ahead = 0;
    float above = 0;
    float scatter = 0;
    kiln::ScaledNumber speed;
    float rise = 0;
    float gravity = 0;
    float drag = 0;

    // Of chunks.
    kiln::ScaledNumber count;
    kiln::ScaledNumber spread;
    kiln::ScaledNumber size;
    Paint young;
    Paint old;
    float burn = 0;
    float thickness = 1;

    // Of a halo.
    kiln::ScaledNumber from;
    kiln::ScaledNumber to;
    float ring = 0;
    kiln::ScaledNumber beam;
    Facing facing{};
    Paint color;

    // Of a light, which a halo may carry too.
    kiln::ScaledNumber reach;
    std::optional<glm::vec3> glow;
    float angle = 0;
    float brightness = 0;
};

} // namespace lava
