#include "robodash/pilot/solver.h"
#include "robodash/sandbox.h"

#include <bit>
#include <set>

namespace robodash::test {
namespace {

using Sample = std::tuple<std::uint32_t, int, Lane>;

struct GeneratedSection : testing::TestWithParam<Sample> {
    Stage stage{generateSection(std::get<0>(GetParam()), std::get<1>(GetParam()), std::get<2>(GetParam()))};
};

TEST_P(GeneratedSection, CanBeCrossedWithEveryLegsAndBattery) {
    for (const Failure& failure : findFailures(stage, builtInTuning())) {
        ADD_FAILURE() << nameOf(failure.build.legs.base) << " with " << nameOf(failure.build.battery.base)
                      << " stops at " << failure.position.x << ", " << failure.position.y;
    }
}

// Each set piece, each end of a zone, and a late lap.
INSTANTIATE_TEST_SUITE_P(Seeded, GeneratedSection,
                         testing::Combine(testing::Values(20491231U),
                                          testing::Values(2, 3, 5, 6, 7, 10, 11, 14, 15, 18, 19, 400),
                                          testing::Values(Lane::Low, Lane::High)));
INSTANTIATE_TEST_SUITE_P(First, GeneratedSection,
                         testing::Combine(testing::Values(0U, UINT32_MAX), testing::Values(1),
                                          testing::Values(Lane::Low)));

Stage withGap(float width) {
    Section section = plain(10);
    section.masses.push_back(slab(10 + width, 100, 0));
    section.pits.push_back({{10, -6}, width});
    section.route.insert(section.route.end(), {{11 + width, 0}, {16 + width, 0}});
    return Stage(section);
}

TEST(Solver, RejectsAGapThatIsTooWide) {
    const Tuning tuning = builtInTuning();
    EXPECT_THAT(findFailures(withGap(5), tuning), testing::IsEmpty());
    const std::vector<Failure> failures = findFailures(withGap(70), tuning);
    EXPECT_EQ(failures.size(), allLegs.size() * allBatteries.size());
    EXPECT_NEAR(failures.front().position.x, 10, 2.5);
    // The limit is each robot's own: a jet flies what a spider cannot jump.
    EXPECT_TRUE(crossSection(withGap(12), weakestBuild(Base::Jet, Base::Heavy), tuning).arrives);
    EXPECT_FALSE(crossSection(withGap(12), weakestBuild(Base::Spider, Base::Heavy), tuning).arrives);
}

TEST(Solver, WaitsForTheLiftToArrive) {
    EXPECT_TRUE(
        crossSection(Stage(generateSection(7, 14)), weakestBuild(Base::Strider, Base::Light), builtInTuning())
            .arrives);
}

TEST(Solver, GivesCommandsThatWorkInTheWholeGame) {
    for (const Base legs : allLegs) {
        Section section = generateSection(3, 11);
        section.enemies = {};
        section.props = {};
        section.lifts = {};
        section.bridges = {};
        const Build build = weakestBuild(legs, Base::Heavy);
        Simulation simulation({.build = build}, section);
        for (const Step& step : crossSection(Stage(section), build, builtInTuning()).steps) {
            simulation.tick(step.command);
        }
        EXPECT_GE(simulation.state().tally.distance, section.exit.x + static_cast<int>(hall::beltStart))
            << nameOf(legs);
        EXPECT_EQ(simulation.state().player.wounds, 0) << nameOf(legs);
    }
}

TEST(Caches, AreReachedByTheirOwnLegsAndNotByAll) {
    std::map<Base, int> tried;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const Stage stage(generateSection(seed, 6));
        for (const Cache& cache : stage.section.caches) {
            if (++tried[cache.legs] > 2) {
                continue;
            }
            SCOPED_TRACE(testing::Message() << nameOf(cache.legs) << " " << seed);
            const auto reaches = [&](Base legs) {
                return reachCache(stage, cache, weakestBuild(legs, Base::Tank), builtInTuning()).arrives;
            };
            EXPECT_TRUE(reaches(cache.legs));
            EXPECT_FALSE(std::ranges::all_of(allLegs, reaches));
        }
    }
    EXPECT_EQ(tried.size(), allLegs.size());
}

TEST(Sections, FitThePoolsAndPutNothingInsideTheGround) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const int number = 1 + static_cast<int>(seed % 31);
        const Simulation simulation({.seed = seed},
                                    generateSection(seed, number, number > 1 ? Lane(seed % 2) : Lane::Low));
        const Section& section = simulation.stage().section;
        const State& state = simulation.state();
        SCOPED_TRACE(seed);
        EXPECT_EQ(state.enemies.count(), std::ssize(section.enemies));
        EXPECT_EQ(state.drones.count(), std::ssize(section.drones));
        for (const glm::vec2 drone : section.drones) {
            EXPECT_FALSE(section.meetsGround(kiln::Rect::around(drone, glm::vec2(0.6F)))) << drone.x;
        }
        EXPECT_LT(state.props.count(), 96);
        EXPECT_LT(state.scrap.count(), 200);
        state.enemies.forEach(
            [&](kiln::Handle, const Robot& enemy) { EXPECT_FALSE(section.meetsGround(enemy.body())); });
        for (const glm::vec2 scrap : section.scrap) {
            EXPECT_FALSE(section.meetsGround(kiln::Rect::around(scrap, glm::vec2(0.1F)))) << scrap.x;
        }
        for (const Loot& loot : section.loot) {
            EXPECT_TRUE(simulation.stage().footingBelow(loot.position + glm::vec2(0, 0.2F), 0.4F));
        }
    }
}

TEST(Sections, StartSafelyAndGrowMoreDangerous) {
    std::map<int, std::size_t> enemies;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const Section first = generateSection(seed, 1);
        EXPECT_TRUE(first.pits.empty() && first.spikes.empty());
        for (const EnemyPlan& enemy : first.enemies) {
            EXPECT_GT(enemy.position.x, first.signs.back().position.x);
        }
        for (const int number : {1, 3, 8, 20}) {
            enemies[number] += generateSection(seed, number).enemies.size();
        }
    }
    EXPECT_TRUE(enemies[1] < enemies[3] && enemies[3] < enemies[8] && enemies[8] < enemies[20]);
}

TEST(Parts, RarerOnesRollHigherAndCarryMoreModifiers) {
    kiln::Random random(1);
    for (int roll = 0; roll < 2000; ++roll) {
        const Base base = rollBase(random, static_cast<Family>(roll % 3));
        const int rank = roll / 3 % 4;
        const Part part = rollPart(random, base, static_cast<Rarity>(rank));
        ASSERT_EQ(std::popcount(part.modifiers.bits),
                  std::min<int>(rank, static_cast<int>(modifiersFor(base).size())));
        ASSERT_GE(std::min(part.power, part.speed), 0.2F * static_cast<float>(rank));
        ASSERT_LE(std::max(part.power, part.speed), 1);
    }
}

TEST(StartingRobots, AlwaysHaveAGunAndUseEveryPart) {
    std::set<Base> seen;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        kiln::Random random(seed);
        const Build build = rollStartingBuild(random);
        ASSERT_TRUE(isGun(build.arms[0].base) && build.arms[0].base != build.arms[1].base);
        seen.insert({build.legs.base, build.arms[0].base, build.arms[1].base, build.battery.base});
    }
    EXPECT_EQ(seen.size(), baseNames.size());
}

} // namespace
} // namespace robodash::test
