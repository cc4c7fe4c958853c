#pragma once

#include "engine/core/state/state_fields.h"
#include "robodash/gen/combos.h"
#include "robodash/gen/zone.h"

#include <optional>

namespace robodash {

enum class Behaviour : std::uint8_t { Patrol, Hop, Charge, Fly, Snipe, Swarm, Guard };

inline constexpr auto behaviourNames =
    std::to_array<std::string_view>({"patrol", "hop", "charge", "fly", "snipe", "swarm", "guard"});

constexpr bool flies(Behaviour behaviour) {
    return behaviour == Behaviour::Fly || behaviour == Behaviour::Swarm;
}

/// A robot's proportions, as multiples of the player's. Lengths that come of them are in metres above the
/// feet.
struct Physique {
    float legs = 1;
    glm::vec2 torso{1};
    float head = 1;
    float arms = 1;

    float hip() const { return 0.52F * legs; }
    float shoulder() const { return hip() + 0.34F * torso.y; }
    float neck() const { return hip() + 0.54F * torso.y; }
    glm::vec2 extent() const { return {0.7F * std::max(torso.x, 0.8F * head), neck() + 0.44F * head}; }

    static void visit(auto& self, auto& fields) { fields(self.legs, self.torso, self.head, self.arms); }
};

/// All that a robot is made of.
struct Design {
    static constexpr int crests = 6;
    static constexpr int packs = 4;
    static constexpr int paints = 5;

    Build build;
    /// Nothing for the player.
    std::optional<Behaviour> behaviour;
    /// A guardian is one machine, which takes nothing from the rest of this.
    std::optional<Zone> guardian;
    /// An elite wears both parts of this, and drops them.
    std::optional<Combo> elite;
    /// How many of the build's arms it has, from the left.
    int armCount = 2;
    Physique physique;
    std::optional<int> crest;
    std::optional<int> pack;
    int paint = 0;

    static void visit(auto& self, auto& fields) {
        fields(self.build, kiln::upTo(self.behaviour, Behaviour::Guard),
               kiln::upTo(self.guardian, Zone::Heights), kiln::upTo(self.elite, Combo::Turret),
               kiln::upTo(self.armCount, 2), self.physique, kiln::upTo(self.crest, crests - 1),
               kiln::upTo(self.pack, packs - 1), kiln::upTo(self.paint, paints - 1));
    }
};

/// Its parts and proportions suit the behaviour, so that its shape says what it will do.
Design rollEnemy(kiln::Random& random, Behaviour behaviour, int section);
/// Larger than its kind, and of a behaviour that makes use of the combo.
Design rollElite(kiln::Random& random, Combo combo, int section);

} // namespace robodash
