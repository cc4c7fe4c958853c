// A newcomer's first minute, through each device.

#include "lava/sandbox.h"
#include "lava/screens/lava_game.h"
#include "lava/scripted/match_statistics.h"
#include "lava/scripted/scripted_player.h"
#include "lava/steering.h"
#include "support/proofreader.h"

namespace lava::test {
namespace {

using namespace support;

enum class Device { Keyboard, Pad, Touch };

struct WarmUp : testing::TestWithParam<Device> {
    enum Button { Jump, Throw, Shove };

    /// Two presses.
    void SetUp() override {
        if (GetParam() == Device::Pad) {
            pad = game.plugPad();
            game.type(pad, {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
        } else if (GetParam() == Device::Keyboard) {
            game.type({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
        } else {
            for (const glm::vec2 sign : {glm::vec2(0.25F, 0.51F), {0.81F, 0.11F}}) {
                game.run(60);
                tap(game, sign);
            }
        }
        ASSERT_EQ(game.text("phase"), "warmup");
    }

    void press(Button button) {
        if (pad != nullptr && button != Jump) {
            for (const int depth : {SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN}) {
                SDL_JoystickSetVirtualAxis(
                    pad, button == Throw ? SDL_CONTROLLER_AXIS_TRIGGERRIGHT : SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                    static_cast<Sint16>(depth));
                game.run(1);
            }
        } else if (pad != nullptr) {
            game.mash(pad, SDL_CONTROLLER_BUTTON_A);
        } else if (GetParam() == Device::Touch) {
            tap(game, placesOfTouchButtons(describeGame(), {160, 90})[std::size_t{5} * button]);
        } else if (button == Jump) {
            game.mash(SDL_SCANCODE_SPACE);
        } else {
            DesktopGame::setMouseButton(button == Throw ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, true);
            DesktopGame::setMouseButton(button == Throw ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, false);
        }
    }

    /// For a tenth of a second: turns toward a spot, and walks once it is ahead. Returns whether it is.
    bool head(glm::vec2 spot, bool walks) {
        const float turn = turnToward(game, spot);
        const bool ahead = std::abs(turn) < 0.15F;
        walks = walks && ahead;
        if (pad != nullptr) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, stickFor(turn));
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, walks ? SDL_JOYSTICK_AXIS_MIN : 0);
        } else if (GetParam() == Device::Touch) {
            const glm::vec2 dragged(0.65F - std::clamp(turn, -0.7F, 0.7F) / 6, 0.4F);
            DesktopGame::touch(SDL_FINGERDOWN, 1, {0.65F, 0.4F});
            if (!std::exchange(thumbIsDown, true)) {
                DesktopGame::touch(SDL_FINGERDOWN, 2, {0.2F, 0.7F});
            }
            game.run(1);
            DesktopGame::touch(SDL_FINGERMOTION, 1, dragged);
            DesktopGame::touch(SDL_FINGERUP, 1, dragged);
            DesktopGame::touch(SDL_FINGERMOTION, 2, {0.2F, walks ? 0.55F : 0.7F});
        } else {
            DesktopGame::push({.motion = {.type = SDL_MOUSEMOTION, .xrel = static_cast<int>(turn * -300)}});
            DesktopGame::setKey(SDL_SCANCODE_W, walks);
        }
        game.run(6);
        return ahead;
    }

    TemporaryFolder folder;
    DesktopGame game{describeGame(), folder / "data"};
    SDL_Joystick* pad = nullptr;
    bool thumbIsDown = false;
};

TEST_P(WarmUp, IsFinishedByDoingWhatItAsks) {
    std::set<std::string> lessons;
    for (int step = 0; step < 900 && game.text("phase") == "warmup"; ++step) {
        const std::string lesson = *lessons.insert(game.text("lesson")).first;
        if (game.text("text").find("Jump back!") != std::string::npos) {
            if (head({0, 0}, true) && head({0, 0}, true)) {
                press(Jump);
            }
        } else if (lesson == "throw" || lesson == "shove") {
            const bool near = glm::distance(spotOf(game, 0), spotOf(game, 1)) < 4.5F;
            if (head(spotOf(game, 1), lesson == "shove" && !near && glm::length(spotOf(game, 1)) < 12) &&
                (lesson == "throw" || near)) {
                press(lesson == "throw" ? Throw : Shove);
            }
        } else {
            head({0, 0}, lesson == "jump");
        }
    }
    EXPECT_THAT(lessons, testing::UnorderedElementsAre("throw", "shove", "brace", "jump", "done"));
    EXPECT_EQ(game.text("phase") + game.text("mode") + game.text("knockOuts"), "countdownbrawl0");
    EXPECT_THAT(folder.read("data/progress.txt"), HasSubstr(R"("warmed up" = "1")"));
}

TEST_P(WarmUp, HarmsNobodyWhoTouchesNothingAndIsSkippedWithOnePress) {
    game.run(25 * 60);
    EXPECT_EQ(game.text("phase") + game.text("alive") + game.text("throws", 1), "warmuptrue0");
    press(Jump);
    game.run(2);
    EXPECT_EQ(game.text("phase") + game.text("grounded"), "warmupfalse");
    if (GetParam() == Device::Touch) {
        tap(game, {0.5F, 0.05F});
    } else {
        pad != nullptr ? game.press(pad, SDL_CONTROLLER_BUTTON_START) : game.press(SDL_SCANCODE_RETURN);
    }
    EXPECT_EQ(game.text("phase") + game.text("paused"), "countdownfalse");
}

INSTANTIATE_TEST_SUITE_P(Devices, WarmUp, testing::Values(Device::Keyboard, Device::Pad, Device::Touch));

TEST(Lessons, AreFinishedByTheNoviceInEveryArena) {
    ShippedAssets shipped;
    for (int arena = 0; arena < std::ssize(arenaNames); ++arena) {
        Party party = newcomersParty();
        party.warmUp = true;
        party.arena = arena;
        Session session(party.describeSession(shipped.assets, arena));
        ScriptedPlayer player(0, novice, 1);
        session.steer(0, player);
        while (session.state().phase == Phase::Warmup && session.state().tick < kiln::toTicks(90)) {
            session.tick();
        }
        EXPECT_EQ(session.state().phase, Phase::Countdown)
            << arenaNames[arena] << static_cast<int>(session.state().lesson);
    }
}

} // namespace

} // namespace lava::test
