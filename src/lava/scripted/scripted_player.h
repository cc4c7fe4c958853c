#pragma once

#include "lava/bots/ground_map.h"
#include "lava/bots/perception.h"
#include "lava/scripted/habits.h"
#include "lava/sim/command_source.h"

namespace lava {

/// A stand-in for a person, to tune the game against. It knows what is in view or on the HUD, and that late,
/// and it sends a person's commands. It has none of a bot's planning: it walks at whatever it is looking at,
/// and weaves.
class ScriptedPlayer final : public CommandSource {
public:
    ScriptedPlayer(int seat, const Habits& habits, std::uint32_t seed)
        : seat_(seat), habits_(habits), random_(seed) {}

    Command command(const Simulation& simulation) override;

private:
    struct Intent {
        /// Radians of yaw and pitch.
        glm::vec2 angles{};
        /// On the map.
        glm::vec2 move{};
        bool jump = false;
        bool throwRock = false;
        bool shove = false;
    };

    void glance(const Simulation& simulation);
    Intent decide(const Simulation& simulation);
    Intent fight(const Simulation& simulation, const Glimpse::Rival& rival);
    Intent search(const Simulation& simulation) const;
    Intent runTo(const Simulation& simulation, glm::vec3 goal) const;
    Intent awaitRock(const Simulation& simulation, const Glimpse::Rival& pitcher) const;
    std::optional<Intent> slamAll(const Simulation& simulation) const;
    void mindGround(const Simulation& simulation, Intent& intent);
    void mindWayAhead(const Simulation& simulation, Intent& intent) const;

    int seat_;
    Habits habits_;
    kiln::Random random_;
    Perception perception_;
    Glimpse seen_;

    glm::vec2 aimError_{};
    int nextThrow_ = 0;
    bool wantsToShove_ = false;
    /// -1, 0 or 1 to the right, until this tick.
    float weave_ = 0;
    int nextWeave_ = 0;
    bool mindsEdge_ = false;

    int lastStagger_ = 0;
    bool remembersAirJump_ = true;
    /// Since it was hit, or its ground began to go.
    int ticksInTrouble_ = 0;
};

} // namespace lava
