#include "engine/core/random.h"
#include "engine/physics3d/world.h"
#include "engine/scene/transform.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln::physics3d;

TriangleMesh wallAtZero() {
    return {{{0, -50, -50}, {0, 50, -50}, {0, 0, 50}}};
}

TEST(Physics3d, CastsFindOnlyPresentBodiesOnTheLayersAskedFor) {
    World world(2);
    const BodyId wall = world.add({wallAtZero(), BodyKind::Kinematic, 1, 7});
    EXPECT_FALSE(world.castRay({-1, 0, 0}, {9, 0, 0}, 1));
    world.place(wall, {.position = {4, 0, 0}});
    EXPECT_FALSE(world.castRay({-1, 0, 0}, {9, 0, 0}, 2));
    const Hit hit = *world.castRay({-1, 0, 0}, {9, 0, 0}, 3);
    EXPECT_FLOAT_EQ(hit.fraction, 0.5F);
    EXPECT_EQ(hit.normal, glm::vec3(-1, 0, 0));
    EXPECT_EQ(hit.tag, 7);
}

TEST(Physics3d, AFastBallDoesNotPassThroughAThinWall) {
    World world(1);
    world.place(world.add({wallAtZero(), BodyKind::Kinematic}), {});
    EXPECT_NEAR(world.castSphere({-100, 0, 0}, {100, 0, 0}, 0.3F, 1)->point.x, 0, 0.05);
}

TEST(Physics3d, ADynamicBodySlidesAlongAWallAndThroughATrigger) {
    World world(3);
    world.place(world.add({wallAtZero(), BodyKind::Kinematic}), {});
    world.place(world.add({Sphere{1}, BodyKind::Trigger}), {.position = {-1, 0, 3}});
    const BodyId body = world.add({Capsule{0.5F, 2}});
    world.place(body, {.position = {-2, 0, 0}, .velocity = {6, 0, 6}});
    for (int tick = 0; tick < 60; ++tick) {
        world.step(1 / 60.0F);
    }
    EXPECT_NEAR(world.position(body).x, -0.5F, 0.1F);
    EXPECT_NEAR(world.position(body).z, 6, 0.01F);
    EXPECT_NEAR(world.velocity(body).x, 0, 0.01F);
}

TEST(Physics3d, AConeOverlapsWhatGeometrySaysItMust) {
    World world(2);
    const BodyId cone = world.add({Cone{3, 6}, BodyKind::Trigger});
    const BodyId ball = world.add({Sphere{0.3F}, BodyKind::Trigger});
    kiln::Random random(1);
    int inside = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const Placement aim{
            .position = {5, 2, -3}, .yaw = random.between(-3, 3), .pitch = random.between(-1.5F, 1.5F)};
        const glm::vec3 local{random.between(-4, 4), random.between(-4, 4), random.between(-8, 1)};
        world.place(cone, aim);
        world.place(ball, {.position = aim.position + kiln::facing(aim.yaw, aim.pitch) * local});
        const float beyondSide = (std::hypot(local.x, local.y) + local.z / 2) * 0.894F;
        const float beyond = std::max(beyondSide, -local.z - 6);
        if (beyond < 0 || beyond > 0.45F) {
            ASSERT_EQ(world.overlap(ball, cone), beyond < 0) << trial;
            inside += beyond < 0 ? 1 : 0;
        }
    }
    EXPECT_GT(inside, 300);
}

} // namespace
