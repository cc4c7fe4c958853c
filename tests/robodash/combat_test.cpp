#include "robodash/sandbox.h"

namespace robodash::test {
namespace {

using testing::ElementsAre;
using testing::Gt;

void pulseLeftArm(Sandbox& box, int times) {
    for (; times > 0; --times) {
        box.run(6, leftArm);
        box.run(6);
    }
}

TEST(Arms, EachButtonWorksItsOwnArmWhateverIsInIt) {
    for (const Base base : allArms) {
        for (const int arm : {0, 1}) {
            Sandbox box(plain(), {.arms = {{{base}, {base}}}});
            box.run(10, {.arms = {arm == 0, arm == 1}});
            box.run(1);
            EXPECT_GT(box.player().robot.arms[arm].uses, 0) << nameOf(base);
            EXPECT_EQ(box.player().robot.arms[1 - arm].uses, 0) << nameOf(base);
        }
    }
}

TEST(Arms, EveryOneHurtsNearAndOnlySomeFarAway) {
    for (const Base base : allArms) {
        Sandbox near(plainWith(Behaviour::Snipe, {2.2F}), wearing(base));
        pulseLeftArm(near, 1);
        EXPECT_GT(near.count(Kind::Hit), 0) << nameOf(base);

        Sandbox far(plainWith(Behaviour::Snipe, {12}), wearing(base));
        pulseLeftArm(far, 3);
        EXPECT_EQ(far.count(Kind::Hit) > 0, base == Base::Bolt || base == Base::Beam) << nameOf(base);
    }
}

TEST(Arms, AGrenadeLandsWhereItIsAimed) {
    Sandbox box(plain(), {.arms = {{{Base::Lobber}, {Base::Saw}}}, .battery = {Base::Repair}});
    const Robot& robot = box.player().robot;
    box.run(1, {.aim = Command::quantize(robot.weapon(0).aimAt(glm::vec2(10, 0) - robot.shoulder())),
                .arms = {true}});
    box.runUntil({}, Kind::Exploded);
    EXPECT_NEAR(box.events.back().position.x, 10, 0.8);
}

TEST(Arms, ABeamOverheatsAndAPistonHitsHarderWhenWoundUp) {
    Sandbox beam(plain(), wearing(Base::Beam));
    EXPECT_NEAR(beam.runUntil(leftArm, Kind::Overheated), 120, 2);
    const int uses = beam.player().robot.arms[0].uses;
    beam.run(60, leftArm);
    EXPECT_EQ(beam.player().robot.arms[0].uses, uses);

    std::vector<float> blows;
    for (const int windUp : {1, 40}) {
        Sandbox piston(plainWith(Behaviour::Snipe, {2.2F}), wearing(Base::Piston));
        piston.run(windUp, leftArm);
        piston.run(1);
        blows.push_back(std::ranges::find(piston.events, Kind::Hit, &Event::kind)->damage);
    }
    EXPECT_NEAR(blows[1] / blows[0], 2.4, 0.05);
}

TEST(Arms, AShieldSendsAShotBackAndAMagnetPulls) {
    Section section = plainWith(Behaviour::Snipe, {9});
    section.enemies[0].design.build.arms[0] = {Base::Bolt};
    Sandbox shield(section, wearing(Base::Shield));
    shield.runUntil(leftArm, Kind::Hit);
    EXPECT_EQ(shield.player().wounds, 0);

    Sandbox magnet(plainWith(Behaviour::Snipe, {7}), wearing(Base::Magnet));
    magnet.run(60, leftArm);
    EXPECT_LT(magnet.state().enemies.find({0, 1})->runner.position.x, 3);
    EXPECT_EQ(magnet.player().wounds, 0);
}

TEST(Modifiers, PierceChainBurnAndBounceChangeWhatAShotDoes) {
    const auto shoot = [](std::initializer_list<Modifier> modifiers, float firstPlace = 5) {
        Section section = plainWith(Behaviour::Snipe, {firstPlace, 8});
        section.masses.push_back(slab(firstPlace > 0 ? 50 : 2, firstPlace > 0 ? 51 : 3, 9));
        Sandbox box(section, wearing(Base::Bolt, modifiers));
        box.run(1, leftArm);
        box.run(30);
        return box.damages();
    };
    EXPECT_THAT(shoot({}), ElementsAre(8, 0));
    EXPECT_THAT(shoot({Modifier::Pierce}), ElementsAre(8, 8));
    EXPECT_THAT(shoot({Modifier::Chain}), ElementsAre(8, testing::FloatNear(4.8F, 0.01F)));
    EXPECT_THAT(shoot({Modifier::Burn}), ElementsAre(Gt(10), 0));
    EXPECT_THAT(shoot({}, -1.3F), ElementsAre(0, 0));
    EXPECT_THAT(shoot({Modifier::Bounce}, -1.3F), ElementsAre(8, 0));
}

TEST(Modifiers, PierceHurtsEachOfAHuddleOnce) {
    for (const auto& [base, damage] : {std::pair{Base::Bolt, 8.0F}, {Base::Beam, 6.0F}}) {
        Sandbox box(plainWith(Behaviour::Snipe, {5, 5.1F, 5.2F}), wearing(base, {Modifier::Pierce}));
        box.run(1, leftArm);
        box.run(30);
        EXPECT_THAT(box.damages(), ElementsAre(damage, damage, damage));
    }
}

TEST(Shots, TheFastestNeverPassesThroughTheThinnestWall) {
    // Five centimetres, against a shot that goes 77 in a tick. No generated wall is under 70.
    kiln::Random random(1);
    for (const Base base : {Base::Magnet, Base::Bolt, Base::Scatter, Base::Lobber, Base::Beam}) {
        for (int trial = 0; trial < 100; ++trial) {
            const float wall = random.between(0.4F, 5);
            Section section = plainWith(Behaviour::Snipe, {wall + 1.2F});
            section.masses.push_back(slab(wall, wall + 0.05F, 40));
            Build build = wearing(base, {Modifier::Pierce, Modifier::Bounce});
            build.arms[0].speed = 1;
            Sandbox box(section, build);
            const glm::i8vec2 aim = Command::quantize({1, random.between(-0.3F, 1)});
            for (int tick = 0; tick < 24; ++tick) {
                box.run(1, {.aim = aim, .arms = {tick < 3}});
                box.state().shots.forEach(
                    [&](kiln::Handle, const Shot& shot) { EXPECT_LT(shot.position.x, wall); });
            }
            ASSERT_GT(box.count(Kind::Fired), 0);
            ASSERT_THAT(box.damages(), ElementsAre(0)) << nameOf(base) << " " << wall;
        }
    }
}

TEST(Batteries, EachHasItsOwnTrick) {
    EXPECT_EQ(Sandbox(plain(), wearing(Base::Tank)).player().health(), 7);
    EXPECT_EQ(Sandbox(plain(), wearing(Base::Shock)).player().health(), 5);

    const auto shotsFired = [](Base battery) {
        Sandbox box(plain(), wearing(battery));
        box.run(120, leftArm);
        return box.count(Kind::Fired);
    };
    EXPECT_EQ(shotsFired(Base::Tank), 12);
    EXPECT_EQ(shotsFired(Base::Overclock), 15);

    const auto ticksAloft = [](Base battery) {
        return Sandbox(plain(), wearing(battery)).runUntil(jump, Kind::Landed);
    };
    EXPECT_GT(ticksAloft(Base::Light), ticksAloft(Base::Tank) + 7);

    Sandbox heavy(plainWith(Behaviour::Snipe, {2}), wearing(Base::Heavy));
    heavy.runUntil(jump, Kind::Stomped);
    EXPECT_THAT(heavy.damages(), ElementsAre(Gt(30)));

    Sandbox shock(plainWith(Behaviour::Charge, {2}), wearing(Base::Shock));
    shock.run(10, {.dash = true});
    EXPECT_THAT(shock.damages(), ElementsAre(30));
    EXPECT_EQ(shock.player().wounds, 0);

    Section spiked = plain(500);
    spiked.spikes.push_back({{2, 0}, 1});
    Sandbox mending(spiked, wearing(Base::Repair));
    mending.run(70, right);
    mending.run(kiln::toTicks(60));
    EXPECT_EQ(mending.player().wounds, 1);
    mending.runUntil(right, Kind::Repaired);
    EXPECT_NEAR(mending.feet().x, 402, 2);
}

TEST(Enemies, EveryBehaviourSignalsAndThenHurtsARobotThatStandsStill) {
    for (std::size_t index = 0; index < behaviourNames.size(); ++index) {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            SCOPED_TRACE(testing::Message() << behaviourNames[index] << " " << seed);
            Sandbox box(plainWith(static_cast<Behaviour>(index), {6}, seed), wearing(Base::Shock));
            box.runUntil({}, Kind::Signalled);
            EXPECT_GE(box.runUntil({}, Kind::Hurt), kiln::toTicks(0.5F));
        }
    }
}

TEST(Enemies, NoneSignalsAShotThatCannotReach) {
    Section section = plainWith(Behaviour::Snipe, {11});
    section.enemies[0].design.build.arms[0] = {Base::Scatter};
    Sandbox box(section);
    box.run(120);
    EXPECT_EQ(box.count(Kind::Signalled), 0);
    box.run(30, right);
    box.runUntil({}, Kind::Hurt);
}

TEST(Enemies, NoneAttacksFromOutsideThePlayArea) {
    Section section = plainWith(Behaviour::Snipe, {4});
    section.masses.push_back(slab(3.9F, 5, 13.5F, 13));
    section.enemies[0].position.y = 13.5F;
    Sandbox box(section);
    box.run(300);
    const glm::vec2 sniper = box.state().enemies.find({0, 1})->shoulder();
    ASSERT_TRUE(box.simulation.stage().inSight(sniper, box.player().robot.center()));
    ASSERT_FALSE(box.state().playArea().contains(sniper));
    EXPECT_EQ(box.count(Kind::Signalled), 0);
}

TEST(Enemies, BurstIntoScrapAndChainedKillsScoreMore) {
    Sandbox box(plainWith(Behaviour::Snipe, {3, 4.5F}), wearing(Base::Bolt, {Modifier::Pierce}));
    box.runUntil(leftArm, [&] { return box.state().tally.kills == 2; });
    EXPECT_EQ(box.state().tally.killPoints, 25 + 50);
    EXPECT_GE(box.state().scrap.count(), 6);
    box.run(40);
    box.run(50, right);
    EXPECT_GE(box.state().tally.scrapHeld, 4);
}

TEST(Barrels, HurtWhoeverIsNear) {
    Section section = plainWith(Behaviour::Guard, {9});
    section.props.push_back({PropKind::Barrel, {6.5F, 0}});
    Sandbox box(section);
    box.runUntil(leftArm, Kind::Exploded);
    EXPECT_THAT(box.damages(), ElementsAre(65));
    EXPECT_EQ(box.player().wounds, 0);
}

TEST(Mercy, FollowsAHit) {
    Section section = plain();
    section.spikes.push_back({{1, 0}, 100});
    Sandbox box(section, wearing(Base::Heavy));
    box.runUntil(right, Kind::Hurt);
    EXPECT_GE(box.runUntil(right, Kind::Hurt), kiln::toTicks(builtInTuning().mercySeconds));
}

TEST(Loot, OnePressSwapsTheChosenArmAndTheOldPartDrops) {
    Section section = plain();
    section.masses = {slab(-10, 10, -5)};
    section.girders.push_back({{-2, 0}, 4});
    section.loot.push_back({Part{Base::Beam}, {0, 0}});
    Sandbox box(section);
    const Build& build = box.player().robot.design.build;
    box.run(20, {.move = {0, -127}});
    const int arm = box.player().offerArm;
    const Build before = build;
    box.run(20, {.swap = true});
    EXPECT_EQ(arm, 0);
    EXPECT_THAT(build.arms, ElementsAre(Part{Base::Beam}, before.arms[1]));
    EXPECT_EQ(box.state().loot.find({0, 1})->part, before.arms[0]);
}

TEST(Loot, IsBoughtOnlyWithEnoughScrapAndSwappingBatteriesHealsNothing) {
    Section section = plain();
    section.loot = {{Part{Base::Shock}, {0, 0}, 2}, {Part{Base::Shock}, {26, 0}, 2}};
    section.scrap = {{4, 1}, {5, 1}, {6, 1}};
    section.spikes.push_back({{7, 0}, 1});
    Sandbox box(section);
    box.run(1, {.swap = true});
    EXPECT_EQ(box.count(Kind::Refused), 1);
    box.runUntil(right, [&] { return box.feet().x > 25.5F; });
    box.run(30);
    std::vector<int> healths = {box.player().health()};
    for (int swap = 0; swap < 2; ++swap) {
        box.run(1, {.swap = true});
        box.run(1);
        healths.push_back(box.player().health());
    }
    EXPECT_THAT(healths, ElementsAre(6, 5, 6));
    EXPECT_EQ(box.state().tally.scrapHeld, 1);
}

TEST(Storm, WaitsForTheLessonsAndThenKillsADawdler) {
    Section section = plain();
    section.calmUntil = 5;
    Sandbox box(section);
    box.run(kiln::toTicks(30));
    EXPECT_EQ(box.player().wounds, 0);
    box.run(60, right);
    EXPECT_GT(box.runUntil({}, Kind::Hurt), kiln::toTicks(2));
    box.runUntil({}, Kind::Died);
    EXPECT_EQ(box.player().killedBy, Cause::Storm);
}

TEST(Loot, APartAndARepairKitAreBothInSightBeforeTheyAreInReach) {
    for (const std::optional<Part> part : {std::optional(Part{Base::Heavy}), {}}) {
        Section section = plain();
        section.loot.push_back({part, {20, 0}});
        Sandbox box(section);
        EXPECT_FALSE(box.state().lootInSight());
        box.runUntil(right, [&box] { return box.state().lootInSight(); });
        EXPECT_NEAR(box.feet().x, 11, 0.5);
    }
}

} // namespace
} // namespace robodash::test
