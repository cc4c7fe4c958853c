#include "lava/match/controller.h"
#include "lava/sandbox.h"
#include "lava/view/split_screen.h"

namespace lava::test {
namespace {

using kiln::Key;
using Change = kiln::WindowEvent::Kind;

struct NoPads final : kiln::Gamepads {
    std::span<const kiln::PadState> poll() override { return {}; }
};

struct Controls : testing::Test {
    kiln::Input input;
    kiln::Bindings bindings{actions()};
    kiln::TouchControls touch;
    NoPads pads;
    kiln::Controls controls{input, bindings, touch, pads};
    Controller controller;
    Command last;

    Command take() { return last = controller.takeCommand(last); }

    void frame(const std::vector<kiln::WindowEvent>& events) {
        input.beginFrame();
        for (const kiln::WindowEvent& event : events) {
            input.handle(event);
        }
        input.finishFrame({}, 0);
        controller.read(controls, kiln::keyboardDevice, 0, {});
    }

    float degreesTurnedInASecond(float tilt, const Aiming& aiming = {}) {
        input.finishFrame(std::array{kiln::PadState{.rightStick = {-tilt, 0}}}, 0);
        controller.reset();
        controller.read(controls, {0}, 1, aiming);
        return controller.pendingLook().x / kiln::radians(1);
    }
};

TEST_F(Controls, NoPressOrMouseMovementIsLostOrDoubledAtAnyFrameRate) {
    for (const int hertz : {30, 60, 144, 240}) {
        kiln::FixedStep step;
        glm::ivec3 totals(0);
        controller.reset();
        for (int count = 0; count < hertz * 2; ++count) {
            std::vector<kiln::WindowEvent> events = {
                {.kind = Change::MouseMove, .motion = {-360.0F / static_cast<float>(hertz), 0}}};
            if (count % (hertz / 3) == 1) {
                events.insert(events.end(), {{Change::KeyDown, Key::Space},
                                             {Change::KeyDown, Key::MouseLeft},
                                             {Change::KeyUp, Key::Space},
                                             {Change::KeyUp, Key::MouseLeft}});
            }
            frame(events);
            for (int due = step.advance(1.0 / hertz); due > 0; --due) {
                const Command before = last;
                const Command command = take();
                totals +=
                    glm::ivec3(command.jump && !before.jump, command.throwRock, command.turnSince(before).x);
            }
        }
        EXPECT_EQ(glm::ivec2(totals), glm::ivec2(6)) << hertz;
        EXPECT_NEAR(static_cast<float>(totals.z) * radiansPerAngleUnit + controller.pendingLook().x,
                    720 * 0.0023F, 1e-3)
            << hertz;
    }
}

TEST_F(Controls, ASecondPressInTheNextTickIsASecondJump) {
    std::string ticks;
    for (const bool presses : {true, true, false, false}) {
        frame(presses
                  ? std::vector<kiln::WindowEvent>{{Change::KeyUp, Key::Space}, {Change::KeyDown, Key::Space}}
                  : std::vector<kiln::WindowEvent>());
        ticks += take().jump ? 'x' : '.';
    }
    EXPECT_EQ(ticks, "x.xx");
}

TEST_F(Controls, TheClickThatClosedAMenuThrowsNothing) {
    frame({{Change::KeyDown, Key::MouseLeft}});
    controller.reset();
    frame({});
    EXPECT_FALSE(take().throwRock);
    frame({{Change::KeyUp, Key::MouseLeft}, {Change::KeyDown, Key::MouseLeft}});
    frame({});
    EXPECT_TRUE(take().throwRock);
    EXPECT_TRUE(take().throwRock);
}

TEST_F(Controls, AStickHasASquaredResponseAndTurns240DegreesASecond) {
    EXPECT_NEAR(degreesTurnedInASecond(0.5F), 60, 0.01);
    EXPECT_NEAR(degreesTurnedInASecond(1), 240, 0.01);
    EXPECT_NEAR(degreesTurnedInASecond(1, {.sensitivity = 1.5F, .inverted = true}), 360, 0.01);
}

TEST_F(Controls, TheArrowsAreTheFirstPlayersOnlyUntilASecondJoins) {
    frame({{Change::KeyDown, Key::Up}});
    EXPECT_GT(take().move().y, 0.9F);
    controls.shareKeyboard(true);
    frame({});
    EXPECT_EQ(take().move().y, 0);
    controller.read(controls, kiln::secondKeyboardDevice, 0, {});
    EXPECT_GT(take().move().y, 0.9F);
}

TEST(AimAssist, PullsKeysOnToANearbyRivalAndAllowsForTheArc) {
    Sandbox box({{0, 0}, {0, -15}});
    box.face(0, 15);
    const glm::vec2 pull = aimAssistPull(box.state(), builtInTuning(), 0);
    EXPECT_NEAR(pull.x, kiln::radians(-15), 0.01);
    EXPECT_GT(pull.y, 0);
    box.face(0, 40);
    EXPECT_EQ(aimAssistPull(box.state(), builtInTuning(), 0).x, 0);
}

TEST(AimAssist, SlowsTheStickOnlyNearARival) {
    Sandbox box({{0, 0}, {0, -15}});
    EXPECT_LT(aimAssistRate(box.state(), 0), 0.5F);
    box.face(0, 15);
    EXPECT_EQ(aimAssistRate(box.state(), 0), 1);
    EXPECT_EQ(aimAssistRate(box.state(), 1), 1);
}

void expectViewsTile(int views, glm::vec2 screen, Split split) {
    float area = 0;
    for (int index = 0; index < countViewports(views); ++index) {
        const kiln::Rect rect = viewportOf(index, views, screen, split);
        area += rect.size.x * rect.size.y;
        EXPECT_TRUE(kiln::Rect{.size = screen}.contains(rect.at(1, 1) - 0.5F));
        for (int other = 0; other < index; ++other) {
            EXPECT_FALSE(viewportOf(other, views, screen, split).contains(rect.corner));
        }
    }
    EXPECT_EQ(area, screen.x * screen.y);
}

TEST(SplitScreen, FillsTheScreenForAnyNumberOfViews) {
    for (int views = 1; views <= maxSeats; ++views) {
        expectViewsTile(views, {1280, 720}, Split::Stacked);
        expectViewsTile(views, {1001, 333}, Split::SideBySide);
    }
    EXPECT_EQ(viewportOf(1, 2, {1280, 720}, Split::Stacked).corner, glm::vec2(0, 360));
    EXPECT_EQ(viewportOf(1, 2, {1280, 720}, Split::SideBySide).corner, glm::vec2(640, 0));
}

TEST(SplitScreen, AShallowViewIsWiderAndANarrowOneTaller) {
    EXPECT_NEAR(fieldOfViewFor({.size = {1280, 720}}), kiln::radians(64), 0.01);
    EXPECT_FLOAT_EQ(fieldOfViewFor({.size = {1280, 360}}), kiln::radians(48));
    EXPECT_FLOAT_EQ(fieldOfViewFor({.size = {640, 720}}), kiln::radians(84));
    EXPECT_NEAR(fieldOfViewFor({.size = {1280, 720}}, 120), kiln::radians(88.5F), 0.01);
}

} // namespace
} // namespace lava::test
