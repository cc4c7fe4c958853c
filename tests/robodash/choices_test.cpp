// Forks, characters, elites and set pieces.

#include "robodash/gen/route.h"
#include "robodash/pilot/solver.h"
#include "robodash/sandbox.h"

#include <set>

namespace robodash::test {
namespace {

std::set<Motif> motifsOf(std::uint32_t seed, int number, Branch branch) {
    kiln::Random random(seed + number);
    std::set<Motif> motifs;
    for (const Stretch& stretch : layRoute(random, number, branch).stretches) {
        motifs.insert(stretch.motif);
    }
    motifs.erase(Motif::Junction);
    return motifs;
}

TEST(Sections, ShareUnderHalfTheirStretchesWithTheirNeighbours) {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        for (int number = 1; number <= sectionsPerLap + 1; ++number) {
            for (const Branch branch : forkOf(seed, number)) {
                for (const Branch next : forkOf(seed, number + 1)) {
                    const std::set<Motif> one = motifsOf(seed, number, branch);
                    const std::set<Motif> other = motifsOf(seed, number + 1, next);
                    const auto shared =
                        std::ranges::count_if(one, [&](Motif motif) { return other.contains(motif); });
                    ASSERT_LT(2 * shared, std::min(std::ssize(one), std::ssize(other)))
                        << seed << " " << number;
                }
            }
        }
    }
}

TEST(Forks, OfferTwoDifferentThingsAndKeepTheirPromises) {
    std::set<Promise> seen;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const int number = 2 + static_cast<int>(seed % 19);
        const Fork fork = forkOf(seed, number);
        EXPECT_NE(fork[0].character, fork[1].character);
        for (const Lane lane : {Lane::Low, Lane::High}) {
            const Promise promise = fork[static_cast<int>(lane)].promise;
            const Section section = generateSection(seed, number, lane);
            const auto gifts = [&](bool parts) {
                return std::ranges::count_if(section.loot, [=](const Loot& loot) {
                    return loot.price == 0 && loot.part.has_value() == parts;
                });
            };
            seen.insert(promise);
            EXPECT_EQ(gifts(false), promise == Promise::Repair ? 1 : 0);
            EXPECT_GE(gifts(true), promise == Promise::Parts ? 3 : 0);
            EXPECT_EQ(
                std::ranges::count_if(section.enemies,
                                      [](const EnemyPlan& enemy) { return enemy.design.elite.has_value(); }),
                promise == Promise::Elite ? 1 : 0);
        }
    }
    EXPECT_EQ(seen.size(), promiseNames.size());
}

TEST(Forks, LeadToTheChosenSectionKeepTheShopAndCannotBeReversed) {
    for (const Lane lane : {Lane::Low, Lane::High}) {
        Simulation simulation({.seed = 6, .firstSection = 3, .invulnerable = true, .build = Build{}});
        const State& state = simulation.state();
        const auto wares = [&state] {
            std::vector<std::optional<Part>> parts;
            state.loot.forEach([&](kiln::Handle, const Loot& loot) {
                if (loot.price > 0) {
                    parts.push_back(loot.part);
                }
            });
            return parts;
        };
        const auto before = wares();
        const Stage chosen(generateSection(6, 3, lane));
        for (const Step& step : crossSection(chosen, {}, builtInTuning()).steps) {
            if (!state.exitTaken) {
                simulation.tick(step.command);
            }
        }
        EXPECT_EQ(simulation.stage().section.route, chosen.section.route);
        EXPECT_EQ(state.enemies.count(), std::ssize(chosen.section.enemies));
        EXPECT_EQ(wares(), before);
        for (int tick = 0; tick < 200; ++tick) {
            simulation.tick({.move = {-127, 0}, .jump = tick % 40 < 25, .dash = tick % 50 == 0});
            ASSERT_GT(state.player.robot.runner.position.x, hall::exitDoors);
        }
    }
}

TEST(Elites, WearACombosPartsAndDropThem) {
    for (int index = 0; index < comboCount; ++index) {
        const auto combo = static_cast<Combo>(index);
        SCOPED_TRACE(comboNames[index]);
        kiln::Random random(index);
        Section section = plain();
        section.enemies = {{rollElite(random, combo, 2), {20, 0}}};
        // It is over a pit, whose depths wreck it at once.
        section.pits = {{{15, 5}, 10}};
        const Sandbox box(section);
        EXPECT_EQ(box.count(Kind::Killed), 1);
        std::vector<Base> dropped;
        box.state().loot.forEach(
            [&](kiln::Handle, const Loot& loot) { dropped.push_back(loot.part.value_or(Part{}).base); });
        EXPECT_TRUE(makes(section.enemies.front().design.build, combo));
        EXPECT_THAT(dropped, testing::UnorderedElementsAreArray(partsOf(combo)));
    }
}

TEST(FirstSection, HandsOutAPartThatCompletesACombo) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        kiln::Random random(seed);
        const Build before = rollStartingBuild(random);
        const Simulation simulation({.seed = seed, .build = before});
        int completed = 0;
        simulation.state().loot.forEach([&](kiln::Handle, const Loot& loot) {
            if (loot.part && loot.position == simulation.stage().section.gift) {
                Build after = before;
                after.slot(familyOf(loot.part->base), static_cast<int>(seed % 2)) = *loot.part;
                forEachCombo(after, [&](Combo combo) {
                    completed += static_cast<int>(std::ranges::count(partsOf(combo), loot.part->base));
                });
            }
        });
        EXPECT_GT(completed, 0) << seed;
    }
}

struct SetPieces : testing::TestWithParam<int> {
    SetPieces() {
        section.enemies = {};
        section.drones = {};
        section.props = {};
        section.lifts = {};
        section.bridges = {};
        section.calmUntil = 1e6F;
    }

    Section section = generateSection(9, GetParam());
    SetPiece piece = section.setPiece.value_or(SetPiece{});
    Build build = weakestBuild(Base::Spider, Base::Heavy);
    Plan plan = crossSection(Stage(section), build, builtInTuning());
};

TEST_P(SetPieces, AreCrossedUnhurtInTheWholeGameByTheSolversCommands) {
    Simulation simulation({.build = build}, section);
    for (const Step& step : plan.steps) {
        if (!simulation.state().setPieceCleared) {
            simulation.tick(step.command);
        }
    }
    EXPECT_TRUE(simulation.state().setPieceCleared);
    EXPECT_EQ(simulation.state().player.wounds, 0);
}

// It dawdles at the start, and from then on only runs and hops.
TEST_P(SetPieces, AskSomethingOfThePlayerButStrandNobody) {
    Simulation simulation({.invulnerable = true, .build = build}, section);
    const State& state = simulation.state();
    for (auto step = plan.steps.begin(); state.player.robot.runner.cueTicks == 0; ++step) {
        simulation.tick(step->command);
    }
    int hurts = 0;
    int ticks = 0;
    for (; !state.setPieceCleared && ticks < kiln::toTicks(60); ++ticks) {
        // Someone who waits, and then runs and jumps without looking, and now and then lets go.
        simulation.tick(ticks < 200 || ticks % 130 > 105 ? Command{} : ticks % 130 < 25 ? jumpRight : right);
        hurts += static_cast<int>(std::ranges::count(simulation.events(), Kind::Hurt, &Event::kind));
    }
    EXPECT_TRUE(state.setPieceCleared);
    // The lift's danger is its fliers, for as long as it takes.
    EXPECT_TRUE(piece.kind == SetPiece::Kind::Lift ? ticks > kiln::toTicks(3) : hurts > 0);
}

INSTANTIATE_TEST_SUITE_P(Each, SetPieces, testing::Values(2, 3, 6, 7, 10, 11, 14, 15, 18, 19),
                         [](const auto& sample) {
                             return std::string(nameOf(setPieceOf(sample.param).value_or(SetPiece::Kind{})));
                         });

} // namespace
} // namespace robodash::test
