#include "lava/bots/statistics.h"
#include "lava/sandbox.h"
#include "lava/scripted/match_statistics.h"
#include "lava/sim/modes/standings.h"

namespace lava::test {
namespace {

Sandbox inMode(Mode mode, const std::vector<glm::vec2>& spots, Variants variants = {Variant::NoPickups}) {
    return Sandbox(spots, std::string(Sandbox::runway) + "\"pickup\" = \"at 0 0\"", variants, mode);
}

TEST(Brawl, GivesAPointForAKnockOutAndBringsTheFallenBackProtectedUntilTheyAttack) {
    Sandbox box = inMode(Mode::Brawl, {{0, -33}, {0, -37}});
    box.run(1, {shove});
    box.runUntil([&] { return !box.golem(1).alive; });
    EXPECT_EQ(pointsOf(box.state(), Mode::Brawl, 0), 1);
    EXPECT_EQ(box.runUntil([&] { return box.golem(1).alive; }), kiln::toTicks(2));
    EXPECT_EQ(box.state().phase, Phase::Fight);
    EXPECT_NEAR(box.golem(1).position.z, 8, 0.01);
    EXPECT_FALSE(box.state().canHit(0, 1));
    box.run(1, {Command{}, throwRock});
    EXPECT_TRUE(box.state().canHit(0, 1));
}

TEST(Brawl, EndsAfterTwoMinutesWithNoSuddenDeath) {
    Sandbox box = inMode(Mode::Brawl, {{0, 0}, {0, 20}});
    box.edit([](State& state) { state.scores[1].knockOuts = 1; });
    box.runUntil([&] { return box.state().phase == Phase::MatchOver; });
    EXPECT_EQ(std::tuple(box.state().clock, box.state().winner, box.count(Kind::KnockedOut)),
              std::tuple(kiln::toTicks(120), 1, 0));
}

TEST(Brawl, DecidesATieByTheNextKnockOutOrDrawsInTheEnd) {
    for (const bool shoves : {true, false}) {
        Sandbox box = inMode(Mode::Brawl, {{0, -33}, {0, -37}});
        box.edit([](State& state) { state.clock = kiln::toTicks(119); });
        box.run(kiln::toTicks(5));
        EXPECT_EQ(std::pair(box.state().phase, box.count(Kind::Overtime)), std::pair(Phase::Fight, 1));
        box.runUntil([&] { return box.state().phase == Phase::MatchOver; }, {Command{.shove = shoves}});
        EXPECT_EQ(box.state().winner, shoves ? 0 : noSeat);
    }
}

TEST(Brawl, AddsUpATeamsPoints) {
    State state{.seats = 4, .teams = true};
    state.scores = {{{.knockOuts = 5}, {}, {.knockOuts = 3}, {.knockOuts = 3}}};
    EXPECT_EQ(leaderOf(state, Mode::Brawl), 2);
    state.scores[1].knockOuts = 1;
    EXPECT_EQ(leaderOf(state, Mode::Brawl), noSeat);
}

TEST(Crown, ScoresWhileItIsWornIsKnockedOffByAHitAndComesBackFromTheLava) {
    Sandbox box = inMode(Mode::Crown, {{0, 4}, {0, 0}});
    box.runUntil([&] { return box.state().crown.wearer == 1; });
    box.run(kiln::toTicks(3));
    box.run(1, {shove});
    EXPECT_EQ(std::pair(box.state().crown.wearer, box.count(Kind::CrownDropped)), std::pair(noSeat, 1));
    box.runUntil([&] { return box.state().crown.piece != noPiece; });
    EXPECT_EQ(pointsOf(box.state(), Mode::Crown, 1), 3);

    box.runUntil([&] { return box.state().crown.wearer == 0; }, {forward});
    box.runUntil([&] { return !box.golem().alive; }, {Command{.right = 127}});
    box.run(60);
    EXPECT_EQ(flat(box.state().crown.position), glm::vec2(0));
}

TEST(Surprise, DrawsAnotherVariantForEachRoundAndNoneThatIsOnAnyway) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        MatchRules rules = shippedRules(seed, seed % 2 == 0 ? std::optional(0) : std::nullopt);
        rules.variants = {Variant::Surprise};
        for (int stage = 0; stage < rules.stageCount(); ++stage) {
            ASSERT_NE(rules.surpriseOf(stage), rules.surpriseOf((stage + 1) % rules.stageCount()));
        }
        rules.variants.toggle(Variant::Ice);
        for (int stage = 0; stage < rules.stageCount(); ++stage) {
            ASSERT_EQ(rules.variantsOf(stage).count(), 3);
        }
    }
}

TEST(RockJump, ComesBackOnlyWithARestAndNeverFromAHitAtArmsLength) {
    Sandbox spammer({{0, 0}});
    spammer.face(0, 0, -88);
    spammer.run(kiln::toTicks(5), {throwRock});
    spammer.events.clear();
    spammer.run(kiln::toTicks(5), {throwRock});
    EXPECT_TRUE(spammer.golem().grounded() && spammer.count(Kind::Landed) == 0);
    spammer.run(kiln::toTicks(1.2F));
    spammer.run(1, {throwRock});
    EXPECT_GT(spammer.peak(60), 4);

    Sandbox close({{0, 0}, {0, -2}});
    close.run(1, {throwRock});
    EXPECT_LT(close.peak(60), 0.1F);
    EXPECT_EQ(close.count(Kind::Hit), 1);
}

class TimedMode : public testing::TestWithParam<Mode> {};

TEST_P(TimedMode, IsPlayedOutByBotsInEveryArena) {
    MatchRules rules = shippedRules(1);
    rules.mode = GetParam();
    rules.minutes = 1;
    const auto rounds = static_cast<int>(rules.arenas.size());
    const RoundStatistics played = playBotRounds(rules, std::vector(maxSeats, Skill::Normal), rounds);
    EXPECT_LT(played.seconds.back(), 90);
    EXPECT_EQ(played.draws, 0);
    EXPECT_GT(played.deaths, 4 * rounds);
    EXPECT_LT(played.unforcedFalls, played.deaths / 10);
    EXPECT_LT(played.longestStandstill, 5);
    EXPECT_THAT(played.pickups, testing::Each(testing::Gt(0)));
}

TEST_P(TimedMode, PassesTheSyncTestInEveryArena) {
    for (int arena = 0; arena < std::ssize(arenaNames); ++arena) {
        SessionDesc desc{.rules = shippedRules(1, arena), .seats = std::vector<Seat>(maxSeats)};
        desc.rules.mode = GetParam();
        desc.rules.tuning.countdownSeconds = 0;
        Session straight(desc);
        desc.syncTest = true;
        Session rolledBack(desc);
        while (straight.state().tick < 500) {
            straight.tick();
            rolledBack.tick();
        }
        EXPECT_EQ(hashState(rolledBack.state()), hashState(straight.state())) << arenaNames[arena];
    }
}

INSTANTIATE_TEST_SUITE_P(Modes, TimedMode, testing::Values(Mode::Brawl, Mode::Crown), [](const auto& mode) {
    return std::string(modeNames[static_cast<int>(mode.param)]);
});

// Small samples of what ./kiln stats measures.
struct Newcomer : testing::Test, ShippedAssets {
    MatchStatistics play(const Habits& habits, Mode mode, int matches, Skill skill = Skill::Matched) {
        Party party = newcomersParty();
        party.choose(mode);
        party.skill = skill;
        return playMatches(assets, party, habits, matches, 1);
    }
};

TEST_F(Newcomer, FightsAndScoresInBrawlAndWinsSomeOfThem) {
    const MatchStatistics played = play(novice, Mode::Brawl, 12);
    EXPECT_GE(played.ticksFighting, played.ticks * 8 / 10);
    EXPECT_GE(played.matchesScored, 11);
    EXPECT_THAT(played.matchesWon, support::AllOf(testing::Ge(2), testing::Le(6)));
}

TEST_F(Newcomer, WinsAFairShareOfRoundsAndNeverWaitsLongForTheNext) {
    const MatchStatistics played = play(novice, Mode::LastGolem, 10);
    EXPECT_THAT(100 * played.roundsWon / played.rounds, support::AllOf(testing::Ge(18), testing::Le(42)));
    EXPECT_THAT(played.longestBreak,
                support::AllOf(testing::Gt(kiln::toTicks(4)), testing::Le(kiln::toTicks(6))));
    EXPECT_LT(medianOf(played.lengths), 240);
}

TEST_F(Newcomer, CannotStallARoundByThrowingAtItsFeet) {
    EXPECT_LT(medianOf(play({.turnDegreesPerSecond = 300, .throwSeconds = 0.6F, .throwsAtFeet = true},
                            Mode::LastGolem, 3)
                           .lives),
              25);
}

TEST_F(Newcomer, IsLeftAloneUntilItMoves) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        Party party = newcomersParty();
        party.skill = Skill::Hard;
        party.sheltersPeople = true;
        Session session(party.describeSession(assets, seed));
        while (session.state().clock < kiln::toTicks(25)) {
            session.tick();
        }
        const Score& score = session.state().scores[0];
        EXPECT_EQ(score.ticksAlive, session.state().clock) << seed;
        EXPECT_GT(session.state().scores[1].throws, 0);
    }
}

TEST(Handicap, EasesWhileThePeopleTrailAndChangesOnlyReactionAndAim) {
    Sandbox box = inMode(Mode::Brawl, {{0, 0}, {0, 20}});
    const Handicap handicap{.people = 1, .level = 0.5F};
    const auto levelAt = [&](int own, int bots) {
        box.edit([&](State& state) { state.scores = {{{.knockOuts = own}, {.knockOuts = bots}}}; });
        return handicap.levelIn(box.simulation.snapshot());
    };
    EXPECT_TRUE(levelAt(0, 3) < 0.5F && levelAt(2, 2) == 0.5F && levelAt(3, 0) > 0.5F);

    Technique eased = techniqueOf(Skill::Matched, 0);
    const Technique firm = techniqueOf(Skill::Matched, 1);
    for (float Technique::*figure :
         {&Technique::reactionSeconds, &Technique::hesitationSeconds, &Technique::aimErrorDegrees}) {
        EXPECT_GT(std::exchange(eased.*figure, firm.*figure), firm.*figure);
    }
    EXPECT_EQ(eased, firm);
}

} // namespace

} // namespace lava::test
