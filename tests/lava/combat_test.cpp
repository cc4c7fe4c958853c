#include "lava/sandbox.h"

namespace lava::test {
namespace {

/// How far seat 1 gets from where it was hit, at most, while it does `reaction`.
float flightOf(Sandbox& box, const Command& attack, const Command& reaction = {}) {
    box.run(1, {attack});
    box.runUntil([&] { return box.count(Kind::Hit) > 0; }, {Command{}, Command{}});
    const glm::vec2 start = flat(box.golem(1).position);
    float farthest = 0;
    for (int tick = 0; tick < 75; ++tick) {
        box.run(1, {Command{}, reaction});
        farthest = std::max(farthest, glm::distance(flat(box.golem(1).position), start));
    }
    return farthest;
}

float flightOf(float distance, const Command& attack, const Command& reaction = {}) {
    Sandbox box({{0, distance}, {0, 0}});
    return flightOf(box, attack, reaction);
}

TEST(Rock, FliesAtThirtyMetresASecondInAnArc) {
    Sandbox box({{0, 30}});
    box.run(1, {throwRock});
    box.run(19);
    int rocks = 0;
    box.state().rocks.forEach([&rocks](kiln::Handle, const Rock& rock) {
        EXPECT_NEAR(rock.position.z, 20, 0.01);
        EXPECT_NEAR(rock.position.y, eyeHeight - 0.82F, 0.01);
        ++rocks;
    });
    EXPECT_EQ(rocks, 1);
}

TEST(Rock, RepeatsEverySixTenthsOfASecondWhileHeld) {
    Sandbox box({{0, 30}});
    box.run(1, {throwRock});
    EXPECT_EQ(box.runUntil([&] { return box.count(Kind::Threw) == 2; }, {throwRock}), 36);
}

TEST(Rock, ExplodesOnGroundCoverAndLava) {
    Sandbox box({{0, 9}}, std::string(Sandbox::runway) + "\"prop\" = \"model column at 0 0\"");
    for (const auto& [look, expected] :
         {std::pair(glm::vec2(0, 0), 1.2F), std::pair(glm::vec2(180, -10), 0.0F),
          std::pair(glm::vec2(90, 10), -6.5F)}) {
        box.face(0, look.x, look.y);
        box.events.clear();
        box.run(1, {throwRock});
        box.run(150);
        EXPECT_EQ(box.count(Kind::Blast), 1);
        EXPECT_NEAR(box.last(Kind::Blast).position.y, expected, 0.2);
    }
}

TEST(Blast, ADirectHitMovesAStandingGolemSevenToNineMetres) {
    for (const float distance : {5.0F, 8.0F, 11.0F}) {
        EXPECT_NEAR(flightOf(distance, throwRock), 8, 1) << distance;
    }
}

TEST(Blast, WeakensWithDistanceAndIsNeverStrongerThanADirectHit) {
    float nearer = flightOf(8, throwRock);
    for (int step = 0; step < 14; ++step) {
        const float offset = 1.1F + 0.25F * static_cast<float>(step);
        Sandbox box({{0, 30}, {0, 0}});
        box.edit([offset](State& state) { state.rocks.add({{0, 0.5F, offset}, {0, -30, 0}, 0}); });
        box.run(1);
        // The radius of 3.5 is measured to the golem's surface.
        ASSERT_EQ(box.count(Kind::Hit), offset < 3.5F + golemRadius - 0.07F ? 1 : 0) << offset;
        if (box.count(Kind::Hit) == 1) {
            EXPECT_GT(box.golem(1).velocity.y, 3);
            const float flight = flightOf(box, {});
            EXPECT_LE(flight, nearer) << offset;
            EXPECT_LT(box.golem(1).position.z, -1.5F);
            nearer = flight;
        }
    }
}

TEST(Blast, ARockAtOnesOwnFeetIsAJumpWithNoStagger) {
    Sandbox box({{0, 0}});
    box.face(0, 0, -85);
    box.run(1, {throwRock});
    box.runUntil([&] { return box.count(Kind::Blast) == 1; });
    EXPECT_EQ(box.golem().stagger, 0);
    EXPECT_NEAR(box.peak(60), 4.9, 0.3);
}

TEST(Shove, MovesAGolemTenToTwelveMetres) {
    for (const float distance : {1.6F, 4.0F, 6.0F}) {
        EXPECT_NEAR(flightOf(distance, shove), 11, 1) << distance;
    }
}

TEST(Shove, ReachesSixMetresAheadInACone) {
    const auto hits = [](glm::vec2 spot, std::string_view cover = "") {
        Sandbox box({{0, 0}, spot}, kiln::concat(Sandbox::runway, cover));
        box.run(20, {shove});
        return box.count(Kind::Hit);
    };
    EXPECT_EQ(hits({0, -6.6F}), 1);
    EXPECT_EQ(hits({0, -7}), 0);
    EXPECT_EQ(hits({2.5F, -4}), 1);
    EXPECT_EQ(hits({3.5F, -2}), 0);
    EXPECT_EQ(hits({0, 2}), 0);
    EXPECT_EQ(hits({0, -5}, "\"prop\" = \"model column at 0 -2.5\""), 0);
}

TEST(Shove, RepeatsEveryTwoAndAHalfSeconds) {
    Sandbox box({{0, 0}});
    box.run(1, {shove});
    EXPECT_EQ(box.runUntil([&] { return box.count(Kind::Shoved) == 2; }, {shove}), 150);
}

TEST(Shove, SendsARockBackAtItsThrower) {
    Sandbox box({{0, 12}, {0, 0}});
    box.face(1, 180, 3);
    box.run(1, {throwRock});
    box.run(8);
    box.run(40, {Command{}, shove});
    EXPECT_EQ(box.count(Kind::Deflected), 1);
    EXPECT_EQ(box.count(Kind::Hit), 1);
    EXPECT_EQ(box.last(Kind::Hit).seat, 0);
    EXPECT_EQ(box.last(Kind::Hit).other, 1);
}

TEST(Shove, TwoAtOnceThrowBothGolemsEqually) {
    Sandbox box({{0, 2}, {0, -2}});
    box.face(1, 180);
    box.run(80, {shove, shove});
    EXPECT_GT(box.golem(0).position.z, 12);
    EXPECT_NEAR(box.golem(0).position.z, -box.golem(1).position.z, 0.01);
}

TEST(Stagger, AGolemThatHoldsTheStickAgainstAHitStillGoesSeventyPercentAsFar) {
    constexpr Command resistAndJump{.forward = -127, .jump = true};
    for (const Command& attack : {throwRock, shove}) {
        const float unresisted = flightOf(5, attack);
        EXPECT_GE(flightOf(5, attack, backward), 0.7F * unresisted);
        EXPECT_LT(flightOf(5, attack, backward), unresisted);
        EXPECT_GE(flightOf(5, attack, resistAndJump), 0.7F * unresisted);
    }
}

TEST(Stagger, RunningIntoAHitDoesNotSoftenIt) {
    Sandbox box({{0, 8}, {0, -2}});
    box.run(15, {Command{}, backward});
    box.run(1, {throwRock, backward});
    box.runUntil([&] { return box.count(Kind::Hit) == 1; }, {Command{}, backward});
    EXPECT_GE(flightOf(box, {}, backward), 0.7F * flightOf(8, throwRock));
}

TEST(Stagger, LastsMostOfTheFlight) {
    Sandbox box({{0, 4}, {0, 0}});
    box.run(1, {shove});
    const int stagger = box.golem(1).stagger;
    const int flight = box.runUntil([&] { return box.golem(1).grounded(); });
    EXPECT_GT(stagger, flight * 3 / 4);
    EXPECT_LT(stagger, flight);
}

TEST(Stagger, AnAirJumpAfterItSavesAGolemThatWasNotTooNearTheEdge) {
    const auto survives = [](float fromEdge, bool jumps) {
        Sandbox box({{0, fromEdge - 32}, {0, fromEdge - 40}});
        box.run(1, {throwRock});
        box.runUntil([&] { return box.golem(1).stagger == 1; }, {});
        box.run(1, {Command{}, Command{.forward = -127, .jump = jumps}});
        box.run(120, {Command{}, backward});
        return box.golem(1).alive;
    };
    EXPECT_FALSE(survives(4, false));
    EXPECT_TRUE(survives(4, true));
    EXPECT_FALSE(survives(0.3F, true));
}

} // namespace
} // namespace lava::test
