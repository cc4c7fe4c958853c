#include "lava/content/ladder.h"
#include "lava/sandbox.h"
#include "lava/scripted/match_statistics.h"
#include "support/temporary_folder.h"

#include <set>

namespace lava::test {
namespace {

using namespace std::chrono_literals;
using support::HasSubstr;

struct Trials : testing::Test, ShippedAssets {
    /// Within this many attempts.
    bool earns(const Trial& trial, const Habits& habits, Medal medal, std::uint32_t attempts) {
        for (std::uint32_t seed = 1; seed <= attempts; ++seed) {
            if (trial.course.medalFor(attemptTrial(assets, trial, habits, seed)) >= medal) {
                return true;
            }
        }
        return false;
    }

    kiln::Result<Trial> parse(std::string_view text) {
        const kiln::Result<kiln::KeyValueFile> file = kiln::KeyValueFile::parse("t.txt", text);
        return file ? parseTrial(*file, [](std::string_view) { return shippedRules(1, 2).arenas.front(); })
                    : file.error();
    }

    const std::string sample = [] {
        const support::TemporaryFolder folder;
        folder.holdSample("t.txt", "lava_trial_1.txt");
        return folder.read("t.txt");
    }();
};

struct EachTrial : Trials, testing::WithParamInterface<int> {};

TEST_P(EachTrial, GivesGoldToAnAceAndNothingToSomeoneWhoStandsStill) {
    const Trial trial = loadTrial(assets, GetParam());
    EXPECT_THAT(problems, testing::IsEmpty());
    EXPECT_TRUE(earns(trial, ace, Medal::Gold, 25));

    Party party = newcomersParty();
    party.trial = trial;
    Session idle(party.describeSession(assets, 1));
    while (idle.state().phase != Phase::RoundOver) {
        idle.tick();
    }
    EXPECT_EQ(trial.course.medalFor(trial.course.result(idle.state())), Medal::None);
}

INSTANTIATE_TEST_SUITE_P(Ladder, EachTrial, testing::Range(0, trialCount));

TEST_F(Trials, TheNoviceEarnsBronzeInTheFirstThreeAtItsFirstAttempt) {
    for (int rung = 0; rung < 3; ++rung) {
        EXPECT_TRUE(earns(loadTrial(assets, rung), novice, Medal::Bronze, 1)) << trialNames[rung];
    }
}

TEST_F(Trials, AnyGolemCanBeTheHero) {
    Party party = newcomersParty();
    party.changeGolem(0, -1);
    party.trial = loadTrial(assets, trialCount - 1);
    const State state = Session(party.describeSession(assets, 1)).state();
    EXPECT_EQ(std::tuple(state.loner, state.golemCount(), state.golems[0].size, state.golems[3].size),
              std::tuple(3, 2, 2, 1));
}

TEST_F(Trials, EachDayHasItsOwnAndKeepsItUntilMidnight) {
    constexpr std::chrono::sys_days first = 2031y / std::chrono::May / 17;
    EXPECT_EQ(loadDailyTrial(assets, first + 23h + 59min).day, 20310517);
    std::set<std::string> kinds;
    for (int day = 0; day < 20; ++day) {
        const Trial trial = loadDailyTrial(assets, first + std::chrono::days(day));
        kinds.insert(trial.name + trial.variants.format());
        EXPECT_TRUE(day >= 5 || earns(trial, ace, Medal::Silver, 5)) << trial.name;
    }
    EXPECT_EQ(kinds.size(), 20);
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(Trials, TheSampleOfVersionOneOpensWhole) {
    const kiln::Result<Trial> trial = parse(sample);
    ASSERT_TRUE(trial) << trial.error().message;
    const Course& course = trial->course;
    EXPECT_EQ(trial->variants.format(), "ice,no-pickups");
    EXPECT_EQ(std::tuple(course.deed, course.race, course.target, course.seconds, course.marks),
              std::tuple(Deed::Beacons, true, 4, 50, std::array{400, 205, 100}));
    EXPECT_TRUE(course.oneLife && !course.rivalsReturn && !course.canJump && course.power == Power::Dash);
    EXPECT_EQ(std::tuple(trial->rivals[0].skill, trial->rivals[1].manner, course.rivals[0].size),
              std::tuple(Skill::Hard, Manner::Runs, 2));
    EXPECT_EQ(course.start.point, glm::vec3(0, 0, 16));
    EXPECT_FLOAT_EQ(course.beacons.at(0).point.y, 5.9F);
}

TEST_F(Trials, AMistakeInTheFileIsNamedWithItsLine) {
    const auto errorWith = [this](std::string_view right, std::string_view wrong) {
        return parse(std::string(sample).replace(sample.find(right), right.size(), wrong)).error().message;
    };
    EXPECT_THAT(errorWith("= \"1\"", "= \"2\""), HasSubstr("t.txt:2: this release reads only version 1"));
    EXPECT_THAT(errorWith("gold 10", "gold 30"), HasSubstr("t.txt:6: medals: each medal must be harder"));
    EXPECT_THAT(errorWith("at 0 16", "at 30 30"), HasSubstr("t.txt:7: start: there is no ground at 30 30"));
    EXPECT_THAT(errorWith("\"start\"", "\"strat\""), HasSubstr("t.txt:7:"));
    EXPECT_THAT(errorWith("\"beacon\"", "#"), HasSubstr("t.txt:5: this goal needs a beacon"));
    EXPECT_THAT(errorWith("to 4", ""), HasSubstr("t.txt:5: goal: 'to' is missing"));
}

TEST_F(Trials, DamagedTextGivesAnErrorOrATrialThatPlays) {
    kiln::Random random(1);
    int played = 0;
    for (int round = 0; round < 150; ++round) {
        std::string text = sample;
        const int place = random.below(static_cast<int>(text.size()));
        text[place] = random.pick(std::string_view("0123456789 -#\n"));
        if (const kiln::Result<Trial> trial = parse(text)) {
            Party party;
            party.trial = *trial;
            Session session(party.describeSession(assets, 1));
            session.tick();
            played += session.state().golems[0].alive ? 1 : 0;
        }
    }
    EXPECT_GT(played, 10);
}

} // namespace

} // namespace lava::test
