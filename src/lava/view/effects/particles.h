#pragma once

#include "engine/core/random.h"
#include "engine/scene/scene.h"
#include "lava/view/render/scenery.h"

#include <memory>

namespace lava {

/// Short-lived objects, each made of a Life, a Body and some of the other components here.
class Particles {
public:
    struct Life {
        float seconds = 1;
        float age = 0;

        float share() const { return age / seconds; }
    };
    struct Body {
        glm::vec3 position{};
        glm::vec3 velocity{};
        /// In m/s²; negative for what rises.
        float gravity = 0;
        /// The share of its speed that it loses in a second, roughly.
        float drag = 0;
    };
    /// A lump that swells, shrinks away, and cools from one colour to another.
    struct Chunk {
        float size = 0;
        glm::vec4 young{1};
        glm::vec4 old{1};
        /// The share of its life for which it glows.
        float burn = 0;
        /// As a share of its size: little, for a petal.
        float thickness = 1;
    };
    /// A sprite that fades as it grows.
    struct Halo {
        glm::vec2 radius{};
        glm::vec3 normal{};
        float ringWidth = 0;
        glm::vec4 color{1};
        float length = 0;
    };
    /// A point light that fades. So does a SpotLight.
    struct Flash {
        float radius = 0;
        glm::vec3 color{};
    };
    struct Burst {
        int count = 0;
        /// Each chunk leaves at up to this speed in any direction, on top of the body's velocity.
        float spread = 0;
        float seconds = 0;
        Body body;
        Chunk chunk;
    };

    template <class... Components>
    void add(float seconds, const Body& body, const Components&... components) {
        scene_->create(Life{seconds}, body, components...);
    }
    void burst(const Burst& burst);
    glm::vec3 randomInBall();
    bool chance(float probability) { return random_.chance(probability); }

    void advance(float seconds);
    void addTo(Scenery& scenery);
    void clear() { scene_->clear(); }

private:
    using Scene = kiln::Scene<700, Life, Body, Chunk, Halo, Flash, SpotLight>;

    std::unique_ptr<Scene> scene_ = std::make_unique<Scene>();
    kiln::Random random_;
};

} // namespace lava
