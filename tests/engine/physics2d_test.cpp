#include "engine/core/fixed_step.h"
#include "engine/core/random.h"
#include "engine/physics2d/world.h"

#include <gtest/gtest.h>

namespace kiln::physics2d {
namespace {

const Convex unitBox = Convex::box({1, 1});

Convex randomConvex(Random& random) {
    if (random.chance(0.3F)) {
        return Convex::circle(random.between(0.05F, 1));
    }
    std::vector<glm::vec2> corners(3 + random.below(6));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const float angle = tau * static_cast<float>(corner) / static_cast<float>(corners.size());
        corners[corner] = glm::vec2(std::cos(angle), std::sin(angle)) * random.between(0.4F, 1);
    }
    return Convex::polygon(corners);
}

Pose randomPose(Random& random, float reach) {
    return {{random.between(-reach, reach), random.between(-reach, reach)}, random.between(-pi, pi)};
}

void run(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.step(tickSeconds);
    }
}

World worldWithGround() {
    World world({0, -20});
    world.addOutline({.kind = BodyKind::Static, .tag = 9},
                     std::array<glm::vec2, 5>{{{-50, -5}, {50, -5}, {50, 0}, {2, 0}, {-50, 0}}});
    return world;
}

TEST(Collision2d, GivesTheShortestWayOut) {
    EXPECT_FALSE(wayOut(unitBox, {{1.1F, 0}}, unitBox, {}));
    EXPECT_NEAR(glm::distance(*wayOut(unitBox, {{0.2F, -0.7F}}, unitBox, {}), glm::vec2(0, -0.3F - 2 * skin)),
                0, 1e-5);
    EXPECT_NEAR(
        glm::distance(*wayOut(unitBox, {{-0.9F, 0}}, Convex::circle(1), {}), glm::vec2(-0.6F - skin, 0)), 0,
        1e-5);
}

TEST(Collision2d, TakingTheWayOutSeparatesAnyTwoShapesAndHalfOfItDoesNot) {
    Random random(1);
    int overlaps = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const Convex shape = randomConvex(random);
        const Convex obstacle = randomConvex(random);
        const Pose pose = randomPose(random, 1);
        const Pose obstaclePose = randomPose(random, 0.5F);
        const std::optional<glm::vec2> out = wayOut(shape, pose, obstacle, obstaclePose);
        if (out && glm::length(*out) > 0.1F) {
            ASSERT_FALSE(wayOut(shape, {pose.position + *out * 1.01F, pose.angle}, obstacle, obstaclePose))
                << trial;
            ASSERT_TRUE(wayOut(shape, {pose.position + *out * 0.5F, pose.angle}, obstacle, obstaclePose))
                << trial;
            ++overlaps;
        }
    }
    EXPECT_GT(overlaps, 2000);
}

TEST(Collision2d, NothingIsFastEnoughToPassAThinWall) {
    const Convex wall = Convex::box({0.02F, 400});
    Random random(2);
    for (int trial = 0; trial < 5000; ++trial) {
        const Convex shape = randomConvex(random);
        const Pose pose{{random.between(-60, -1.1F), 0}, random.between(-pi, pi)};
        const glm::vec2 move{random.between(61, 200), random.between(-60, 60)};
        const std::optional<Impact> impact = sweep(shape, pose, move, wall, {});
        ASSERT_TRUE(impact) << trial;
        ASSERT_NEAR(impact->normal.x, -1, 0.01) << trial;
        ASSERT_LT(pose.position.x + move.x * impact->fraction, 0) << trial;
    }
}

TEST(Collision2d, AShapeThatHasStoppedAtAWallCannotCreepInButCanSlideAndLeave) {
    const Convex wall = Convex::box({1, 20});
    for (const Convex& shape : {unitBox, Convex::circle(0.5F)}) {
        Pose pose{{-3, 0}};
        for (int push = 0; push < 100; ++push) {
            pose.position.x += 5 * sweep(shape, pose, {5, 0}, wall, {})->fraction;
        }
        EXPECT_NEAR(pose.position.x, -1, 2 * skin);
        EXPECT_FALSE(sweep(shape, pose, {0, 5}, wall, {}));
        EXPECT_FALSE(sweep(shape, pose, {-1, 0}, wall, {}));
        EXPECT_EQ(sweep(shape, {{-0.3F, 0}}, {1, 0}, wall, {})->fraction, 0);
    }
}

TEST(World2d, ADynamicBodyLandsAndReportsHowHard) {
    World world = worldWithGround();
    const BodyId crate = *world.add({.pose = {{-5, 10.5F}}}, {&unitBox, 1});
    while (world.collisions().empty()) {
        run(world, 1);
    }
    EXPECT_NEAR(world.collisions()[0].speed, 20, 0.5);
    EXPECT_EQ(std::ranges::count(world.collisions()[0].bodies, crate), 1);
    run(world, 60);
    EXPECT_NEAR(world.motion(crate)->pose.position.y, 0.5, 2 * skin);
}

TEST(World2d, AKinematicPlatformCarriesWhatStandsOnIt) {
    World world({0, -20});
    const BodyId platform = *world.add({.kind = BodyKind::Kinematic}, std::array{Convex::box({6, 1})});
    const BodyId crate = *world.add({.pose = {{0, 1.02F}}}, {&unitBox, 1});
    world.setMotion(platform, {.velocity = {1, 1}});
    run(world, 180);
    EXPECT_NEAR(glm::distance(world.motion(platform)->pose.position, glm::vec2(3, 3)), 0, 1e-3);
    EXPECT_NEAR(glm::distance(world.motion(crate)->pose.position, glm::vec2(3, 4)), 0, 0.1);
}

TEST(World2d, ASeeSawTipsAsFarAsItsHingeAllows) {
    World world({0, -20});
    const BodyId post = *world.add({.kind = BodyKind::Static}, {});
    const BodyId plank = *world.add({}, std::array{Convex::box({6, 0.2F})});
    world.hinge(post, plank, {0, 0}, 0.3F);
    world.push(plank, {0, -2}, {3, 0});
    run(world, 60);
    EXPECT_NEAR(world.motion(plank)->pose.angle, -0.3, 0.04);
    EXPECT_NEAR(glm::length(world.motion(plank)->pose.position), 0, 0.01);
}

TEST(World2d, CastsFindTheNearestBodyOnTheirLayersAndSlideOverSeams) {
    World world = worldWithGround();
    const BodyId crate =
        *world.add({.kind = BodyKind::Static, .pose = {{0, 3}}, .layers = 2, .tag = -4}, {&unitBox, 1});
    EXPECT_EQ(world.castRay({0, 9}, {0, -9}, 3)->body, crate);
    EXPECT_EQ(world.castRay({0, 9}, {0, -9}, 1)->tag, 9);
    EXPECT_EQ(world.castShape(unitBox, {{0, 9}}, {0, -20}, 3)->tag, -4);

    const Hit landing = *world.castShape(unitBox, {{0, 9}}, {0, -20}, 1);
    const Pose standing{{0, 9 - 20 * landing.impact.fraction}};
    EXPECT_NEAR(standing.position.y, 0.5, 2 * skin);
    EXPECT_NEAR(landing.impact.normal.y, 1, 1e-3);
    EXPECT_FALSE(world.castShape(unitBox, standing, {10, 0}, 1));
}

TEST(World2d, AStaleIdIsIgnoredAndShiftingTheOriginMovesEverything) {
    World world = worldWithGround();
    const BodyId removed = *world.add({}, {&unitBox, 1});
    world.remove(removed);
    const BodyId kept = *world.add({.kind = BodyKind::Static, .pose = {{30, 2}}}, {&unitBox, 1});
    world.remove(removed);
    EXPECT_FALSE(world.motion(removed));
    world.shiftOrigin({25, 0});
    EXPECT_EQ(world.motion(kept)->pose.position, glm::vec2(5, 2));
    EXPECT_EQ(world.castRay({5, 9}, {5, 0}, 1)->body, kept);
}

} // namespace
} // namespace kiln::physics2d
