// What scrap buys at a junction's machines.

#include "robodash/pilot/shopper.h"
#include "robodash/sandbox.h"
#include "robodash/sim/shop.h"

#include <bit>

namespace robodash::test {
namespace {

struct Shop : testing::Test {
    void arriveWith(int scrap) {
        box.simulation = Simulation({.seed = 4}, Checkpoint{.section = 2, .tally = {.scrapHeld = scrap}});
    }
    void walkTo(Service service) {
        box.runUntil({.move = {40, 0}}, [&] { return box.player().service == service; });
        box.run(10);
    }
    void press(const Command& command) {
        box.run(1, command);
        box.run(1);
    }
    /// Returns what it cost.
    int buy() {
        const int before = box.state().tally.scrapHeld;
        press({.swap = true});
        return before - box.state().tally.scrapHeld;
    }
    std::vector<Base> wares() const {
        std::vector<Base> bases;
        box.state().loot.forEach([&](kiln::Handle, const Loot& loot) {
            if (loot.part && loot.price > 0) {
                bases.push_back(loot.part->base);
            }
        });
        return bases;
    }
    const Build& build() const { return box.player().robot.design.build; }

    Sandbox box;
};

TEST_F(Shop, ARerollChangesEveryWareAndCostsMoreEachTime) {
    arriveWith(45);
    walkTo(Service::Reroll);
    const std::vector<Base> before = wares();
    ASSERT_THAT(before, testing::SizeIs(3));
    EXPECT_EQ(buy(), 15);
    EXPECT_THAT(wares(), testing::Pointwise(testing::Ne(), before));
    EXPECT_EQ(buy(), 25);
    EXPECT_EQ(buy(), 0);
    EXPECT_EQ(box.count(Kind::Refused), 1);
}

TEST_F(Shop, AnUpgradeIsOfTheChosenPartAndMovesOnFromOneThatIsPrime) {
    arriveWith(1000);
    walkTo(Service::Upgrade);
    press({.move = {0, -127}});
    EXPECT_THAT((std::array{buy(), buy(), buy()}), testing::ElementsAre(40, 80, 130));
    EXPECT_TRUE(build().arms[1].rarity == Rarity::Prime && build().arms[0].rarity == Rarity::Common);
    EXPECT_EQ(buy(), 70);
    EXPECT_EQ(build().legs.rarity, Rarity::Fine);
}

TEST_F(Shop, ACellComesFullAndStaysThroughASwapAndAJunction) {
    arriveWith(1000);
    const int before = box.player().health();
    walkTo(Service::Cell);
    EXPECT_THAT((std::array{buy(), buy(), buy(), buy()}), testing::ElementsAre(90, 150, 210, 0));
    EXPECT_EQ(box.player().health(), before + 3);
    EXPECT_EQ(box.player().cellsWith({Base::Light}), 8);
    const Simulation next({}, checkpointAfter(box.simulation.stage().section, box.state(), {}));
    EXPECT_EQ(next.state().player.health(), before + 3);
    EXPECT_EQ(priceOf(Service::Cell, next.state(), {}), std::nullopt);
}

TEST_F(Shop, TheShopperSpendsAllThatItCanAndThenLeaves) {
    arriveWith(600);
    Shopper shopper;
    while (const std::optional<Command> command = shopper.command(box.simulation)) {
        box.run(1, *command);
    }
    EXPECT_LT(box.state().tally.scrapHeld, 80);
    EXPECT_EQ(box.count(Kind::Refused), 0);
    EXPECT_LT(box.state().tick, kiln::toTicks(10));
}

TEST(Upgrade, TeachesEveryPartSomethingNewAtEveryStep) {
    for (std::size_t base = 0; base < baseNames.size(); ++base) {
        Part part{.base = static_cast<Base>(base), .model = static_cast<int>(base)};
        for (int step = 1; step <= static_cast<int>(Rarity::Prime); ++step) {
            part = upgraded(part);
            EXPECT_EQ(std::popcount(part.modifiers.bits), step) << baseNames[base];
        }
    }
}

TEST(Upgrade, ADazingBlowStuns) {
    for (const bool dazes : {false, true}) {
        Sandbox box(plainWith(Behaviour::Guard, {1.6F}),
                    dazes ? wearing(Base::Saw, {Modifier::Daze, Modifier::Pierce})
                          : wearing(Base::Saw, {Modifier::Pierce}));
        box.runUntil(leftArm, Kind::Hit);
        box.state().enemies.forEach(
            [&](kiln::Handle, const Robot& enemy) { EXPECT_EQ(enemy.runner.stunTicks > 30, dazes); });
    }
}

} // namespace
} // namespace robodash::test
