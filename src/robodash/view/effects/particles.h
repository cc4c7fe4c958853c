#pragma once

#include "engine/sprites/sprite_batch.h"
#include "engine/sprites/sprite_sheet.h"

namespace robodash {

struct Particle {
    /// Into the sheet. Several frames are played once over its life.
    const kiln::Animation* look = nullptr;
    glm::vec2 position{};
    glm::vec2 velocity{};
    float life = 0.3F;
    /// At birth and at death.
    glm::vec2 sizes{1};
    glm::vec4 color{1};
    float glow = 0;
    float gravity = 0;
    /// The share of its speed lost in a second.
    float drag = 0;
    float rotation = 0;
    float spin = 0;
    /// Length over width.
    float stretch = 1;
    float age = 0;
};

/// Sprites that fly for a moment and touch nothing.
class Particles {
public:
    Particles() { particles_.reserve(capacity); }

    /// Dropped when there are too many already.
    void add(const Particle& particle);
    void advance(float seconds);
    void shift(glm::vec2 offset);
    void clear() { particles_.clear(); }
    void draw(kiln::SpriteBatch& batch) const;

private:
    static constexpr std::size_t capacity = 1500;

    std::vector<Particle> particles_;
};

} // namespace robodash
