#pragma once

#include "lava/sim/simulation.h"

namespace lava {

/// What a player in a seat could know of the others at one moment. It is a bot's only news of them.
struct Glimpse {
    struct Rival {
        glm::vec3 position{};
        glm::vec3 velocity{};
        glm::vec2 heading{};
        bool grounded = false;
        bool crowned = false;

        static void visit(auto& self, auto& fields) {
            fields(self.position, self.velocity, self.heading, self.grounded, self.crowned);
        }
    };
    struct Missile {
        kiln::Handle id;
        glm::vec3 position{};
        glm::vec3 velocity{};

        static void visit(auto& self, auto& fields) { fields(self.id, self.position, self.velocity); }
    };

    int tick = 0;
    /// By seat: those in the field of view, where the HUD marks them even behind cover.
    std::array<std::optional<Rival>, maxSeats> rivals;
    /// The nearest rival's rock in view that is flying this way.
    std::optional<Missile> rock;
    /// The site of the nearest pickup in view.
    int pickup = noSite;
    /// The crown or a beacon, to which the HUD points wherever it is.
    std::optional<glm::vec3> goal;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.tick, 1 << 29), self.rivals, self.rock, self.pickup, self.goal);
    }
};

Glimpse glimpse(const Simulation& simulation, int seat);

/// Keeps glimpses until a bot has had the time to react to them.
class Perception {
public:
    void notice(const Glimpse& glimpse);
    /// The newest that was made at or before this tick; an empty one if there is none.
    Glimpse recall(int tick) const;

    static void visit(auto& self, auto& fields) { fields(self.glimpses_); }

private:
    /// Newest first; over a second's worth, at ten a second.
    std::array<Glimpse, 12> glimpses_;
};

} // namespace lava
