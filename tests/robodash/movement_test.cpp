#include "robodash/sandbox.h"

namespace robodash::test {
namespace {

TEST(Running, ReachesFullSpeedAndStopsWithinATenthOfASecond) {
    Sandbox box;
    box.run(6, right);
    EXPECT_FLOAT_EQ(box.runner().velocity.x, 9.5F);
    box.run(6);
    EXPECT_EQ(box.runner().velocity.x, 0);
}

TEST(Running, KeepsToSlopesAndStepsOverALip) {
    Section section = plain();
    section.masses = {
        {{{-10, 0, -9}, {3, 0, -9}, {8, 3, -9}, {13, 0, -9}, {16, 0, -9}, {16, 0.3F, -9}, {40, 0.3F, -9}}}};
    Sandbox box(section);
    for (int tick = 0; tick < 130; ++tick) {
        box.run(1, right);
        ASSERT_TRUE(box.runner().grounded()) << box.feet().x;
    }
    EXPECT_NEAR(box.feet().x, 9.5F * 130 / 60, 0.6);
}

TEST(Jumping, HeldRisesAboutFourTimesAsHighAsATap) {
    Sandbox held;
    held.run(60, jump);
    Sandbox tapped;
    tapped.run(2, jump);
    tapped.run(60);
    EXPECT_NEAR(held.peak, 3.55, 0.1);
    EXPECT_NEAR(held.peak / tapped.peak, 4, 0.6);
    EXPECT_EQ(held.count(Kind::Jumped), 1);
}

TEST(Jumping, WorksForATenthOfASecondAfterALedge) {
    for (const auto& [lateness, jumps] : {std::pair{5, 1}, {7, 0}}) {
        Sandbox box(plain(3), wearing(Base::Spring));
        box.runUntil(right, [&] { return !box.runner().grounded(); });
        box.run(lateness, right);
        box.run(1, jumpRight);
        EXPECT_EQ(box.count(Kind::Jumped), jumps) << lateness;
    }
}

TEST(Jumping, APressJustBeforeLandingIsKeptAndSpendsNoAirJump) {
    Sandbox box;
    box.run(25, jump);
    box.runUntil({}, [&] { return box.feet().y < 0.9F; });
    box.run(8, jump);
    EXPECT_EQ(box.count(Kind::Jumped), 2);
    EXPECT_EQ(box.count(Kind::AirJumped), 0);
}

TEST(Jumping, SlipsRoundACornerButNotThroughACeiling) {
    for (const auto& [edge, passes] : {std::pair{0.1F, true}, {-0.2F, false}}) {
        Section section = plain();
        section.masses.push_back(slab(edge, 5, 4, 3));
        Sandbox box(section);
        box.run(40, jump);
        EXPECT_EQ(box.peak > 3, passes) << edge;
    }
}

TEST(Girders, HoldFromAboveAndLetThroughFromBelowOrOnRequest) {
    Section section = plain();
    section.girders.push_back({{-2, 2.5F}, 4});
    Sandbox box(section);
    box.run(60, jump);
    EXPECT_NEAR(box.feet().y, 2.5, 0.05);
    box.run(1, {.move = {0, -127}});
    box.run(40);
    EXPECT_NEAR(box.feet().y, 0, 0.05);
}

TEST(Lifts, CarryTheRobot) {
    Section section = plain();
    section.lifts.push_back({{0, 1}, {8, 3}, 400});
    Sandbox box(section);
    box.run(400, jump);
    EXPECT_NEAR(box.feet().y, 3, 0.1);
    EXPECT_NEAR(box.feet().x, 8, 0.6);
}

TEST(Dashing, IsShortLevelAndOnceInTheAirUnlessTwinned) {
    for (const auto& [build, dashes] :
         {std::pair{Build{}, 1}, {wearing(Base::Strider, {Modifier::TwinDash}), 2}}) {
        Sandbox box(plain(), build);
        box.run(20, jump);
        const glm::vec2 from = box.feet();
        box.run(9, {.dash = true});
        EXPECT_NEAR(box.feet().x - from.x, 3.6, 0.01);
        EXPECT_EQ(box.feet().y, from.y);
        box.run(1);
        box.run(1, {.dash = true});
        EXPECT_EQ(box.count(Kind::Dashed), dashes);
    }
}

TEST(Dashing, SmashesThroughAnyPropThatBlocksTheWay) {
    for (const PropKind kind :
         {PropKind::Crate, PropKind::Barrel, PropKind::Boulder, PropKind::Block, PropKind::Chest}) {
        Section section = plain();
        section.masses.push_back(slab(1, 12, 5, 1.95F));
        section.props.push_back({kind, {2, 0}});
        Sandbox box(section);
        box.run(20, {.move = {127, 0}, .dash = true});
        EXPECT_EQ(box.state().props.count(), 0);
        EXPECT_GT(box.feet().x, 4);
        EXPECT_EQ(box.player().wounds, 0);
    }
}

TEST(Legs, StridersJumpTwiceAndSpringsHighest) {
    Sandbox strider;
    strider.run(26, jump);
    strider.run(1);
    strider.run(30, jump);
    Sandbox spring(plain(), wearing(Base::Spring));
    spring.run(60, jump);
    EXPECT_NEAR(strider.peak, 5.7, 0.2);
    EXPECT_NEAR(spring.peak, 6.5, 0.2);
}

TEST(Legs, AJetHoversWhileJumpIsHeld) {
    Sandbox box(plain(), wearing(Base::Jet));
    box.run(100, jump);
    EXPECT_NEAR(box.feet().y, box.peak, 0.05);
    box.run(60, jump);
    EXPECT_TRUE(box.runner().grounded());
}

TEST(Legs, OnlyASpiderClimbsAndOnlyAWheelCrossesSpikes) {
    for (const Base legs : allLegs) {
        Section section = plain();
        section.masses.push_back(slab(3, 200, 12));
        Sandbox wall(section, wearing(legs));
        wall.run(180, right);
        EXPECT_EQ(wall.feet().x > 4, legs == Base::Spider) << nameOf(legs);

        section = plain();
        section.spikes.push_back({{3, 0}, 3});
        Sandbox spikes(section, wearing(legs));
        spikes.run(60, right);
        EXPECT_EQ(spikes.player().wounds, legs == Base::Wheel ? 0 : 1) << nameOf(legs);
    }
}

TEST(Legs, NotEvenASpiderClimbsOutOfTheWorld) {
    Sandbox box(generateSection(8, 1), wearing(Base::Spider));
    for (int beat = 0; beat < 60; ++beat) {
        box.run(20, {.move = {-127, 0}, .jump = beat % 2 == 0});
    }
    EXPECT_GT(box.peak, 50);
    EXPECT_LT(box.peak, 62);
    EXPECT_GT(box.feet().x, -6);
}

TEST(Stun, DoesNotPressAHeldButtonAgain) {
    Section section = plain(9);
    section.pits.push_back({{9, -6}, 50});
    Sandbox box(section);
    box.runUntil(right, [&] { return box.feet().y < -1; });
    box.runUntil({.jump = true, .dash = true}, Kind::Fell);
    box.events.clear();
    box.run(90, {.jump = true, .dash = true});
    EXPECT_EQ(box.count(Kind::Jumped) + box.count(Kind::Dashed), 0);
}

TEST(Falling, CostsACellAndReturnsToSafeGround) {
    Section section = plain(9);
    section.pits.push_back({{9, -6}, 50});
    Sandbox box(section);
    box.runUntil(right, Kind::Fell);
    box.run(30, right);
    EXPECT_EQ(box.player().wounds, 1);
    EXPECT_TRUE(box.runner().grounded());
    EXPECT_NEAR(box.feet().x, 8, 0.1);
    box.runUntil(right, Kind::Died);
    EXPECT_EQ(box.player().killedBy, Cause::Fall);
}

TEST(Props, ACrateCanBePushedAndStoodOn) {
    Section section = plain();
    section.props.push_back({PropKind::Crate, {2, 0}});
    Sandbox box(section);
    const auto crate = [&box] { return box.state().props.find({0, 1})->motion.pose.position; };
    box.run(90, right);
    box.run(40);
    EXPECT_GT(crate().x, 4);
    box.run(12, jump);
    box.runUntil(right, [&] { return box.feet().x > crate().x - 0.6F; });
    box.run(60);
    EXPECT_NEAR(box.feet().y, 1.2, 0.1);
}

TEST(Props, ABridgeBearsTheRobotAndASeeSawThrowsItsLoad) {
    Section section = plain(3);
    section.masses.push_back(slab(15, 50, 0));
    section.bridges.push_back({{3, 0}, {15, 0}});
    Sandbox bridge(section);
    bridge.run(130, right);
    EXPECT_GT(bridge.feet().x, 17);
    EXPECT_NEAR(bridge.feet().y, 0, 0.05);

    section = plain();
    section.props = {{PropKind::SeeSaw, {3, 0}}, {PropKind::Barrel, {5.6F, 1.3F}}};
    Sandbox seeSaw(section, wearing(Base::Spring));
    float highest = 0;
    for (int tick = 0; tick < 110; ++tick) {
        seeSaw.run(1, jump);
        seeSaw.state().props.forEach([&](kiln::Handle, const Prop& prop) {
            highest = std::max(highest, prop.motion.pose.position.y);
        });
    }
    EXPECT_GT(highest, 3.5F);
}

} // namespace
} // namespace robodash::test
