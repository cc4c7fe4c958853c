#include "engine/share/code.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/run/journal.h"
#include "robodash/run/records.h"
#include "robodash/screens/robodash_game.h"
#include "support/monkey.h"

#include <set>

namespace robodash::test {
namespace {

using namespace support;

enum class Action { Left, Right, Jump, Dash, Swap, LeftArm, RightArm, Pause };
using enum Action;

/// Works the keyboard, or a pad if it has one.
struct Hands {
    /// Holds these for a while, and lets go of everything else.
    void hold(const std::set<Action>& actions, int ticks) {
        constexpr std::array keys = {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_SPACE, SDL_SCANCODE_L,
                                     SDL_SCANCODE_E, SDL_SCANCODE_J, SDL_SCANCODE_K,     SDL_SCANCODE_P};
        for (std::size_t index = 0; index < keys.size() && pad == nullptr; ++index) {
            const auto action = static_cast<Action>(index);
            if (actions.contains(action) != held.contains(action)) {
                DesktopGame::setKey(keys[index], actions.contains(action));
            }
        }
        held = actions;
        if (pad != nullptr) {
            posePad();
        }
        game.run(ticks);
    }

    void posePad() const {
        const auto depth = [this](Action action) {
            return held.contains(action) ? SDL_JOYSTICK_AXIS_MAX : 0;
        };
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(depth(Right) - depth(Left)));
        for (const auto& [action, axis] : {std::pair{LeftArm, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                                           {RightArm, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}}) {
            SDL_JoystickSetVirtualAxis(pad, axis,
                                       static_cast<Sint16>(2 * depth(action) + SDL_JOYSTICK_AXIS_MIN));
        }
        for (const auto& [action, button] : {std::pair{Jump, SDL_CONTROLLER_BUTTON_A},
                                             {Dash, SDL_CONTROLLER_BUTTON_B},
                                             {Swap, SDL_CONTROLLER_BUTTON_Y},
                                             {Pause, SDL_CONTROLLER_BUTTON_START}}) {
            SDL_JoystickSetVirtualButton(pad, button, held.contains(action) ? 1 : 0);
        }
    }

    void tap(Action action) {
        hold({action}, 2);
        hold({}, 2);
    }

    /// Runs right, jumping and firing, which gets through the first section.
    void chargeUntil(std::string_view key, float least) {
        for (int beat = 0; beat < 400 && game.number(key) < least; ++beat) {
            hold(beat % 3 < 2 ? std::set{Right, LeftArm, RightArm, Jump} : std::set{Right, LeftArm, RightArm},
                 14);
        }
        hold({}, 45);
        ASSERT_GE(game.number(key), least);
    }

    DesktopGame& game;
    SDL_Joystick* pad = nullptr;
    std::set<Action> held;
};

struct WholeRun : testing::TestWithParam<std::string> {
    TemporaryFolder folder;
};

void tryEachAction(Hands& hands) {
    const DesktopGame& game = hands.game;
    hands.hold({}, 60);
    hands.hold({Right}, 15);
    EXPECT_NEAR(game.number("position"), 2, 0.3);
    hands.hold({Jump}, 10);
    EXPECT_EQ(game.text("grounded"), "false");
    hands.tap(Dash);
    EXPECT_EQ(game.text("dashesUsed"), "1");
    hands.tap(LeftArm);
    EXPECT_THAT((std::array{game.number("leftUses"), game.number("rightUses")}), ElementsAre(1, 0));
    hands.tap(RightArm);
    EXPECT_THAT((std::array{game.number("leftUses"), game.number("rightUses")}), ElementsAre(1, 1));
}

void swapForTheFirstPart(Hands& hands) {
    const DesktopGame& game = hands.game;
    hands.chargeUntil("distance", 84);
    const float place = generateSection(6, 1).gift.value_or(glm::vec2(0)).x;
    for (int step = 0; step < 60 && game.text("offer").empty(); ++step) {
        hands.hold({game.number("position") < place ? Right : Left}, 6);
    }
    hands.hold({}, 10);
    const auto worn = [&game] {
        return std::array{game.text("legs"), game.text("leftArm"), game.text("rightArm"),
                          game.text("battery")};
    };
    const std::string offer = game.text("offer");
    const std::array before = worn();
    hands.tap(Swap);
    EXPECT_THAT(worn(), testing::Contains(offer));
    EXPECT_THAT(before, testing::Contains(game.text("offer")));
}

TEST_P(WholeRun, PlaysDiesRestartsAndKeepsItsRecord) {
    float distance = 0;
    {
        DesktopGame game(describeGame(), folder / "data", {"--seed", "6"});
        Hands hands{game, GetParam() == "gamepad" ? game.plugPad() : nullptr};
        tryEachAction(hands);
        EXPECT_EQ(game.text("kind"), GetParam());
        swapForTheFirstPart(hands);
        hands.chargeUntil("section", 2);

        hands.tap(Pause);
        const std::string hash = game.text("hash");
        hands.hold({}, 30);
        EXPECT_EQ(game.text("paused") + game.text("hash"), "true" + hash);
        hands.tap(Pause);

        // Out of the junction to wake the storm, and back to wait for it.
        hands.hold({Right}, 260);
        hands.hold({Left}, 120);
        game.runUntil("screen", "results");
        EXPECT_EQ(game.text("cause"), "storm");
        distance = game.number("distance");
        hands.hold({}, 45);
        hands.tap(Jump);
        EXPECT_EQ(game.text("screen") + game.text("distance") + game.text("seed") + game.text("health"),
                  "play067");
        hands.hold({}, 120);
        EXPECT_GT(game.number("ghost"), 1.5F);
    }
    const DesktopGame again(describeGame(), folder / "data");
    EXPECT_GT(distance, 200);
    EXPECT_EQ(again.number("bestDistance"), distance);
}

INSTANTIATE_TEST_SUITE_P(By, WholeRun, testing::Values("keyboard", "gamepad"),
                         [](const auto& which) { return which.param; });

struct Screens : testing::Test {
    /// At these percentages across and down.
    void click(int across, int down) { game.click({across, down}); }

    TemporaryFolder folder;
    DesktopGame game{describeGame(), folder / "data"};
};

TEST_F(Screens, TheJournalOpensFromTheTitleAndFromAPause) {
    SDL_Joystick* pad = game.plugPad();
    const auto press = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
        game.type(pad, buttons);
        return game.text("screen") + game.text("paused");
    };
    constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto choose = SDL_CONTROLLER_BUTTON_A;
    constexpr auto back = SDL_CONTROLLER_BUTTON_B;
    constexpr auto start = SDL_CONTROLLER_BUTTON_START;
    EXPECT_EQ(press({left, left, choose}), "journalfalse");
    // To the tales, and round their short page.
    EXPECT_EQ(press({left, left, choose, down, down, down, down, back}), "titlefalse");
    EXPECT_EQ(press({choose, start, down, choose, back}), "playtrue");
    EXPECT_EQ(press({back}), "playfalse");
}

TEST_F(Screens, ASeedIsTypedAndOneTooLargeLosesNoDigits) {
    game.type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    game.typeText("42949672967");
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(game.text("text"), HasSubstr("A seed is at most"));
    game.type({SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE});
    game.typeText("0");
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.text("screen") + game.text("seed"), "play4294967290");
}

TEST_F(Screens, APastedLinkGivesItsSeedAndLavasCodeIsNamedAsSuch) {
    game.type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    game.paste(kiln::formatCode({'L', kiln::CodeKind::Room, 1, "secret"}));
    EXPECT_THAT(game.text("text"), HasSubstr("another game"));
    game.paste("Beat this: https://example.org/robodash/?seed=77.");
    EXPECT_EQ(game.text("screen") + game.text("seed"), "play77");
}

TEST_F(Screens, APadEntersASeedAndLosingItPauses) {
    SDL_Joystick* pad = game.plugPad();
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
          SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START}) {
        game.press(pad, button);
    }
    EXPECT_EQ(game.text("seed") + game.text("kind"), "7gamepad");
    SDL_JoystickDetachVirtual(0);
    game.run(1);
    EXPECT_EQ(game.text("paused"), "true");
}

TEST_F(Screens, TheMouseStartsTheDailyRunAimsAndLeaves) {
    const std::uint32_t before = dailySeed(std::chrono::system_clock::now());
    click(27, 85);
    click(50, 91);
    const std::uint32_t after = dailySeed(std::chrono::system_clock::now());
    EXPECT_THAT(game.text("seed"), testing::AnyOf(std::to_string(before), std::to_string(after)));
    game.run(60);
    EXPECT_EQ(game.text("leftUses"), "0");
    click(5, 40);
    game.run(1);
    EXPECT_EQ(game.text("leftUses"), "1");
    EXPECT_LT(game.number("aim"), -0.5F);

    game.press(SDL_SCANCODE_ESCAPE);
    game.run(1);
    click(22, 60);
    EXPECT_EQ(game.text("dialog"), "leave");
    click(67, 62);
    EXPECT_EQ(game.text("screen"), "title");
    click(90, 95);
    EXPECT_FALSE(game.running);
}

TEST(Ending, FollowsSaraisDefeatAndThenTheRunGoesOn) {
    const TemporaryFolder folder;
    DesktopGame game(describeGame(), folder / "data",
                     {"--seed=3", "--section=20", "--autopilot", "--invulnerable"});
    game.runUntil("music", "guardian");
    game.runUntil("ending", "true");
    const std::string hash = game.text("hash");
    game.run(120);
    EXPECT_EQ(game.text("guardians") + game.text("hash"), "1" + hash);
    game.runUntil("section", "21");
    EXPECT_EQ(game.text("zone") + game.text("music") + game.text("ending"), "scrapfieldsscrapfieldsfalse");
}

TEST(Text, OverflowsInNoLanguage) {
    const TemporaryFolder folder;
    RecordingLog record;
    const auto storage = createHost()->openStorage("robodash", folder / "data");
    Journal journal(*storage, record.log);
    Simulation lap({.seed = 3, .invulnerable = true});
    for (Autopilot pilot; lap.stage().section.number <= sectionsPerLap; journal.note(lap)) {
        lap.tick(pilot.command(lap));
    }
    journal.save();
    for (const char* language : {"en", "de", "es", "fr"}) {
        DesktopGame game(describeGame(), folder / "data", {"--language", language});
        const auto look = [&game](std::initializer_list<SDL_Scancode> keys) {
            for (const SDL_Scancode key : keys) {
                game.press(key);
                game.expectTextToFit();
            }
        };
        look({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
        for (int page = 0; page < 4; ++page) {
            look({SDL_SCANCODE_RETURN});
            for (int row = 0; row < (page < 2 ? 4 : 2); ++row) {
                look({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,
                      SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
            }
            look({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
            for (int tab = 0; tab <= page; ++tab) {
                look({SDL_SCANCODE_RIGHT});
            }
        }
        look({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    }
}

TEST(Text, OverflowsInNoLanguageDuringARun) {
    for (const char* language : {"en", "de", "es", "fr"}) {
        const TemporaryFolder folder;
        DesktopGame game(describeGame(), folder / "data",
                         {"--language", language, "--seed=3", "--zone=9", "--autopilot"});
        for (int frame = 0; frame < 4 * 36; ++frame) {
            game.run(15);
            game.expectTextToFit();
        }
        for (const char* place : {"pause", "play"}) {
            SCOPED_TRACE(place);
            game.press(SDL_SCANCODE_ESCAPE);
            game.expectTextToFit();
        }
    }
}

TEST(Monkey, DoesNotBreakRoboDash) {
    EXPECT_GE(unleashMonkeys(describeGame, 60).size(), 4);
}

TEST(Flags, NoAssistedRunSetsARecord) {
    const TemporaryFolder folder;
    for (const char* flag :
         {"--autopilot", "--invulnerable", "--zone=1", "--section=1", "--frame-limit=1000"}) {
        const bool assisted = flag != std::string("--frame-limit=1000");
        {
            DesktopGame game(describeGame(), folder / "data", {"--seed", "1", flag});
            Hands{game}.hold({Right}, 90);
            EXPECT_GT(game.number("distance"), 5);
        }
        EXPECT_EQ(std::filesystem::exists(folder / "data/records.txt"), !assisted) << flag;
        EXPECT_EQ(std::filesystem::exists(folder / "data/journal.txt"), !assisted) << flag;
    }
}

} // namespace
} // namespace robodash::test
