#pragma once

#include "engine/core/random.h"
#include "engine/scene/scene.h"
#include "lava/sim/event.h"
#include "lava/view/scenery.h"

#include <memory>

namespace lava {

/// Fire, smoke, debris, rings and flashes. Each is a short-lived object made of the components below.
class Effects {
public:
    void react(const Event& event);
    /// Once a tick, for each rock in the air, and for the sea.
    void trail(glm::vec3 position, int seat);
    void simmer(float lavaLevel);
    void confetti(glm::vec3 position);

    void advance(float seconds);
    void addTo(Scenery& scenery);
    void clear() { scene_->clear(); }

private:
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
    };
    /// A sprite that fades as it grows.
    struct Halo {
        glm::vec2 radius{};
        glm::vec3 normal{};
        float ringWidth = 0;
        glm::vec4 color{1};
    };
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
    using Scene = kiln::Scene<700, Life, Body, Chunk, Halo, Flash>;

    void burst(const Burst& burst);
    void explode(const Event& event);
    void shove(const Event& event);
    void splash(const Event& event);
    void kickUpDust(glm::vec3 position, int count, float size);
    glm::vec3 randomInBall();

    std::unique_ptr<Scene> scene_ = std::make_unique<Scene>();
    kiln::Random random_;
};

} // namespace lava
