#include "engine/ui/menu.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln;
using Kind = WindowEvent::Kind;

struct InputTest : testing::Test {
    Input input;

    void frame(const std::vector<WindowEvent>& events, const std::vector<PadState>& pads = {},
               float seconds = 0.01F) {
        input.beginFrame();
        for (const WindowEvent& event : events) {
            input.handle(event);
        }
        input.finishFrame(pads, seconds);
    }
};

TEST_F(InputTest, ATapWithinOneFrameStillCounts) {
    frame({{Kind::KeyDown, Key::Space}, {Kind::KeyUp, Key::Space}});
    EXPECT_TRUE(input.pressed(Key::Space));
    EXPECT_FALSE(input.held(Key::Space));
    frame({});
    EXPECT_FALSE(input.pressed(Key::Space));
}

TEST_F(InputTest, LosingFocusReleasesTheKeys) {
    frame({{Kind::KeyDown, Key::W}});
    EXPECT_EQ(input.directionKeys(), glm::vec2(0, -1));
    frame({{Kind::FocusLost}});
    EXPECT_EQ(input.directionKeys(), glm::vec2(0));
}

TEST_F(InputTest, ATriggerThatWaversIsOnePress) {
    int presses = 0;
    for (const float depth : {0.2F, 0.45F, 0.35F, 0.45F, 0.35F, 0.1F}) {
        PadState pad{.id = 3};
        pad.buttons[static_cast<int>(PadButton::RightTrigger)] = depth;
        frame({}, {pad});
        presses += input.findPad({3})->pressed(PadButton::RightTrigger) ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
    frame({});
    EXPECT_EQ(input.findPad({3}), nullptr);
}

TEST_F(InputTest, AHeldDirectionRepeatsAfterAPause) {
    std::string steps;
    for (int count = 0; count < 9; ++count) {
        frame({}, {{.leftStick = {0.1F, 1}}}, 0.11F);
        steps += input.menuInputs()[1].step == glm::ivec2(0, 1) ? 'x' : '.';
    }
    EXPECT_EQ(steps, "x...x.x.x");
}

TEST_F(InputTest, TapsInNeighbouringFramesAreEachAStep) {
    for (int count = 0; count < 3; ++count) {
        frame({{Kind::KeyDown, Key::Down}, {Kind::KeyUp, Key::Down}});
        EXPECT_EQ(input.menuInputs()[0].step.y, 1);
    }
}

TEST(DeadZone, IsRoundAndLeavesNoJump) {
    EXPECT_EQ(removeDeadZone({0.14F, 0.14F}, 0.2F), glm::vec2(0));
    EXPECT_NEAR(removeDeadZone({0.6F, 0}, 0.2F).x, 0.5F, 1e-6);
    EXPECT_NEAR(glm::length(removeDeadZone({1, 1}, 0.2F)), 1, 1e-6);
}

TEST(Menu, AGridWrapsBothWays) {
    Menu menu(6, 3);
    std::vector<int> visited;
    for (const glm::ivec2 step : {glm::ivec2(-1, 0), {0, 1}, {1, 0}, {0, 1}}) {
        visited.push_back(menu.handle({.step = step}).item);
    }
    EXPECT_EQ(visited, std::vector({2, 5, 3, 0}));
}

TEST(Menu, WorksByStepsAndByPointer) {
    Menu menu(2);
    menu.placeButton(0, {{0, 0}, {100, 10}});
    menu.placeSetting(1, {{0, 20}, {100, 10}}, 60);
    const auto outcome = [&menu](const MenuInput& input) {
        const MenuEvent event = menu.handle(input);
        return std::tuple(event.kind, event.item, event.step);
    };
    EXPECT_EQ(outcome({.step = {0, 1}, .repeated = true}), std::tuple(MenuEvent::Kind::None, 0, 0));
    EXPECT_EQ(outcome({.step = {1, 0}}), std::tuple(MenuEvent::Kind::None, 0, 0));
    EXPECT_EQ(outcome({.step = {0, -1}}), std::tuple(MenuEvent::Kind::FocusMoved, 1, 0));
    EXPECT_EQ(outcome({.step = {-1, 0}}), std::tuple(MenuEvent::Kind::Adjusted, 1, -1));
    EXPECT_EQ(outcome({.pointer = {50, 15}, .click = true}), std::tuple(MenuEvent::Kind::None, 1, 0));
    EXPECT_EQ(outcome({.pointer = {50, 25}, .click = true}), std::tuple(MenuEvent::Kind::Adjusted, 1, -1));
    EXPECT_EQ(outcome({.pointer = {70, 25}, .click = true}), std::tuple(MenuEvent::Kind::Adjusted, 1, 1));
    EXPECT_EQ(outcome({.pointer = {50, 5}, .click = true}), std::tuple(MenuEvent::Kind::Chosen, 0, 1));
}

} // namespace
