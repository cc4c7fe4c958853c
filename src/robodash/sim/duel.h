#pragma once

#include "engine/core/pool.h"
#include "engine/core/state/state_fields.h"
#include "robodash/gen/zone.h"

#include <array>

namespace robodash {

enum class Attack : std::uint8_t {
    /// To the far gate. One that flies swoops.
    Charge,
    /// On to a mark. The landing sends waves along the floor.
    Leap,
    /// Waves along the floor, toward the player.
    Sweep,
    Volley,
    Bombs,
    /// Scrap from the sky, on to marks.
    Rain,
    Ring,
    Ray,
    Summon,
};

struct Guardian {
    static constexpr int phases = 3;

    glm::vec2 size{};
    /// How high it keeps above the floor. It comes down to rest, so that any arm can reach it.
    float hover = 0;
    /// In the first lap.
    float health = 0;
    /// What it does in turn, in each third of its health.
    std::array<std::array<Attack, 4>, phases> attacks;
};

const Guardian& guardianOf(Zone zone);

/// A way for a guardian's feet: straight, and bowed by `arc` metres at its middle.
struct Path {
    glm::vec2 from{};
    glm::vec2 to{};
    float arc = 0;
    int ticks = 1;

    glm::vec2 at(int tick) const {
        const float share = kiln::progress(static_cast<float>(tick), 0, static_cast<float>(ticks));
        return glm::mix(from, to, share) + glm::vec2(0, 4 * arc * share * (1 - share));
    }

    static void visit(auto& self, auto& fields) { fields(self.from, self.to, self.arc, self.ticks); }
};

/// The fight with a section's guardian, which is one of the enemies. Its mind says what it is doing now.
struct Duel {
    enum class Progress : std::uint8_t { Ahead, Fighting, Won };

    static constexpr float rayLength = 30;
    /// From the last blow until the gates open, while the guardian comes apart.
    static constexpr int wreckTicks = 120;

    Progress progress = Progress::Ahead;
    kiln::Handle guardian;
    std::array<kiln::Handle, 2> gates;
    /// From 0, by how worn down it is.
    int phase = 0;
    /// Attacks begun in this phase.
    int turns = 0;
    Attack attack{};
    /// How long the present act lasts, and where it takes the guardian.
    int actTicks = 0;
    Path path;
    /// Where the attack will take it, which is known from the signal on.
    Path strike;
    int wreckTicksLeft = 0;

    bool fighting() const { return progress == Progress::Fighting; }
    bool gatesShut() const { return fighting() || wreckTicksLeft > 0; }

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.progress, Progress::Won), self.guardian, self.gates,
               kiln::upTo(self.phase, Guardian::phases - 1), self.turns,
               kiln::upTo(self.attack, Attack::Summon), self.actTicks, self.path, self.strike,
               self.wreckTicksLeft);
    }
};

} // namespace robodash
