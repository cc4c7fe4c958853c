// No stray press ends a run or skips its results.

#include "robodash/screens/robodash_game.h"
#include "support/desktop_game.h"

namespace robodash::test {
namespace {

using namespace support;

struct Presses : testing::Test {
    TemporaryFolder folder;
};

TEST_F(Presses, JumpingAndDashingThroughADeathLeavesTheResultsUp) {
    DesktopGame game(describeGame(), folder / "data", {"--seed=2", "--zone=20", "--autopilot"});
    SDL_Joystick* pad = game.plugPad();
    for (int after = 0; after < 20; after += game.text("screen") == "results" ? 1 : 0) {
        game.mash(SDL_SCANCODE_SPACE);
        game.mash(pad, SDL_CONTROLLER_BUTTON_A);
        game.mash(pad, SDL_CONTROLLER_BUTTON_B);
        game.run(15);
        ASSERT_TRUE(after == 0 || game.text("screen") == "results") << after;
    }
    game.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(game.text("screen"), "play");
}

TEST_F(Presses, RestartAsksFirstAndRunsTheSameWorldAfterPlay) {
    DesktopGame game(describeGame(), folder / "data");
    game.press(SDL_SCANCODE_RETURN);
    game.run(60);
    game.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    const std::array before = {game.text("seed"), game.text("hash")};
    for (int press = 0; press < 12; ++press) {
        game.mash(SDL_SCANCODE_RETURN);
        game.run(press < 6 ? 5 : 30);
    }
    EXPECT_EQ((std::array{game.text("seed"), game.text("hash")}), before);
    if (game.text("dialog").empty()) {
        game.press(SDL_SCANCODE_RETURN);
    }
    game.sayYes("restart");
    EXPECT_EQ(game.text("seed") + game.text("paused"), before[0] + "false");
    EXPECT_LT(game.number("tick"), 5);
}

} // namespace
} // namespace robodash::test
