// Who keeps which golem, and whose press counts, as pads and people come and go.

#include "lava/screens/lava_game.h"
#include "support/desktop_game.h"

namespace lava::test {
namespace {

using namespace support;

struct Seats : testing::Test {
    static constexpr auto south = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto east = SDL_CONTROLLER_BUTTON_B;
    static constexpr auto start = SDL_CONTROLLER_BUTTON_START;
    static constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

    /// The keyboard and then this many pads join in the lobby.
    void gather(int count, std::vector<const char*> flags = {}) {
        flags.insert(flags.end(), {"--bots=0", "--wins=1", "--arena=hub"});
        game.emplace(describeGame(), folder / "data", flags);
        game->press(SDL_SCANCODE_RETURN);
        while (std::ssize(pads) < count) {
            game->press(pads.emplace_back(game->plugPad()), south);
        }
    }
    void fight() {
        game->press(SDL_SCANCODE_RETURN);
        game->runUntil("phase", "fight");
    }
    /// The golem whose head this pad turns, or -1.
    int golemOf(SDL_Joystick* pad) {
        const auto yaws = [this] {
            return std::array{game->text("yaw", 0), game->text("yaw", 1), game->text("yaw", 2)};
        };
        const std::array before = yaws();
        for (const int tilt : {SDL_JOYSTICK_AXIS_MAX, 0}) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, static_cast<Sint16>(tilt));
            game->run(3);
        }
        const std::array after = yaws();
        const auto place = static_cast<int>(std::ranges::mismatch(before, after).in1 - before.begin());
        return place < std::ssize(before) ? std::stoi(game->text("golem", place)) : -1;
    }
    std::string where() const { return game->text("screen") + game->text("paused") + game->text("dialog"); }

    TemporaryFolder folder;
    std::optional<DesktopGame> game;
    std::vector<SDL_Joystick*> pads;
};

TEST_F(Seats, ThePressThatTakesALostPadsSeatDoesNothingElse) {
    gather(1);
    fight();
    game->unplug(pads[0]);
    game->run(30);
    game->press(SDL_SCANCODE_W);
    SDL_Joystick* spare = game->plugPad();
    game->press(spare, south);
    game->mash(spare, south);
    EXPECT_EQ(where() + game->text("needsPad", 1), "playtruefalse");
}

TEST_F(Seats, PlayWaitsForBothOfTwoLostPadsAndEachGetsItsOwnGolem) {
    gather(1);
    game->press(pads.emplace_back(game->plugPad("Other")), south);
    fight();
    game->unplug(pads[0]);
    game->unplug(pads[1]);
    EXPECT_EQ(game->text("needsPad", 1) + game->text("needsPad", 2), "truetrue");
    game->run(30);
    pads[1] = game->plugPad("Other");
    game->type(pads[1], {south, start, east});
    EXPECT_EQ(where() + game->text("needsPad", 1) + game->text("needsPad", 2), "playtruetruefalse");

    game->press(pads[1], south);
    EXPECT_THAT(game->kinds(), ElementsAre("keyboard", "bot", "gamepad"));
    pads[0] = game->plugPad();
    game->press(pads[0], south);
    EXPECT_EQ(where(), "playfalse");
    EXPECT_THAT((std::array{golemOf(pads[0]), golemOf(pads[1])}), ElementsAre(1, 2));
}

TEST_F(Seats, TwinPadsThatComeBackToEachOthersGolemsCanChangeOver) {
    gather(2);
    fight();
    game->unplug(pads[0]);
    game->unplug(pads[1]);
    game->run(30);
    pads = {game->plugPad(), game->plugPad()};
    game->press(pads[0], south);
    game->type(pads[1], {south, SDL_CONTROLLER_BUTTON_Y, start});
    EXPECT_THAT((std::array{golemOf(pads[0]), golemOf(pads[1])}), ElementsAre(2, 1));
}

TEST_F(Seats, APadWithoutOneHasNoSayInAMatchOrItsResults) {
    gather(1);
    fight();
    SDL_Joystick* stranger = game->plugPad();
    game->type(stranger, {start, down, south});
    EXPECT_EQ(where(), "playfalse");
    game->press(pads[0], start);
    game->type(stranger, {down, south, east, start});
    EXPECT_EQ(where(), "playtrue");
    game->press(pads[0], start);

    DesktopGame::setKey(SDL_SCANCODE_S, true);
    game->runUntil("screen", "results");
    game->run(60);
    game->type(stranger, {south, start, east});
    EXPECT_EQ(where(), "resultsfalse");
}

TEST_F(Seats, OnlyWhoeverAskedToLeaveCanSayYes) {
    gather(1);
    fight();
    game->type(
        {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game->run(30);
    game->sayYes("leave", pads[0]);
    EXPECT_EQ(where(), "playtrueleave");
    game->sayYes("leave");
    EXPECT_EQ(where(), "lobbyfalse");
}

TEST_F(Seats, ADoubleTapJoinsAndDoesNotStart) {
    game.emplace(describeGame(), folder / "data");
    for (SDL_Joystick* pad : {game->plugPad(), game->plugPad()}) {
        game->press(pad, south);
        game->run(10);
        game->mash(pad, south);
    }
    EXPECT_EQ(where(), "lobbyfalse");
    EXPECT_THAT(game->kinds(), ElementsAre("gamepad", "gamepad", "bot", "bot"));
}

TEST_F(Seats, JumpingThroughAWinLeavesTheResultsUp) {
    gather(1);
    fight();
    DesktopGame::setKey(SDL_SCANCODE_S, true);
    for (int after = 0; after < 20; after += game->text("screen") == "results" ? 1 : 0) {
        game->mash(pads[0], south);
        game->run(15);
        ASSERT_TRUE(after == 0 || game->text("screen") == "results") << after;
    }
    game->press(pads[0], south);
    EXPECT_EQ(game->text("screen"), "play");
}

TEST_F(Seats, ThoseWhoStayKeepTheirGolemsAndTheirOwnLookWhenSomeoneLeaves) {
    folder.holdSample("data/preferences.txt", "lava_preferences_1.txt");
    gather(3, {"--variants=teams"});
    game->press(pads[0], east);
    fight();
    EXPECT_THAT(game->kinds(), ElementsAre("keyboard", "gamepad", "gamepad"));
    EXPECT_THAT((std::array{golemOf(pads[0]), golemOf(pads[1]), golemOf(pads[2])}), ElementsAre(-1, 2, 3));
    // The sample inverts the fourth player's look.
    for (SDL_Joystick* pad : pads) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    }
    game->run(10);
    EXPECT_TRUE(std::stof(game->text("pitch", 1)) > 0.1F && std::stof(game->text("pitch", 2)) < -0.1F);

    DesktopGame::setKey(SDL_SCANCODE_S, true);
    game->runUntil("screen", "results");
    EXPECT_EQ(game->text("wins", 0) + game->text("wins", 1) + game->text("wins", 2), "011");
}

} // namespace
} // namespace lava::test
