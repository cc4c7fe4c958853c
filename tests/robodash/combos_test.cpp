#include "robodash/sandbox.h"

#include <numeric>

namespace robodash::test {
namespace {

/// The plainest robot with the first part of a combination, and with the second if `whole`.
Build dressedFor(Combo combo, bool whole) {
    Build build{.arms = {{{Base::Piston}, {Base::Piston}}}, .battery = {Base::Repair}};
    const auto [first, second] = partsOf(combo);
    build.slot(familyOf(first), 0) = {first};
    if (whole) {
        build.slot(familyOf(second), familyOf(first) == Family::Arm ? 1 : 0) = {second};
    }
    return build;
}

/// What sturdy hoppers at these places lose while the robot does this.
float damageDone(const Build& build, std::initializer_list<float> places, int ticks, const Command& command) {
    Section section = plainWith(Behaviour::Hop, places);
    section.number = 401;
    Sandbox box(section, build);
    box.run(ticks, command);
    const std::vector<float> damages = box.damages();
    return std::accumulate(damages.begin(), damages.end(), 0.0F);
}

TEST(Combos, AnArmDoesMoreWithItsPartner) {
    for (const Combo combo : {Combo::Tesla, Combo::Furnace, Combo::Grenadier}) {
        // The hot battery's own haste has not told yet.
        const auto damage = [combo](bool whole) {
            return damageDone(dressedFor(combo, whole), {4, 6}, 24,
                              {.aim = {127, 10}, .arms = {true, false}});
        };
        EXPECT_GT(damage(false), 0);
        EXPECT_GT(damage(true), 1.3F * damage(false)) << comboNames[static_cast<int>(combo)];
    }
}

TEST(Combos, AMagnetFeedsASaw) {
    const Build build = dressedFor(Combo::Shredder, true);
    EXPECT_EQ(damageDone(build, {5}, 30, {.arms = {false, true}}), 0);
    // More than the saw's 132 a second, though the hopper first has to be drawn in.
    EXPECT_GT(damageDone(build, {5}, 180, {.arms = {true, true}}), 3 * 132 * 1.5F);
}

TEST(Combos, AHeavyRobotOnSpringsLandsLikeAMeteor) {
    const auto explosions = [](const Build& build) {
        Sandbox box(plain(), build);
        box.run(110, jump);
        EXPECT_EQ(box.count(Kind::Stomped), 1);
        return box.count(Kind::Exploded);
    };
    EXPECT_EQ(explosions(dressedFor(Combo::Meteor, true)), 1);
    EXPECT_EQ(explosions(wearing(Base::Heavy)), 0);
}

TEST(Combos, AShieldOnAWheelRams) {
    const Command charge{.move = {127, 0}, .arms = {true, false}};
    EXPECT_GT(damageDone(dressedFor(Combo::Ram, true), {5}, 45, charge), 100);
    EXPECT_EQ(damageDone(wearing(Base::Shield), {5}, 45, charge), 0);
}

TEST(Combos, AKiteHoversLongerAndATurretFiresFasterWhileStill) {
    const auto hover = [](bool whole) {
        return gaitOf({.build = dressedFor(Combo::Kite, whole)}, builtInTuning()).hoverTicks;
    };
    EXPECT_THAT((std::array{hover(false), hover(true)}), testing::ElementsAre(90, 225));
    const auto shots = [](std::int8_t pace) {
        Sandbox box(plain(), dressedFor(Combo::Turret, true));
        box.run(60, {.move = {pace, 0}, .arms = {true, false}});
        return box.count(Kind::Fired);
    };
    EXPECT_THAT((std::array{shots(127), shots(0)}), testing::ElementsAre(6, 12));
}

TEST(Combos, ASwapThatMakesOneSaysSo) {
    Section section = plain();
    section.loot.push_back({Part{Base::Heavy}, {0, 0}});
    Sandbox box(section, wearing(Base::Spring));
    for (const int made : {1, 1, 2}) {
        box.run(2, {.swap = true});
        box.run(2);
        EXPECT_EQ(box.count(Kind::Combined), made);
    }
}

} // namespace
} // namespace robodash::test
