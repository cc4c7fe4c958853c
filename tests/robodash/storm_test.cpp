// The loop of kills, dashes and storm.

#include "robodash/pilot/statistics.h"
#include "robodash/sandbox.h"

namespace robodash::test {
namespace {

constexpr Command dashRight{.move = {127, 0}, .dash = true};

Section stormy(std::initializer_list<float> drones = {}) {
    Section section = plain(600);
    section.calmUntil = 1;
    for (const float x : drones) {
        section.drones.emplace_back(x, 1);
    }
    return section;
}

/// Runs to this place, and dashes through each drone on the way if it `wrecks`.
void runTo(Sandbox& box, float x, bool wrecks) {
    while (box.feet().x < x && box.player().alive()) {
        bool near = false;
        box.state().drones.forEach(
            [&](kiln::Handle, glm::vec2 drone) { near = near || std::abs(drone.x - box.feet().x - 2) < 1; });
        box.run(1, wrecks && near && !box.runner().dashHeld ? dashRight : right);
    }
}

TEST(Storm, KeepsToTheEdgeOfTheScreenAndCatchesARobotThatStands) {
    Sandbox box(stormy());
    runTo(box, 200, false);
    EXPECT_NEAR(box.state().storm.front, box.state().playArea().corner.x, 2);
    EXPECT_EQ(box.player().wounds, 0);
    EXPECT_THAT(box.runUntil({}, Kind::Hurt), testing::AllOf(testing::Gt(70), testing::Lt(240)));
    EXPECT_EQ(box.events.back().cause, Cause::Storm);
}

TEST(Storm, IsDrivenOffTheScreenByAChainAndComesBack) {
    Sandbox box(stormy({100, 108, 116, 124}));
    runTo(box, 130, true);
    EXPECT_EQ(box.state().tally.chain, 4);
    EXPECT_LT(box.state().storm.front, box.state().playArea().corner.x - 4);
    runTo(box, 220, true);
    EXPECT_LT(box.state().stormGap(), 9);
}

TEST(Storm, LoomsOverTheLessonsButSparesWhoeverReadsThem) {
    Sandbox box(generateSection(1, 1));
    box.run(kiln::toTicks(40));
    EXPECT_GT(box.state().storm.front, box.state().playArea().corner.x);
    box.run(kiln::toTicks(3), {.move = {-127, 0}});
    EXPECT_EQ(box.player().wounds, 0);
}

TEST(Storm, DoublesTheScrapThatIsNearIt) {
    Section section = stormy({100, 108, 116, 124});
    section.scrap = {{128, 0.8F}, {250, 0.8F}};
    Sandbox box(section);
    runTo(box, 135, true);
    EXPECT_EQ(box.state().tally.scrapHeld, 1);
    runTo(box, 247, true);
    box.runUntil({}, [&] { return box.state().stormGap() < 3; });
    runTo(box, 255, true);
    EXPECT_EQ(box.state().tally.scrapHeld, 3);
}

TEST(Surge, ComesOnceAZoneAfterAWarningAndSparesTheSlowestRunner) {
    for (int number = 1; number <= sectionsPerLap; ++number) {
        EXPECT_EQ(generateSection(4, number).surge.has_value(), endsZone(number));
    }
    Section section = stormy();
    section.surge = {{60, 0}, 100};
    Sandbox box(section, {.legs = {Base::Spring}, .battery = {Base::Heavy}});
    box.runUntil(right, Kind::SurgeWarned);
    const float usual = box.state().stormGap();
    EXPECT_EQ(box.runUntil(right, Kind::Surged), kiln::toTicks(2));
    box.run(200, right);
    EXPECT_LT(box.state().stormGap(), usual - 2);
    runTo(box, 300, false);
    EXPECT_EQ(box.count(Kind::Outran), 1);
    EXPECT_EQ(box.count(Kind::Hurt), 0);
}

TEST(Dash, WrecksOnlyARobotThatIsWornDownAndThenComesBackAtOnce) {
    Sandbox fresh(plainWith(Behaviour::Hop, {3}));
    fresh.run(10, dashRight);
    EXPECT_EQ(fresh.count(Kind::Killed), 0);
    EXPECT_EQ(fresh.runner().dashesUsed, 1);

    Sandbox box(plainWith(Behaviour::Snipe, {3}));
    const auto frail = [&box] {
        bool any = false;
        box.state().enemies.forEach([&](kiln::Handle, const Robot& enemy) { any = enemy.frail(); });
        return any;
    };
    box.runUntil(leftArm, frail);
    box.run(9, dashRight);
    EXPECT_EQ(box.count(Kind::Finished), 1);
    EXPECT_EQ(box.count(Kind::Recharged), 1);
    EXPECT_EQ(box.runner().dashesUsed, 0);
}

TEST(Drones, IgnoreShotsAndTouchAndAChainOfThemRechargesACell) {
    Section section = plain();
    section.spikes = {{{4, 0}, 1}};
    for (int drone = 0; drone < 7; ++drone) {
        section.drones.emplace_back(20 + 8 * drone, 1);
    }
    Sandbox box(section);
    box.runUntil({.move = {127, 0}, .arms = {true, true}}, [&] { return box.feet().x > 22; });
    ASSERT_EQ(box.player().wounds, 1);
    EXPECT_EQ(box.state().drones.count(), 7);
    runTo(box, 55, true);
    EXPECT_EQ(box.player().wounds, 1);
    runTo(box, 64, true);
    EXPECT_EQ(box.player().wounds, 0);
}

// From the board, it jumps nothing and dashes whenever a drone is within reach.
TEST(Drones, InARowCarryAnyLegsToTheirPrize) {
    const Section generated = generateSection(1, 1);
    const auto first = std::ranges::find_if(
        generated.drones, [&](glm::vec2 drone) { return drone.y > generated.routeHeight(drone.x) + 4; });
    ASSERT_NE(first, generated.drones.end());
    const auto board = std::ranges::find_if(generated.girders,
                                            [&](const Span& span) { return span.at(1).x > first->x - 5; });
    ASSERT_NE(board, generated.girders.end());
    const glm::vec2 start = board->left;
    const Span ledge{board[1].left - start, board[1].width};
    for (const Base legs : allLegs) {
        for (const float reach : {2.5F, 4.5F}) {
            Section section = plain(board->width);
            section.girders = {ledge};
            std::transform(first, first + 3, std::back_inserter(section.drones),
                           [start](glm::vec2 drone) { return drone - start; });
            Sandbox box(section, wearing(legs));
            while (box.feet().x < ledge.left.x + 1 && box.feet().y > -3) {
                bool near = false;
                box.state().drones.forEach(
                    [&](kiln::Handle, glm::vec2 drone) { near = near || drone.x - box.feet().x < reach; });
                box.run(1, near && !box.runner().dashHeld ? dashRight : right);
            }
            EXPECT_EQ(box.count(Kind::Finished), 3) << nameOf(legs) << reach;
            EXPECT_GE(box.feet().y, ledge.left.y - 0.01F) << nameOf(legs) << reach;
        }
    }
}

TEST(Players, TheNoviceSeesTheStormEarlyAndOnlyOneThatDashesWrecksDrones) {
    const Outcome novice = playRun({.seed = 1}, kiln::toTicks(30), Style::Novice);
    const Outcome dashless = playRun({.seed = 1}, kiln::toTicks(30), Style::NoviceWithoutDash);
    const Outcome unarmed = playRun({.seed = 1}, kiln::toTicks(12), Style::BlindWithoutArms);
    EXPECT_LT(novice.stormSeen.value_or(INT_MAX), kiln::toTicks(30));
    EXPECT_GT(novice.tally.kills, dashless.tally.kills);
    EXPECT_GT(unarmed.tally.distance, 60);
    EXPECT_EQ(unarmed.tally.kills, 0);
}

} // namespace
} // namespace robodash::test
