#include "lava/sandbox.h"

namespace lava::test {
namespace {

float speedOf(const Golem& golem) {
    return glm::length(flat(golem.velocity));
}

TEST(Golem, ReachesEightMetresASecondInNineTicksAndStopsAsFast) {
    Sandbox box({{0, 30}});
    EXPECT_EQ(box.runUntil([&] { return speedOf(box.golem()) > 7.99F; }, {forward}), 9);
    const float start = box.golem().position.z;
    box.run(60, {forward});
    EXPECT_NEAR(start - box.golem().position.z, 8, 0.01);
    EXPECT_EQ(box.runUntil([&] { return speedOf(box.golem()) < 0.01F; }), 9);
}

TEST(Golem, RunsWhereItFacesAndNoFasterDiagonally) {
    Sandbox box({{0, 0}});
    box.face(0, 90);
    box.run(20, {Command{.right = 127, .forward = 127}});
    EXPECT_NEAR(box.golem().velocity.x, -5.657, 0.01);
    EXPECT_NEAR(box.golem().velocity.z, -5.657, 0.01);
}

TEST(Golem, HasFortyPercentControlInTheAir) {
    Sandbox box({{0, 0}});
    box.run(1, {jump});
    box.run(9, {forward});
    EXPECT_NEAR(speedOf(box.golem()), 3.2, 0.01);
}

TEST(Golem, JumpsTwoPointTwoMetresAtGravityTwenty) {
    Sandbox box({{0, 0}});
    box.run(1, {jump});
    const float takeOff = box.golem().velocity.y;
    box.run(6);
    EXPECT_NEAR(takeOff - box.golem().velocity.y, 2, 0.001);
    EXPECT_NEAR(box.peak(60), 2.2, 0.02);
    box.run(30);
    EXPECT_NEAR(box.golem().position.y, 0, 0.01);
}

TEST(Golem, HasOneAirJumpWhichCanTurnItRound) {
    Sandbox box({{0, 0}});
    box.run(20, {forward});
    box.run(1, {Command{.forward = 127, .jump = true}});
    box.run(27, {forward});
    box.run(1, {Command{.forward = -127, .jump = true}});
    EXPECT_GT(box.golem().velocity.z, 2);
    box.run(5);
    box.run(1, {jump});
    EXPECT_NEAR(box.peak(60), 3.7, 0.03);
    EXPECT_EQ(box.count(Kind::AirJumped), 1);
}

TEST(Golem, JumpsJustAfterWalkingOffALedge) {
    for (const auto& [ticksLate, expected] : {std::pair(9, Kind::Jumped), std::pair(10, Kind::AirJumped)}) {
        Sandbox box({{0, -38}});
        box.runUntil([&] { return !box.golem().grounded(); }, {forward});
        box.run(ticksLate - 2, {forward});
        box.run(1, {jump});
        EXPECT_EQ(box.count(expected), 1) << ticksLate;
    }
}

// The ticks from a fall's start until it lands, and then what a press this long before landing does.
int jumpsFromPress(int ticksEarly, bool hasAirJump, Kind kind) {
    const auto drop = [hasAirJump](State& state) {
        state.golems[0] = {.alive = true, .position = {0, 3, 0}, .hasAirJump = hasAirJump};
    };
    Sandbox box({{0, 0}});
    box.edit(drop);
    const int fall = box.runUntil([&] { return box.golem().grounded(); });
    box.edit(drop);
    box.run(fall - ticksEarly - 1);
    box.run(1, {jump});
    box.run(20);
    return box.count(kind);
}

TEST(Golem, JumpsOnLandingIfPressedATenthOfASecondBefore) {
    EXPECT_EQ(jumpsFromPress(6, false, Kind::Jumped), 1);
    EXPECT_EQ(jumpsFromPress(7, false, Kind::Jumped), 0);
}

TEST(Golem, APressJustBeforeLandingIsAFullJumpAndNotTheAirJump) {
    for (int early = 1; early <= 5; ++early) {
        EXPECT_EQ(jumpsFromPress(early, true, Kind::Jumped), 1) << early;
    }
    for (int early = 6; early <= 12; ++early) {
        EXPECT_EQ(jumpsFromPress(early, true, Kind::Jumped) + jumpsFromPress(early, true, Kind::AirJumped), 1)
            << early;
    }
}

TEST(Golem, GlidesOverRoughGroundAndSeamsWithoutSlowing) {
    Sandbox box({{1, 18}},
                "\"island\" = \"at 0 0 0 radius 22 sides 12 rings 3\"\n\"spawn\" = \"at 0 8 copies 4\"");
    box.run(10, {forward});
    for (int tick = 0; tick < 250; ++tick) {
        box.run(1, {forward});
        ASSERT_TRUE(box.golem().grounded());
        ASSERT_NEAR(speedOf(box.golem()), 8, 0.01);
    }
}

TEST(Golem, StaysOnTheGroundUpAndDownARamp) {
    const std::string hill =
        "\"bridge\" = \"from 0 0 20 to 0 0 10 width 9\"\n\"bridge\" = \"from 0 0 10 to 0 3 0 width 9\"\n"
        "\"bridge\" = \"from 0 3 0 to 0 0 -10 width 9\"\n\"spawn\" = \"at 0 3 copies 4\"";
    Sandbox box({{0, 15}}, hill);
    while (box.golem().position.z > -9) {
        box.run(1, {forward});
        ASSERT_TRUE(box.golem().grounded()) << box.golem().position.z;
    }
}

TEST(Golem, IsStoppedByCoverAndByOtherGolems) {
    Sandbox box({{0, 5}, {5, 5}, {5, -5}},
                std::string(Sandbox::runway) + "\"prop\" = \"model boulder at 0 0\"");
    box.face(2, 180);
    box.run(60, {forward, forward, forward});
    EXPECT_GT(glm::length(flat(box.golem(0).position)), 1.8F);
    EXPECT_GT(glm::distance(box.golem(1).position, box.golem(2).position), 1.4F);
    EXPECT_GT(box.golem(1).position.z, box.golem(2).position.z);
}

} // namespace
} // namespace lava::test
