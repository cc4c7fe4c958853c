#pragma once

#include "engine/core/fixed_step.h"
#include "robodash/sim/simulation.h"

#include <gmock/gmock.h>

namespace robodash::test {

using Kind = Event::Kind;

inline constexpr Command right{.move = {127, 0}};
inline constexpr Command jump{.jump = true};
inline constexpr Command jumpRight{.move = {127, 0}, .jump = true};
inline constexpr Command leftArm{.arms = {true, false}};

inline Mass slab(float left, float rightEnd, float top, float bottom = -30) {
    return {{{left, top, bottom}, {rightEnd, top, bottom}}};
}

/// Level ground from behind the start to `end`, with no storm and the next junction far away.
inline Section plain(float end = 200) {
    Section section{.number = 2, .exit = {1000, 0}, .calmUntil = 1000, .masses = {slab(-10, end, 0)}};
    for (int x = 0; x < static_cast<int>(end); x += 2) {
        section.route.emplace_back(x, 0);
    }
    return section;
}

inline Section plainWith(Behaviour behaviour, std::initializer_list<float> places, std::uint64_t seed = 1) {
    Section section = plain();
    kiln::Random random(seed);
    const Design design = rollEnemy(random, behaviour, 2);
    for (const float x : places) {
        section.enemies.push_back({design, {x, flies(behaviour) ? 3 : 0}});
    }
    return section;
}

/// The plainest robot, with this part in its slot.
inline Build wearing(Base base, std::initializer_list<Modifier> modifiers = {}) {
    Build build;
    Part& part = build.slot(familyOf(base), 0);
    part = {base};
    for (const Modifier modifier : modifiers) {
        part.modifiers.add(modifier);
    }
    return build;
}

/// A run in a section that the test has built, with the robot standing at its start.
class Sandbox {
public:
    explicit Sandbox(Section section = plain(), const Build& build = {})
        : simulation({.build = build}, std::move(section)) {
        run(4);
    }

    void run(int ticks, const Command& command = {}) {
        for (; ticks > 0; --ticks) {
            simulation.tick(command);
            events.insert(events.end(), simulation.events().begin(), simulation.events().end());
            peak = std::max(peak, feet().y);
        }
    }

    /// Returns the ticks that it took.
    template <class Condition>
    int runUntil(const Command& command, Condition holds) {
        constexpr int patience = kiln::toTicks(60);
        int ticks = 0;
        for (; !holds() && ticks < patience; ++ticks) {
            run(1, command);
        }
        EXPECT_LT(ticks, patience) << "at " << feet().x << ", " << feet().y;
        return ticks;
    }
    int runUntil(const Command& command, Kind kind) {
        return runUntil(command, [this, kind, before = count(kind)] { return count(kind) > before; });
    }

    int count(Kind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }
    const State& state() const { return simulation.state(); }
    const Player& player() const { return state().player; }
    const Runner& runner() const { return player().robot.runner; }
    glm::vec2 feet() const { return runner().position; }

    /// What each enemy that is left has lost.
    std::vector<float> damages() const {
        std::vector<float> all;
        state().enemies.forEach(
            [&all](kiln::Handle, const Robot& enemy) { all.push_back(enemy.fullHealth - enemy.health); });
        return all;
    }

    Simulation simulation;
    std::vector<Event> events;
    /// The highest that the feet have been.
    float peak = 0;
};

} // namespace robodash::test
