#include "lava/bots/statistics.h"
#include "lava/sandbox.h"
#include "lava/sim/powers.h"

namespace lava::test {
namespace {

void give(Sandbox& box, int seat, Power power) {
    box.edit([&](State& state) {
        state.golems[seat].power = power;
        state.golems[seat].charges = chargesOf(power, box.simulation.tuning());
    });
}

/// How far a golem has been moved two seconds after these commands.
float carried(Sandbox& box, const Commands& commands, int seat = 1) {
    const glm::vec2 start = flat(box.golem(seat).position);
    box.run(1, commands);
    box.run(120);
    return glm::distance(flat(box.golem(seat).position), start);
}

Sandbox faceToFace(Variants variants = {}) {
    return Sandbox({{0, 0}, {0, -4}}, Sandbox::runway, variants);
}

TEST(Pickups, AppearAndGoToWhoeverWalksIntoThem) {
    Sandbox box({{5, -20}, {-5, -20}}, Sandbox::runway, {});
    box.runUntil([&] { return box.count(Kind::PickupAppeared) > 0; });
    const Event appeared = box.last(Kind::PickupAppeared);
    box.edit([&](State& state) { state.golems[1].position = raised(flat(appeared.position), 0); });
    box.run(1);
    EXPECT_TRUE(box.golem(1).holds(appeared.power));
    EXPECT_THAT(box.state().pickups, testing::Each(noSite));
    EXPECT_EQ(box.state().scores[1].pickups, 1);
}

TEST(Pickups, ASlamThrowsRivalsOnEverySideAndSparesTheDistant) {
    Sandbox box({{0, 0}, {0, -5}, {0, 5}, {0, 20}});
    give(box, 0, Power::Slam);
    box.run(1, {shove});
    box.run(150);
    EXPECT_LT(box.golem(1).position.z, -14);
    EXPECT_GT(box.golem(2).position.z, 14);
    EXPECT_FLOAT_EQ(box.golem(3).position.z, 20);
    EXPECT_EQ(box.golem().charges, 1);
}

TEST(Pickups, AClusterRockBurstsIntoFiveMore) {
    Sandbox box({{0, 0}, {8, 30}});
    give(box, 0, Power::Cluster);
    box.run(1, {throwRock});
    box.run(150);
    EXPECT_EQ(box.count(Kind::Blast), 6);
    EXPECT_EQ(box.golem().charges, 2);
}

TEST(Pickups, ADashCoversNineMetresRamsARivalAndStopsAtTheBrink) {
    const auto dash = [](glm::vec2 from, glm::vec2 rival, int seat) {
        Sandbox box({from, rival});
        give(box, 0, Power::Dash);
        const float distance = carried(box, {shove}, seat);
        EXPECT_TRUE(box.golem().alive);
        return distance;
    };
    EXPECT_NEAR(dash({0, 0}, {8, 30}, 0), 9, 0.6);
    EXPECT_GT(dash({0, 0}, {0, -8}, 1), 11);
    EXPECT_LT(dash({0, -35}, {8, 30}, 0), 5);
}

TEST(Pickups, StoneSkinBluntsHitsUntilItWearsOff) {
    Sandbox box = faceToFace();
    give(box, 1, Power::Skin);
    EXPECT_LT(carried(box, {shove}), 1.5F);
    box.run(kiln::toTicks(6.1F));
    EXPECT_GT(carried(box, {shove}), 10);
}

TEST(RockJump, WorksTwiceBetweenLandings) {
    Sandbox box({{15, 0}}, Sandbox::runway);
    box.edit([](State& state) { state.golems[0] = {.alive = true, .position = {15, -3, 0}}; });
    box.face(0, 0, -88);
    box.runUntil([&] { return !box.golem().alive; }, {throwRock});
    EXPECT_EQ(box.golem().rockJumps, 2);
    EXPECT_LT(box.state().clock, kiln::toTicks(6));
}

TEST(Wisps, RiseFromTheFallenAndTossWeakEmbersNowAndThen) {
    Sandbox box({{0, -30}, {8, 0}, {0, -39}}, Sandbox::runway, {Variant::NoPickups});
    box.runUntil([&] { return box.golem(2).wisp; }, {Command{}, Command{}, forward});
    EXPECT_FALSE(box.golem(2).alive);
    box.run(kiln::toTicks(12), {Command{}, Command{}, throwRock});
    EXPECT_EQ(box.count(Kind::Threw), 2);
    EXPECT_LT(box.last(Kind::Blast).radius, box.simulation.tuning().blastRadius * 0.6F);

    const glm::vec3 before = box.golem(2).position;
    box.run(60, {Command{}, Command{}, Command{.right = 127}});
    EXPECT_GT(glm::distance(box.golem(2).position, before), 5);
    EXPECT_NEAR(glm::length(box.golem(2).position), glm::length(before), 0.01);
}

TEST(Variants, ParseAsPeopleTypeThemAndNameAMistake) {
    EXPECT_EQ(Variants::parse(" Ice, teams  LOW-GRAVITY,")->format(), "teams,low-gravity,ice");
    EXPECT_EQ(Variants::parse("None")->count(), 0);
    EXPECT_THAT(Variants::parse("ice,mud").error().message, support::HasSubstr("'mud' is not one of: teams"));
    for (int bits = 0; bits < 1 << variantNames.size(); ++bits) {
        Variants variants;
        for (std::size_t variant = 0; variant < variantNames.size(); ++variant) {
            if ((bits >> variant & 1) != 0) {
                variants.toggle(static_cast<Variant>(variant));
            }
        }
        ASSERT_EQ(Variants::parse(variants.format())->format(), variants.format());
    }
}

TEST(Variants, TeammatesCannotHitEachOtherAndWinTogether) {
    Sandbox box({{0, 0}, {0, -4}, {-5, -38}, {5, -38}}, Sandbox::runway, {Variant::Teams});
    EXPECT_EQ(carried(box, {shove}), 0);
    box.runUntil([&] { return box.state().phase == Phase::RoundOver; },
                 {Command{}, Command{}, forward, forward});
    EXPECT_THAT(box.state().scores,
                support::ElementsAre(testing::Field(&Score::wins, 1), testing::Field(&Score::wins, 1),
                                     testing::Field(&Score::wins, 0), testing::Field(&Score::wins, 0)));
}

TEST(Variants, LowGravityRaisesAJumpAndIceLengthensAStop) {
    Sandbox light = faceToFace({Variant::LowGravity});
    light.run(1, {jump});
    EXPECT_NEAR(light.peak(120), 3.7, 0.2);

    const auto slide = [](Variants variants) {
        Sandbox box = faceToFace(variants);
        box.run(60, {backward});
        return carried(box, {}, 0);
    };
    EXPECT_GT(slide({Variant::Ice}), 4 * slide({}));
}

TEST(Variants, GiantBlastsReachFartherAndShoveOnlyThrowsNothing) {
    const auto nearMiss = [](Variants variants) {
        Sandbox box({{0, 0}, {5.5F, -15}}, Sandbox::runway, variants);
        return carried(box, {throwRock});
    };
    EXPECT_EQ(nearMiss({}), 0);
    EXPECT_GT(nearMiss({Variant::GiantBlasts}), 1);

    Sandbox box = faceToFace({Variant::ShoveOnly});
    EXPECT_GT(carried(box, {throwRock}), 10);
    EXPECT_EQ(box.count(Kind::Threw), 0);
}

TEST(Variants, WhoeverTrailsGetsAShieldThatTakesOneHit) {
    Sandbox box({{0, 0}, {0, -38}}, Sandbox::runway, {Variant::Shield});
    box.runUntil([&] { return box.state().round == 2; }, {Command{}, forward});
    EXPECT_EQ(std::pair(box.golem(0).shield, box.golem(1).shield), std::pair(0, 1));

    box = faceToFace();
    box.edit([](State& state) { state.golems[1].shield = 1; });
    EXPECT_EQ(carried(box, {shove}), 0);
    box.run(60);
    EXPECT_GT(carried(box, {shove}), 10);
}

TEST(Variants, PickupsAndWispsCanBeTurnedOff) {
    Sandbox box({{0, 0}, {5, 0}, {0, -38}}, Sandbox::runway, {Variant::NoPickups, Variant::NoWisps});
    box.run(kiln::toTicks(15), {Command{}, Command{}, forward});
    EXPECT_EQ(box.count(Kind::KnockedOut), 1);
    EXPECT_EQ(box.count(Kind::PickupAppeared) + box.count(Kind::WispRose), 0);
}

TEST(Variants, BotsFightInEachAndInAllAtOnce) {
    for (const std::string_view names : {"teams", "low-gravity", "ice", "giant-blasts", "shove-only",
                                         "shield", "teams,low-gravity,ice,giant-blasts,shove-only,shield"}) {
        MatchRules rules = shippedRules(1);
        rules.variants = *Variants::parse(names);
        const RoundStatistics played = playBotRounds(rules, std::vector(maxSeats, Skill::Normal), 18);
        EXPECT_LT(played.median(), 40) << names;
        EXPECT_LE(played.earlyUnforcedFalls, played.earlyDeaths / 10) << names;
        EXPECT_LT(played.longestStandstill, 5) << names;
    }
}

} // namespace
} // namespace lava::test
