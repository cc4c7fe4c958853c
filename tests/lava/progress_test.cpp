#include "lava/content/ladder.h"
#include "lava/progress/progress.h"
#include "lava/sandbox.h"
#include "lava/screens/lava_game.h"
#include "lava/steering.h"
#include "support/saves.h"

namespace lava::test {
namespace {

using namespace support;

struct Earned : testing::Test, ShippedAssets {
    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = host->openStorage("lava", folder / "data");
    const Trial race = loadTrial(assets, 0);
    const Trial count = loadTrial(assets, 3);
};

TEST_F(Earned, TheSampleOfVersionOneOpensWhole) {
    folder.holdSample("data/progress.txt", "lava_progress_1.txt");
    Progress progress(*storage, log);
    Party party;
    progress.applyTo(party);
    EXPECT_EQ(std::tuple(party.looks[0].golem, party.looks[0].outfit, party.warmUp, party.handicap.level,
                         party.sheltersPeople),
              std::tuple(3, Outfit{Hat::Party, Trail::Sparks, VictoryPose::Flex}, false, 0.44F, false));
    EXPECT_EQ(
        std::tuple(progress.medal(race), progress.best(race), progress.medal(count), progress.best(count)),
        std::tuple(Medal::Gold, 84, Medal::Silver, 4));
    EXPECT_THAT((std::array{progress.total(Feat::KnockOuts), progress.total(Feat::Medals),
                            progress.total(Feat::Golds), progress.total(Feat::Dailies)}),
                ElementsAre(17, 3, 1, 1));
    // It is kept although its feat is not done.
    EXPECT_TRUE(progress.owns(Cosmetic::of(Hat::Halo)) && !progress.owns(Cosmetic::of(Hat::Volcano)));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Earned, TwoTabsKeepTheBestOfBothAndAddUpTheirFeats) {
    Progress first(*storage, log);
    Progress second(*storage, log);
    first.record(race, 85);
    first.record(count, 2);
    first.add(Feat::KnockOuts, 8);
    second.record(race, 300);
    second.record(count, 6);
    second.add(Feat::KnockOuts, 7);
    first.sync();
    second.sync();

    Progress both(*storage, log);
    EXPECT_EQ(std::tuple(both.best(race), both.best(count), both.total(Feat::Golds)), std::tuple(85, 6, 2));
    EXPECT_THAT(both.claimUnlocks(),
                ElementsAre(Cosmetic::of(Trail::Sparks), Cosmetic::of(VictoryPose::Spin)));
    EXPECT_THAT(both.claimUnlocks(), IsEmpty());
}

TEST_F(Earned, EveryCosmeticButTheFirstHasOneFeatAndThereIsAlwaysANextOne) {
    Progress progress(*storage, log);
    for (const Cosmetic::Slot slot : cosmeticSlots) {
        for (Cosmetic each{slot}; each.index < std::ssize(Cosmetic::namesIn(slot)); ++each.index) {
            EXPECT_EQ(std::ranges::count(unlocks, each, &Unlock::prize), each.index > 0 ? 1 : 0);
            EXPECT_EQ(progress.owns(each), each.index == 0);
        }
    }
    EXPECT_EQ(progress.nextUnlock(), &unlocks.front());
    EXPECT_THAT((std::array{progress.medalsWantedFor(2), progress.medalsWantedFor(3),
                            progress.medalsWantedFor(trialCount - 1)}),
                ElementsAre(0, 1, 15));
}

TEST_F(Earned, MedalsTravelInAnExportAndLeaveOldSettingsWhole) {
    folder.becomeHome();
    folder.holdSample("data/progress.txt", "lava_progress_1.txt");
    folder.holdSample("other/settings.txt", "lava_settings_1.txt");
    const auto openData = [](DesktopGame& game) {
        game.type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                   SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    };
    {
        DesktopGame game(describeGame(), folder / "data");
        openData(game);
        game.press(SDL_SCANCODE_RETURN);
    }
    DesktopGame game(describeGame(), folder / "other");
    EXPECT_EQ(game.number("medals"), 0);
    openData(game);
    game.type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game.run(1);
    EXPECT_EQ(game.number("medals"), 3);
    game.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
               SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(game.kinds(), ElementsAre("bot", "bot", "keyboard"));
    EXPECT_EQ(game.text("arena") + game.text("hat", 2), "stonesparty");
}

TEST_F(Earned, AMatchUnlocksAHatThatIsWornAndKeptAndALockedOneIsOnlyTriedOn) {
    constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
    constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
    {
        DesktopGame game(describeGame(), folder / "data", {"--wins=1", "--bots=1"});
        game.type({enter, enter, enter});
        DesktopGame::setKey(SDL_SCANCODE_S, true);
        game.runUntil("screen", "results");
        DesktopGame::setKey(SDL_SCANCODE_S, false);
        game.run(60);
        EXPECT_THAT(game.text("text"), HasSubstr("Unlocked: Party hat"));
        game.run(150);
        EXPECT_THAT(game.text("text"), HasSubstr("Next prize: Muscle pose | Matches won: 0 of 1"));

        game.type({SDL_SCANCODE_ESCAPE, down, down, enter, right, right, down, right, right});
        game.run(60);
        EXPECT_THAT(game.text("text"), HasSubstr("Still locked: Top hat"));
    }
    DesktopGame game(describeGame(), folder / "data");
    game.type({enter, enter});
    EXPECT_THAT(game.kinds(), ElementsAre("bot", "bot", "keyboard", "bot"));
    EXPECT_EQ(game.text("hat", 2) + game.text("phase") + game.text("mode"), "partycountdownbrawl");
}

TEST_F(Earned, ATrialIsChosenByAPadEarnsItsMedalAndOpensTheNextRung) {
    constexpr auto south = SDL_CONTROLLER_BUTTON_A;
    DesktopGame game(describeGame(), folder / "data");
    SDL_Joystick* pad = game.plugPad();
    game.type(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, south, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                    SDL_CONTROLLER_BUTTON_DPAD_LEFT, south});
    ASSERT_EQ(game.text("screen"), "trials");
    game.type(pad, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, south});
    ASSERT_EQ(game.text("trial") + game.text("kind"), "targetsgamepad");

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    while (game.text("screen") == "play") {
        const float turn = turnToward(game, spotOf(game, 1));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, stickFor(turn));
        const bool far =
            glm::distance(spotOf(game, 0), spotOf(game, 1)) > 9 && game.text("alive", 1) == "true";
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, far ? SDL_JOYSTICK_AXIS_MIN : 0);
        game.run(6);
    }
    EXPECT_EQ(game.number("medals"), 1) << game.text("tally");
    game.run(60);
    game.press(pad, south);
    EXPECT_EQ(game.text("trial") + game.text("phase"), "brinkcountdown");
    EXPECT_EQ(Progress(*storage, log).medalsWantedFor(3), 0);
}

} // namespace

} // namespace lava::test
