#include "lava/screens/lava_game.h"
#include "support/desktop_game.h"

#include <set>

namespace lava::test {
namespace {

using namespace support;

enum class Action { Look, Move, Jump, Throw, Shove };

struct Desktop : testing::Test {
    TemporaryFolder folder;
};

/// Starts or stops an action on a pad, or on the keyboard and mouse if there is none.
void act(SDL_Joystick* pad, Action action, bool on) {
    const Sint16 stick = on ? SDL_JOYSTICK_AXIS_MAX : 0;
    const Sint16 trigger = on ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    if (pad != nullptr) {
        constexpr std::array axes = {SDL_CONTROLLER_AXIS_RIGHTY, SDL_CONTROLLER_AXIS_LEFTX,
                                     SDL_CONTROLLER_AXIS_INVALID, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                     SDL_CONTROLLER_AXIS_TRIGGERLEFT};
        if (action == Action::Jump) {
            SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, on ? 1 : 0);
        } else if (action == Action::Look) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, static_cast<Sint16>(-stick));
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, static_cast<Sint16>(stick / 2));
        } else {
            SDL_JoystickSetVirtualAxis(pad, axes[static_cast<int>(action)],
                                       action == Action::Move ? stick : trigger);
        }
    } else if (action == Action::Look) {
        DesktopGame::push({.motion = {.type = SDL_MOUSEMOTION, .xrel = 40, .yrel = -130}});
    } else if (action == Action::Move || action == Action::Jump) {
        DesktopGame::setKey(action == Action::Move ? SDL_SCANCODE_D : SDL_SCANCODE_SPACE, on);
    } else {
        DesktopGame::setMouseButton(action == Action::Throw ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, on);
    }
}

/// What every seat shows of each action, in the order of Action.
std::vector<std::string> signs(const DesktopGame& game) {
    std::vector<std::string> all;
    for (int seat = 0; seat < 4; ++seat) {
        glm::vec3 position(0);
        char comma = 0;
        std::istringstream(game.text("position", seat)) >> position.x >> comma >> position.y >> comma >>
            position.z;
        all.insert(all.end(), {game.text("yaw", seat) + game.text("pitch", seat),
                               kiln::concat(position.x, " ", position.z), game.text("grounded", seat),
                               game.text("throws", seat), game.text("shoves", seat)});
    }
    return all;
}

TEST_F(Desktop, EachSeatAnswersItsOwnDeviceOnly) {
    DesktopGame game(describeGame(), folder / "data", {"--arena", "hub", "--variants", "no-pickups"});
    const std::array<SDL_Joystick*, 4> devices = {nullptr, game.plugPad(), game.plugPad(), game.plugPad()};
    game.press(SDL_SCANCODE_RETURN);
    for (SDL_Joystick* pad : std::span(devices).subspan(1)) {
        game.press(pad, SDL_CONTROLLER_BUTTON_A);
    }
    ASSERT_THAT(game.kinds(), ElementsAre("keyboard", "gamepad", "gamepad", "gamepad"));
    game.press(devices[2], SDL_CONTROLLER_BUTTON_START);
    game.runUntil("phase", "fight");

    // Looking comes first, and upward, so that the rocks fly over everyone.
    for (int seat = 0; seat < 4; ++seat) {
        for (const Action action : {Action::Look, Action::Move, Action::Jump, Action::Throw, Action::Shove}) {
            std::vector<std::string> expected = signs(game);
            act(devices[seat], action, true);
            game.run(15);
            const int changed = seat * 5 + static_cast<int>(action);
            EXPECT_NE(std::exchange(expected[changed], signs(game)[changed]), signs(game)[changed])
                << changed;
            EXPECT_EQ(signs(game), expected) << changed;
            act(devices[seat], action, false);
            game.run(60);
        }
    }
    EXPECT_LE(std::stoi(game.text("drawCalls")), 100);
}

TEST_F(Desktop, ALoneKeyboardFightsThreeBotsAfterTwoPressesAndFinishesTheMatch) {
    DesktopGame game(describeGame(), folder / "data", {"--wins", "1"});
    EXPECT_EQ(game.text("screen"), "title");
    game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.text("screen"), "play");
    EXPECT_THAT(game.kinds(), ElementsAre("keyboard", "bot", "bot", "bot"));

    game.press(SDL_SCANCODE_RETURN);
    DesktopGame::setKey(SDL_SCANCODE_S, true);
    game.runUntil("screen", "results");
    EXPECT_EQ(game.text("wins", 0), "0");
    game.run(60);
    game.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(game.text("screen"), "play");
    EXPECT_EQ(game.text("phase"), "countdown");
}

TEST_F(Desktop, SkippingAheadGivesTheSameResultAsWatching) {
    const auto resultOf = [this](bool skip) {
        DesktopGame game(describeGame(), folder / "data", {"--seed", "2", "--wins", "1"});
        DesktopGame::setKey(SDL_SCANCODE_S, true);
        game.runUntil("alive", "false");
        game.run(75);
        const int before = std::stoi(game.text("tick"));
        game.press(skip ? SDL_SCANCODE_SPACE : SDL_SCANCODE_X);
        EXPECT_EQ(std::stoi(game.text("tick")) > before + 1, skip);
        game.runUntil("screen", "results");
        return game.text("hash");
    };
    EXPECT_EQ(resultOf(true), resultOf(false));
}

TEST_F(Desktop, PausesForEscapeLostFocusAndALostPad) {
    DesktopGame game(describeGame(), folder / "data", {"--seed", "1", "--players", "2"});
    game.plugPad();
    const auto expectPausedUntilEnter = [&game] {
        game.run(1);
        const std::string hash = game.text("hash");
        game.run(30);
        EXPECT_EQ(game.text("paused"), "true");
        EXPECT_EQ(game.text("hash"), hash);
        game.press(SDL_SCANCODE_RETURN);
        EXPECT_NE(game.text("hash"), hash);
    };
    game.press(SDL_SCANCODE_ESCAPE);
    expectPausedUntilEnter();
    DesktopGame::changeWindow(SDL_WINDOWEVENT_FOCUS_LOST);
    expectPausedUntilEnter();
    SDL_JoystickDetachVirtual(0);
    expectPausedUntilEnter();

    // A pad that is merely there does not take the seat back from the bot; one that asks does.
    SDL_Joystick* spare = game.plugPad();
    act(spare, Action::Look, true);
    game.run(5);
    EXPECT_EQ(game.text("kind", 1), "bot");
    game.press(spare, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.text("kind", 1), "gamepad");
}

TEST_F(Desktop, APlayerWhoIsStillRunningAndJumpingDoesNotWorkThePauseMenu) {
    DesktopGame game(describeGame(), folder / "data", {"--seed", "1", "--players", "2"});
    SDL_Joystick* pad = game.plugPad();
    DesktopGame::setKey(SDL_SCANCODE_W, true);
    game.run(60);
    game.mash(pad, SDL_CONTROLLER_BUTTON_START);
    for (int jump = 0; jump < 4; ++jump) {
        game.mash(SDL_SCANCODE_SPACE);
        game.run(20);
        EXPECT_EQ(game.text("paused"), "true");
    }
    game.run(60);
    game.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(game.text("paused"), "false");
    EXPECT_GT(std::stoi(game.text("tick")), 60);
}

TEST_F(Desktop, TheLobbyKeepsItsSeatsAndChoicesAsPlayersComeAndGo) {
    DesktopGame game(describeGame(), folder / "data", {"--bots", "0"});
    SDL_Joystick* pad = game.plugPad();
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(game.kinds(), ElementsAre("keyboard", "bot"));
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(game.kinds(), ElementsAre("keyboard", "gamepad"));
    game.press(SDL_SCANCODE_ESCAPE);
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(game.kinds(), ElementsAre("bot", "gamepad"));

    game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_RETURN);
    SDL_JoystickDetachVirtual(0);
    game.run(60);
    game.type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game.sayYes("leave");
    game.run(2);
    EXPECT_EQ(game.text("screen"), "lobby");
    EXPECT_THAT(game.kinds(), ElementsAre("keyboard", "bot"));
}

TEST_F(Desktop, AFrameLimitSkipsFramesAndKeepsTheGamesSpeed) {
    DesktopGame game(describeGame(), folder / "data", {"--seed", "1", "--frame-limit", "20"});
    std::set<std::string> ticksSeen;
    for (int frame = 0; frame < 60; ++frame) {
        game.run(1);
        ticksSeen.insert(game.text("tick"));
    }
    EXPECT_NEAR(static_cast<double>(ticksSeen.size()), 20, 1);
    EXPECT_NEAR(std::stoi(game.text("tick")), 60, 2);
}

TEST_F(Desktop, APadAloneCanPlayLeaveAndQuit) {
    DesktopGame game(describeGame(), folder / "data");
    SDL_Joystick* pad = game.plugPad();
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(game.kinds(), ElementsAre("gamepad", "bot", "bot", "bot"));
    // The first skips the warm-up.
    game.type(pad, {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_UP,
                    SDL_CONTROLLER_BUTTON_A});
    game.sayYes("leave", pad);
    EXPECT_EQ(game.text("screen"), "lobby");
    game.press(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game.text("screen"), "title");
    game.press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    game.run(1);
    EXPECT_FALSE(game.running);
}

TEST_F(Desktop, RemembersTheLobbysChoicesExceptWhenGivenASeed) {
    {
        DesktopGame game(describeGame(), folder / "data");
        for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                                       SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_A}) {
            game.press(key);
        }
    }
    {
        DesktopGame game(describeGame(), folder / "data");
        game.press(SDL_SCANCODE_RETURN);
        EXPECT_THAT(game.kinds(), ElementsAre("keyboard", "bot"));
    }
    EXPECT_EQ(DesktopGame(describeGame(), folder / "data", {"--seed", "1"}).kinds().size(), 4);
}

} // namespace
} // namespace lava::test
