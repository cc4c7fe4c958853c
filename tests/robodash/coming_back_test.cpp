// Continue, the workshop, the daily run and the assists, through the whole desktop game.

#include "die.h"
#include "engine/core/hash.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/run/progress/run_keeper.h"
#include "robodash/screens/robodash_game.h"
#include "support/proofreader.h"

namespace robodash::test {
namespace {

using namespace support;
using testing::IsSupersetOf;

constexpr SDL_Scancode keyUp = SDL_SCANCODE_UP;
constexpr SDL_Scancode keyDown = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode keyLeft = SDL_SCANCODE_LEFT;
constexpr SDL_Scancode keyRight = SDL_SCANCODE_RIGHT;
constexpr SDL_Scancode keyEnter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode keyEscape = SDL_SCANCODE_ESCAPE;

struct ComingBack : testing::TestWithParam<const char*>, RecordingLog {
    /// A player with a suspended run, unlocks, ghosts and daily runs.
    void holdSamples() const {
        for (const char* name : {"runs", "workshop", "daily", "ghosts", "assisted", "records", "journal"}) {
            folder.holdSample(kiln::concat(name, ".txt"), kiln::concat("robodash_", name, "_1.txt"));
        }
    }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
};

TEST_F(ComingBack, AProgramThatIsKilledGoesOnFromItsLastJunctionAtOnePressUntilDeath) {
    Simulation unbroken({.seed = 5});
    {
        Profile profile(*storage, log);
        RunKeeper keeper(profile, unbroken, false);
        for (Autopilot pilot; unbroken.checkpoint().section < 3; keeper.note()) {
            unbroken.tick(pilot.command(unbroken));
        }
    }
    DesktopGame game(describeGame(), folder / "");
    EXPECT_THAT(game.text("text"), HasSubstr("Continue"));
    game.press(keyEnter);
    game.run(200);
    while (static_cast<float>(unbroken.state().tick) < game.number("tick")) {
        // With nothing to lock on to, the arms point ahead.
        unbroken.tick({.aim = Command::quantize(unbroken.state().player.robot.weapon(0).aimAt({7, 0}))});
    }
    EXPECT_EQ(game.text("section") + game.text("hash"), "3" + kiln::formatHash(hashOf(unbroken.state())));

    game.type({keyEscape, keyUp, keyEnter});
    game.sayYes("leave");
    EXPECT_EQ(game.text("screen") + game.text("suspendedRuns"), "title1");
    game.press(keyEnter);
    die(game);
    EXPECT_EQ(game.text("suspendedRuns"), "0");
    EXPECT_THAT(game.text("text"), HasSubstr("Next goal"));
}

TEST_F(ComingBack, EachSuspendedRunCanBeReachedAndANewOneLosesNone) {
    SuspendedRuns(*storage, log).keep(6, {.track = {1}, .checkpoint = {.section = 6}});
    SuspendedRuns(*storage, log).keep(7, {.track = {1}, .checkpoint = {.section = 2}});
    DesktopGame game(describeGame(), folder / "");
    game.type({keyDown, keyEnter});
    EXPECT_EQ(game.text("section") + game.text("suspendedRuns"), "13");
    game.type({keyEscape, keyUp, keyEnter});
    game.sayYes("leave");
    game.type({keyRight, keyEnter, keyLeft, keyEnter});
    EXPECT_EQ(game.text("screen") + game.text("suspendedRuns"), "play2");
    const std::string first = game.text("section");
    game.type({keyEscape, keyUp, keyEnter});
    game.sayYes("leave");
    game.type({keyRight, keyEnter, keyLeft, keyEnter});
    EXPECT_THAT((std::array{first, game.text("section")}), testing::UnorderedElementsAre("2", "6"));
}

TEST_F(ComingBack, TheOpeningFollowsTheFirstDeathOnly) {
    DesktopGame game(describeGame(), folder / "");
    game.type({keyRight, keyEnter});
    game.paste("6");
    game.press(keyEnter);
    for (const char* next : {"opening", "play"}) {
        EXPECT_EQ(game.text("screen") + game.text("music"), "playscrapfields");
        die(game);
        game.press(keyEnter);
        EXPECT_EQ(game.text("screen"), next);
        game.runUntil("screen", "play");
    }
}

TEST_F(ComingBack, APadChoosesARobotAndAnAssistForPlayButATypedSeedKeepsItsOwnRobot) {
    folder.holdSample("records.txt", "robodash_records_1.txt");
    DesktopGame game(describeGame(), folder / "");
    SDL_Joystick* pad = game.plugPad();
    constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    constexpr auto choose = SDL_CONTROLLER_BUTTON_A;
    // The second robot is unlocked, and the third is not.
    game.type(pad, {up, choose, right, choose, right, choose});
    game.type(pad, {up, right, right, choose, down, right, choose, SDL_CONTROLLER_BUTTON_B, choose});
    EXPECT_EQ(game.text("robot") + game.text("assisted") + game.text("bestDistance"), "pogotrue0");
    const float before = game.number("tick");
    game.run(120);
    EXPECT_NEAR(game.number("tick") - before, 72, 1);

    game.type({keyEscape, keyUp, keyEnter});
    game.sayYes("leave");
    game.type({keyRight, keyEnter});
    game.paste("6");
    game.press(keyEnter);
    EXPECT_EQ(game.text("robot") + game.text("leftArm"),
              kiln::concat("stray", nameOf(loadoutOf(Starter::Stray, 6).build.arms[0].base), " ",
                           loadoutOf(Starter::Stray, 6).build.arms[0].model));
    game.unplug(pad);
}

TEST_F(ComingBack, TouchChoosesAPaintAndRacesTheBestRun) {
    holdSamples();
    folder.write("workshop.txt", "");
    DesktopGame game(describeGame(), folder / "");
    for (const glm::vec2 place : {glm::vec2(12, 73), {31, 8}, {50, 37}, {50, 8}, {80, 86}}) {
        tap(game, place / 100.0F);
    }
    game.run(200);
    EXPECT_EQ(game.text("paint") + game.text("screen") + game.text("seed"), "sunplay6");
    EXPECT_TRUE(game.has("bestGhost") && game.has("ghost"));
}

TEST_P(ComingBack, NoWordsOverlapOrOverflow) {
    holdSamples();
    SuspendedRuns(*storage, log).keep(7, {.track = {1}, .checkpoint = {.section = 10}});
    DesktopGame game(describeGame(), folder / "", {"--language", GetParam()});
    Proofreader reader(game);
    reader.look();
    reader.look({keyDown, keyLeft, keyEnter});
    reader.look({keyEscape, keyLeft, keyEnter});
    // Each robot and each paint, in one window.
    for (int tab = 0; tab < 4; ++tab) {
        game.click({13 + 18 * tab + 1, 8});
        reader.look();
        for (int tile = 0; tile < 8 && tab < 2; ++tile) {
            game.click({11 + 13 * (tile % 4), tile < 4 ? 37 : 76});
            game.expectTextToFit();
        }
    }
    EXPECT_THAT(reader.places, IsSupersetOf({"title", "daily", "workshop"}));
}

TEST_P(ComingBack, NoWordsOverflowForAnyMissionRuleOrMachine) {
    const auto suspend = [this](int twist) {
        SuspendedRuns runs(*storage, log);
        runs.keep(runs.newId(), {.track = {4, static_cast<Twist>(twist)},
                                 .checkpoint = {.section = 2, .tally = {.scrapHeld = 100}}});
    };
    DesktopGame game(describeGame(), folder / "", {"--language", GetParam()});
    for (int round = 0; round < std::ssize(twistNames) - 1; ++round) {
        suspend(1 + round);
        // The title reads the files again.
        game.click({12, 73});
        game.press(keyEscape);
        game.click({12, 73});
        game.click({50, 8});
        game.expectTextToFit();
        game.type({keyEscape, keyEnter});
        game.run(30);
        game.expectTextToFit();
        for (const char* offer : {"reroll", "upgrade", "cell"}) {
            for (int step = 0; step < 100 && round == 0 && game.text("offer") != offer; ++step) {
                DesktopGame::setKey(SDL_SCANCODE_D, true);
                game.run(3);
            }
            DesktopGame::setKey(SDL_SCANCODE_D, false);
            if (round == 0) {
                Proofreader(game).look({}, 200);
                EXPECT_EQ(game.text("offer"), offer);
            }
        }
        game.press(keyEscape);
        game.expectTextToFit();
        game.type({keyUp, keyEnter});
        game.sayYes("leave");
        Workshop workshop(*storage, log);
        FeatCounts plenty{};
        plenty.fill(100);
        workshop.advance(plenty);
        workshop.save();
    }
    EXPECT_EQ(game.number("missionsDone"), missionCount);
}

INSTANTIATE_TEST_SUITE_P(Languages, ComingBack, testing::Values("en", "de", "es", "fr"));

} // namespace
} // namespace robodash::test
