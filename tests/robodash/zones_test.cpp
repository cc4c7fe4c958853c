#include "robodash/gen/route.h"
#include "robodash/pilot/solver.h"
#include "robodash/sandbox.h"

#include <set>

namespace robodash::test {
namespace {

TEST(Zones, EachHasItsOwnGroundTrapAndEnemies) {
    std::array<std::set<Motif>, zoneCount> motifs;
    std::array<std::array<int, behaviourNames.size()>, zoneCount> enemies{};
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        for (int number = 2; number <= sectionsPerLap; ++number) {
            const Section section = generateSection(seed, number);
            const int zone = (number - 1) / 4;
            EXPECT_THAT(section.traps, testing::Each(testing::Field(&Trap::zone, Zone(zone))));
            EXPECT_TRUE(!beginsZone(number) || !section.traps.empty());
            EXPECT_EQ(section.lair.has_value(), number % 4 == 0);
            kiln::Random random(seed);
            for (const Stretch& stretch : layRoute(random, number, forkOf(seed, number).front()).stretches) {
                motifs[zone].insert(stretch.motif);
            }
            for (const EnemyPlan& enemy : section.enemies) {
                enemies[zone][static_cast<int>(enemy.design.behaviour.value_or(Behaviour{}))] += 1;
            }
        }
    }
    std::set<std::array<int, 2>> commonest;
    for (int zone = 0; zone < zoneCount; ++zone) {
        EXPECT_TRUE(std::ranges::any_of(motifs[zone], [&](Motif motif) {
            return std::ranges::count_if(motifs,
                                         [motif](const auto& some) { return some.contains(motif); }) == 1;
        })) << zone;
        std::array<int, 2> top{};
        for (int& behaviour : top) {
            behaviour = static_cast<int>(std::ranges::max_element(enemies[zone]) - enemies[zone].begin());
            enemies[zone][behaviour] = 0;
        }
        commonest.insert(top);
    }
    EXPECT_EQ(commonest.size(), zoneCount);
}

TEST(Zones, ComeRoundAgainWithMoreEnemiesAndTraps) {
    const auto threatsIn = [](int number) {
        glm::ivec2 sum(0);
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const Section section = generateSection(seed, number);
            sum += glm::ivec2(section.enemies.size(), section.traps.size());
        }
        return sum;
    };
    for (int number = 5; number < sectionsPerLap; number += sectionsPerZone) {
        EXPECT_EQ(zoneOf(number + sectionsPerLap), zoneOf(number));
        EXPECT_GT(threatsIn(number + sectionsPerLap).x, threatsIn(number).x) << number;
        EXPECT_GT(threatsIn(number + sectionsPerLap).y, threatsIn(number).y) << number;
    }
}

TEST(Traps, EachHurtsARobotThatStandsInItAndIsPassedByOneThatTimesItself) {
    for (int zone = 0; zone < zoneCount; ++zone) {
        SCOPED_TRACE(trapNames[zone]);
        Section section = plain(30);
        section.traps = {{static_cast<Zone>(zone), {0, 0}, 150}};
        Sandbox standing(section);
        standing.runUntil({}, [&] { return !standing.player().alive() || standing.player().wounds > 0; });
        const auto hurt = std::ranges::find(standing.events, Kind::Hurt, &Event::kind);
        EXPECT_EQ(causeNames[static_cast<int>(hurt->cause)], trapNames[zone]);

        for (int lead = 0; lead < Trap::period; lead += 15) {
            section.traps = {{static_cast<Zone>(zone), {12, 0}, lead}};
            const Build build = weakestBuild(Base::Spider, Base::Heavy);
            Simulation simulation({.build = build}, section);
            for (const Step& step : crossSection(Stage(section), build, builtInTuning()).steps) {
                simulation.tick(step.command);
            }
            EXPECT_GT(simulation.state().tally.distance, 24) << lead;
            EXPECT_EQ(simulation.state().player.wounds, 0) << lead;
        }
    }
}

TEST(Traps, TheSolverRejectsARowThatLeavesNoMoment) {
    Section section = plain(40);
    section.masses.push_back(slab(6, 30, 9, 3));
    for (int lead = 0; lead < Trap::period; lead += 30) {
        section.traps.push_back({Zone::Town, {15, 0}, lead});
    }
    EXPECT_FALSE(
        crossSection(Stage(section), weakestBuild(Base::Strider, Base::Heavy), builtInTuning()).arrives);
}

TEST(Shrine, GivesUpItsMemoryOnce) {
    Section section = plain();
    section.number = sectionsPerLap + 7;
    section.shrine = {6, 0};
    Sandbox box(section);
    box.run(60, right);
    box.run(60, {.move = {-127, 0}});
    ASSERT_EQ(box.count(Kind::Remembered), 1);
    EXPECT_EQ(std::ranges::find(box.events, Kind::Remembered, &Event::kind)->memory, 6);
}

} // namespace
} // namespace robodash::test
