#include "robodash/pilot/autopilot.h"
#include "robodash/pilot/solver.h"
#include "robodash/sandbox.h"

#include <set>

namespace robodash::test {
namespace {

/// A zone's own lair, moved to just ahead of the start of level ground.
Section lairOf(int zone, int lap = 0) {
    const Section generated = generateSection(1, lap * sectionsPerLap + (zone + 1) * sectionsPerZone);
    Section section = plain();
    section.number = generated.number;
    section.lair = generated.lair.value_or(Lair{});
    const glm::vec2 shift = glm::vec2(2, 0) - section.lair->floor.left;
    for (const Span& girder : generated.girders) {
        if (girder.left.x > section.lair->floor.left.x) {
            section.girders.push_back({girder.left + shift, girder.width});
        }
    }
    section.lair->floor.left += shift;
    return section;
}

/// By an autopilot that keeps its parts and never looks away, until the duel is over or `enough` holds.
template <class Condition>
void fight(Sandbox& box, Condition enough) {
    Autopilot pilot(false, {.lapses = 0});
    while (box.state().duel.progress != Duel::Progress::Won && box.player().alive() && !enough() &&
           box.state().tick < kiln::toTicks(400)) {
        box.run(1, pilot.command(box.simulation));
    }
}

struct EachGuardian : testing::TestWithParam<int> {
    Section section = lairOf(GetParam());
};

TEST_P(EachGuardian, IsBeatenByTheWeakestBuildOnAnyLegs) {
    for (const Base legs : allLegs) {
        // The worst rolls, the fewest cells and the lowest jump, with the gun that does the least damage.
        Build build = weakestBuild(legs, Base::Heavy);
        build.arms = {{{Base::Bolt}, {Base::Magnet}}};
        Sandbox box(section, build);
        fight(box, [] { return false; });
        EXPECT_EQ(box.state().tally.guardians, 1) << nameOf(legs) << " at tick " << box.state().tick;
        EXPECT_EQ(box.count(Kind::Enraged), Guardian::phases - 1) << nameOf(legs);
    }
}

TEST_P(EachGuardian, IsHurtByEveryPairOfArms) {
    for (std::size_t first = 0; first < allArms.size(); ++first) {
        for (const Base second : std::span(allArms).subspan(first)) {
            Sandbox box(section, {.arms = {{{allArms[first]}, {second}}}});
            const auto hurtByArms = [&box] {
                // A landing on its head is worth 16, or 32 while it rests.
                const Robot* guardian = box.state().guardian();
                return guardian != nullptr && guardian->fullHealth - guardian->health >
                                                  200 + 32 * static_cast<float>(box.count(Kind::Stomped));
            };
            fight(box, hurtByArms);
            EXPECT_TRUE(hurtByArms() && box.state().tick < kiln::toTicks(40))
                << nameOf(allArms[first]) << " and " << nameOf(second) << " at tick " << box.state().tick;
        }
    }
}

TEST_P(EachGuardian, SignalsEachAttackAndKillsARobotThatStandsStill) {
    Sandbox box(section);
    box.runUntil(right, Kind::Challenged);
    for (int attacks = 0; box.player().alive() && box.state().tick < kiln::toTicks(120);) {
        const Mind before = box.state().guardian()->mind;
        box.run(1);
        if (before.phase != Phase::Attack && box.state().guardian()->mind.phase == Phase::Attack) {
            EXPECT_TRUE(before.phase == Phase::Signal && before.ticks >= kiln::toTicks(0.8F));
            EXPECT_EQ(box.count(Kind::WoundUp), ++attacks);
        }
        ASSERT_TRUE(attacks > 0 || box.player().wounds == 0);
    }
    EXPECT_FALSE(box.player().alive());
    EXPECT_EQ(box.state().tally.guardians, 0);
}

TEST_P(EachGuardian, HasNewAttacksInLaterPhasesAndMoreHealthInLaterLaps) {
    const auto& attacks = guardianOf(section.zone()).attacks;
    std::set<Attack> known;
    for (const auto& phase : attacks) {
        const std::size_t before = known.size();
        known.insert(phase.begin(), phase.end());
        EXPECT_GT(known.size(), before);
    }
    const auto healthIn = [](int lap) {
        Sandbox box(lairOf(GetParam(), lap));
        box.runUntil(right, Kind::Challenged);
        return box.state().guardian()->health;
    };
    EXPECT_GT(healthIn(1), 2 * healthIn(0) - 1);
}

INSTANTIATE_TEST_SUITE_P(Zones, EachGuardian, testing::Range(0, zoneCount),
                         [](const auto& zone) { return std::string(guardianNames[zone.param]); });

TEST(Lair, HoldsEvenASpiderThatDashesUntilItsGuardianFalls) {
    Simulation simulation({.invulnerable = true, .build = wearing(Base::Spider)}, lairOf(0));
    const State& state = simulation.state();
    const Runner& runner = state.player.robot.runner;
    for (int tick = 0; tick < 1800; ++tick) {
        const std::int8_t way = tick < 900 ? 127 : -127;
        simulation.tick({.move = {way, 0}, .jump = tick % 40 < 30, .dash = tick % 35 == 0});
        ASSERT_TRUE(!state.duel.fighting() || std::abs(runner.position.x - 14) < Lair::width / 2) << tick;
    }
    Autopilot pilot(false);
    while (runner.position.x < 40 && state.tick < kiln::toTicks(300)) {
        simulation.tick(pilot.command(simulation));
    }
    EXPECT_EQ(state.tally.guardians, 1);
    EXPECT_GE(runner.position.x, 40);
    EXPECT_GE(state.tally.scrapFound, 10);
}

} // namespace
} // namespace robodash::test
