// The menus, replays and dropped files of the whole desktop game.

#include "lava/screens/lava_game.h"
#include "support/desktop_game.h"

namespace lava::test {
namespace {

using support::DesktopGame;

struct Menus : testing::Test {
    support::TemporaryFolder folder;

    void drop(DesktopGame& game, const std::string& name, std::string_view text) const {
        folder.write(name, text);
        game.drop(folder / name);
    }
};

/// In percent of the picture.
void clickAt(DesktopGame& game, int across, int down) {
    game.run(60);
    game.click({across, down});
}

TEST_F(Menus, TheMouseAlonePicksSignsInTheWorldAndMissesTheGapsBetween) {
    DesktopGame game(describeGame(), folder / "data");
    clickAt(game, 70, 58);
    EXPECT_EQ(game.text("screen"), "title");
    clickAt(game, 25, 77);
    EXPECT_EQ(game.text("screen"), "help");
    clickAt(game, 50, 91);
    clickAt(game, 25, 51);
    ASSERT_EQ(game.text("screen"), "lobby");
    clickAt(game, 81, 40);
    EXPECT_EQ(game.kinds().size(), 3);
    clickAt(game, 96, 40);
    EXPECT_EQ(game.kinds().size(), 4);
    clickAt(game, 81, 11);
    EXPECT_EQ(game.text("screen"), "play");
}

TEST_F(Menus, VariantsThatAPadChoosesArePlayedAndKept) {
    {
        DesktopGame game(describeGame(), folder / "data");
        SDL_Joystick* pad = game.plugPad();
        constexpr auto south = SDL_CONTROLLER_BUTTON_A;
        constexpr auto above = SDL_CONTROLLER_BUTTON_DPAD_UP;
        constexpr auto below = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        for (const auto button : {south, above, above, above, south}) {
            game.press(pad, button);
        }
        ASSERT_EQ(game.text("screen"), "variants");
        for (const auto button :
             {below, below, south, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_START}) {
            game.press(pad, button);
        }
        EXPECT_EQ(game.text("variants"), "ice");
    }
    DesktopGame game(describeGame(), folder / "data");
    game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.text("variants"), "ice");
}

TEST_F(Menus, SettingsFromBeforeThereWereVariantsStillOpen) {
    folder.holdSample("data/settings.txt", "lava_settings_1.txt");
    DesktopGame game(describeGame(), folder / "data");
    game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.kinds().size(), 3);
    EXPECT_EQ(game.text("arena"), "stones");
    EXPECT_EQ(game.text("variants"), "none");
}

TEST_F(Menus, AReplayCanBeSkippedAndChangesNothing) {
    const auto resultOf = [this](bool skip) {
        DesktopGame game(describeGame(), folder / "data", {"--seed", "2", "--wins", "1", "--bots", "1"});
        DesktopGame::setKey(SDL_SCANCODE_S, true);
        game.runUntil("replay", "true");
        DesktopGame::setKey(SDL_SCANCODE_S, false);
        game.run(60);
        game.press(skip ? SDL_SCANCODE_SPACE : SDL_SCANCODE_X);
        EXPECT_EQ(game.text("replay"), skip ? "false" : "true");
        game.runUntil("screen", "results");
        return game.text("hash");
    };
    EXPECT_EQ(resultOf(true), resultOf(false));
}

TEST_F(Menus, ADroppedArenaIsPlayedNextAndABadOneHarmsNothing) {
    DesktopGame game(describeGame(), folder / "data", {"--seed", "1"});
    drop(game, "good.txt",
         "\"name\" = \"Mine\"\r\n\"island\" = \"at 0 3 0 radius 6\"\r\n\"spawn\" = \"at 0 4 copies 4\"");
    testing::internal::CaptureStderr();
    drop(game, "bad.txt", "\n\"island\" = \"at 0 3 0 radius six\"");
    drop(game, "huge.txt", std::string(1'000'001, '#'));
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_THAT(log, support::HasSubstr("bad.txt:2: island: radius: 'six' is not a number"));
    EXPECT_THAT(log, support::HasSubstr("huge.txt: the file is over the limit of 1 MB"));
    EXPECT_EQ(game.text("arena"), "isle");
    EXPECT_EQ(game.text("tick"), "4");

    game.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game.sayYes("restart");
    EXPECT_EQ(game.text("arena"), "Mine");
}

TEST_F(Menus, TheBackquoteKeySwitchesTheDebugView) {
    DesktopGame game(describeGame(), folder / "data", {"--seed", "1"});
    game.run(2);
    const float without = game.number("drawCalls");
    game.press(SDL_SCANCODE_GRAVE);
    EXPECT_EQ(game.number("drawCalls"), without + KILN_DEBUG_VIEW);
    game.press(SDL_SCANCODE_GRAVE);
    EXPECT_EQ(game.number("drawCalls"), without);
}

} // namespace
} // namespace lava::test
