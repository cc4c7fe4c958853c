// What carries over from run to run: unlocks, missions, daily runs and assists.

#include "robodash/pilot/autopilot.h"
#include "robodash/run/progress/run_keeper.h"
#include "robodash/sandbox.h"
#include "support/desktop_game.h"

#include <set>

namespace robodash::test {
namespace {

using namespace support;

int countOf(const FeatCounts& counts, Feat feat) {
    return counts[static_cast<int>(feat)];
}

struct Progress : testing::Test, RecordingLog {
    ~Progress() override { EXPECT_THAT(problems, IsEmpty()); }

    /// Until death, or this many metres. Returns what it unlocked.
    static UnlockSet play(Profile& profile, const RunRules& rules, int metres, bool daily = false) {
        Simulation simulation(rules);
        RunKeeper keeper(profile, simulation, daily);
        for (Autopilot pilot(true, noviceSkill);
             simulation.state().player.alive() && simulation.state().tally.distance < metres; keeper.note()) {
            simulation.tick(pilot.command(simulation));
        }
        keeper.save();
        return keeper.newUnlocks();
    }

    Profile open() { return {*storage, log}; }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
};

TEST_F(Progress, ANoviceUnlocksARobotByItsSecondRun) {
    for (std::uint32_t seed = 0; seed < 12; seed += 2) {
        const auto own = createHost()->openStorage("robodash", folder / std::to_string(seed));
        Profile profile(*own, log);
        const UnlockSet first = play(profile, {.seed = seed}, 260);
        EXPECT_TRUE(first[1] || play(profile, {.seed = seed + 1}, 260)[1]) << seed;
    }
}

TEST(Unlocks, ThereIsAlwaysANextGoalAndMeetingEachInTurnEarnsThemAll) {
    Totals totals;
    for (std::size_t step = 0; step < unlocks.size() + 3; ++step) {
        const Goal goal = nextUnlock(totals).goal;
        ASSERT_FALSE(goal.isMet(totals));
        totals[goal.measure] = goal.target;
    }
    EXPECT_TRUE(unlockedBy(totals).all());
    EXPECT_LE(unlockOf(Paint::Soot).goal.target, missionCount);
}

TEST(Starters, EachWearsItsOwnComboAndCanBePlayed) {
    std::set<Combo> combos;
    for (int index = 1; index < starterCount; ++index) {
        Simulation simulation({.seed = 3, .starter = static_cast<Starter>(index)});
        const State& state = simulation.state();
        const std::size_t before = combos.size();
        forEachCombo(state.player.robot.design.build, [&](Combo combo) { combos.insert(combo); });
        EXPECT_GT(combos.size(), before) << starterNames[index];
        for (Autopilot pilot(false); state.tick < kiln::toTicks(25);) {
            simulation.tick(pilot.command(simulation));
        }
        EXPECT_TRUE(state.player.alive() && state.tally.distance > 100 && state.tally.kills > 0)
            << starterNames[index];
    }
}

TEST_F(Progress, OldRecordsAndJournalsCountTowardUnlocks) {
    folder.holdSample("records.txt", "robodash_records_1.txt");
    folder.holdSample("journal.txt", "robodash_journal_1.txt");
    const Profile profile = open();
    for (const Unlock& unlock : {unlockOf(Starter::Pogo), unlockOf(Starter::Moth), unlockOf(Paint::Sun)}) {
        EXPECT_TRUE(unlock.goal.isMet(profile.totals()));
    }
    EXPECT_EQ(profile.dailies.on(dayOf(20280229).value_or(0)).distance, 866);
}

TEST_F(Progress, AWorkshopOfVersionOneOpensWholeAndALockedChoiceIsNotUsed) {
    folder.holdSample("workshop.txt", "robodash_workshop_1.txt");
    const Profile profile = open();
    const Workshop::Lifetime& life = profile.workshop.lifetime();
    EXPECT_THAT((std::array{life.runs, life.metres, life.kills, life.scrap}),
                ElementsAre(12, 9400, 610, 2150));
    EXPECT_THAT(profile.workshop.activeMissions(), ElementsAre(2, 4, 5));
    EXPECT_EQ(profile.workshop.progressOf(2), 3);
    const Outfit outfit = profile.outfit();
    EXPECT_TRUE(outfit.starter == Starter::Dozer && outfit.assists == (Assists{80, 1, 100}));
    EXPECT_TRUE(profile.workshop.outfit().paint == Paint::Soot && outfit.paint == Paint::Teal);
}

TEST_F(Progress, TwoTabsAddUpTheirTotalsAndMissionsAndOnlyActiveMissionsCount) {
    std::array<Workshop, 2> tabs = {{{*storage, log}, {*storage, log}}};
    FeatCounts feats{};
    feats[static_cast<int>(Feat::Stomp)] = 2;
    feats[static_cast<int>(Feat::Upgrade)] = 1;
    for (Workshop& tab : tabs) {
        tab.add({.metres = 100});
        EXPECT_EQ(tab.advance(feats), std::nullopt);
    }
    tabs[0].choose({.paint = Paint::Lime});
    tabs[1].choose({.starter = Starter::Pogo});
    const Workshop merged(*storage, log);
    EXPECT_EQ(merged.lifetime().metres, 200);
    EXPECT_THAT(merged.activeMissions(), ElementsAre(0, 2, 3));
    EXPECT_EQ(merged.progressOf(4), 0);
    EXPECT_TRUE(merged.outfit().paint == Paint::Lime && merged.outfit().starter == Starter::Pogo);
}

TEST(Feats, ADashJumpAndAStompAreToldFromAPlainJumpAndAHardLanding) {
    FeatCounts sum{};
    const auto watch = [&sum](Sandbox& box, int ticks, const Command& command) {
        for (FeatSpotter spotter; ticks > 0; --ticks) {
            box.run(1, command);
            std::ranges::transform(sum, spotter.spot(box.simulation), sum.begin(), std::plus());
        }
    };
    Sandbox heavy(plain(), wearing(Base::Heavy));
    watch(heavy, 30, right);
    watch(heavy, 90, jumpRight);
    ASSERT_EQ(heavy.count(Kind::Stomped), 1);
    EXPECT_EQ(sum, FeatCounts());
    watch(heavy, 3, {.move = {127, 0}, .dash = true});
    watch(heavy, 20, jumpRight);
    EXPECT_EQ(countOf(sum, Feat::DashJump), 1);

    Section section = plainWith(Behaviour::Snipe, {0});
    section.number = 1;
    Sandbox dropping(section);
    watch(dropping, 35, {});
    EXPECT_EQ(countOf(sum, Feat::Stomp), 1);
}

TEST(Feats, EachIsDoneInOrdinaryPlay) {
    FeatCounts sum{};
    for (std::uint32_t seed = 1; seed < 4 && std::ranges::count(sum, 0) > 1; ++seed) {
        Simulation simulation({.seed = seed, .invulnerable = true});
        FeatSpotter spotter;
        for (Autopilot pilot; simulation.checkpoint().section < 13;) {
            simulation.tick(pilot.command(simulation));
            std::ranges::transform(sum, spotter.spot(simulation), sum.begin(), std::plus());
        }
    }
    for (const Mission& mission : missions) {
        // The autopilot never tries it.
        EXPECT_TRUE(countOf(sum, mission.feat) > 0 || mission.feat == Feat::DashJump) << mission.name;
    }
}

TEST(Daily, AnySevenDatesInARowHaveSevenRulesAndOtherSeedsHaveNone) {
    const int first = dayOf(20271225).value_or(0);
    for (int start = first; start < first + 80; ++start) {
        std::set<Twist> twists = {Twist::None};
        for (int day = start; day < start + 7; ++day) {
            twists.insert(Track::of(seedOfDay(day)).twist);
        }
        ASSERT_EQ(twists.size(), 8) << seedOfDay(start);
    }
    for (const std::uint32_t seed : {0U, 7U, 20270229U, 20271301U, 19991231U, UINT32_MAX}) {
        EXPECT_EQ(Track::of(seed).twist, Twist::None) << seed;
    }
    EXPECT_TRUE(*Track::parse(Track::of(20491231).format()) == Track::of(20491231));
    EXPECT_FALSE(Track::parse("7 gale again") || Track::parse("4294967296 gale") || Track::parse(""));
}

TEST(Daily, EveryRuleChangesHowARunGoesAndTheGamesSpeedDoesNot) {
    std::set<std::uint64_t> hashes;
    const auto play = [&hashes](Twist twist, Assists assists) {
        Simulation simulation(
            {.seed = 2, .firstSection = 7, .invulnerable = true, .twist = twist, .assists = assists});
        for (Autopilot pilot; simulation.checkpoint().section < 8;) {
            simulation.tick(pilot.command(simulation));
        }
        return hashes.insert(hashOf(simulation.state())).second;
    };
    for (std::size_t twist = 0; twist < twistNames.size(); ++twist) {
        EXPECT_TRUE(play(static_cast<Twist>(twist), {})) << twistNames[twist];
    }
    EXPECT_FALSE(play(Twist::None, {.gameSpeed = 50}));
}

TEST(Assists, GiveCellsAndASlowerStorm) {
    const auto ticksUntilCaught = [](int stormSpeed) {
        Section section = plain();
        section.calmUntil = -1;
        Sandbox box;
        box.simulation = Simulation({.assists = {.stormSpeed = stormSpeed}}, section);
        return box.runUntil({}, Kind::Hurt);
    };
    EXPECT_GT(ticksUntilCaught(50), ticksUntilCaught(100) * 3 / 2);
    EXPECT_EQ(Simulation({.assists = {.extraCells = 3}}).state().player.health(),
              Simulation({}).state().player.health() + 3);
}

TEST_F(Progress, AnAssistedRunKeepsRecordsOfItsOwnAndStillCounts) {
    folder.holdSample("assisted.txt", "robodash_assisted_1.txt");
    Profile profile = open();
    EXPECT_THAT((std::array{profile.assistedRecords.bests().distance, profile.assistedRecords.bests().score}),
                ElementsAre(40, 9000));
    play(profile, {.seed = 20280301, .assists = {.extraCells = 1}}, 60, true);
    const DailyLog::Day day = profile.dailies.on(dayOf(20280301).value_or(0));
    EXPECT_THAT((std::array{profile.records.bests().distance, day.distance}), ElementsAre(0, 0));
    EXPECT_THAT((std::array{profile.assistedRecords.bests().distance, day.assistedDistance,
                            profile.workshop.lifetime().metres}),
                ElementsAre(60, 60, 60));
}

TEST_F(Progress, ADailyLogOfVersionOneHasItsMedalsAndAStreakThatLastsUntilADayIsMissed) {
    folder.holdSample("daily.txt", "robodash_daily_1.txt");
    const DailyLog dailies(*storage, log);
    const int last = dayOf(20280301).value_or(0);
    EXPECT_THAT((std::array{dailies.streak(last), dailies.streak(last + 1), dailies.streak(last + 2)}),
                ElementsAre(3, 3, 0));
    EXPECT_THAT((std::array{dailies.longestStreak(), dailies.daysWith(Medal::Bronze),
                            dailies.daysWith(Medal::Silver), dailies.daysWith(Medal::Gold)}),
                ElementsAre(3, 3, 2, 1));
}

} // namespace
} // namespace robodash::test
