#include "engine/input/touch_controls.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln;

/// A screen of 200 by 100, with a button at (180, 80) and one at (180, 58).
struct TouchButtons : testing::Test {
    std::vector<Action> actions = {{.name = "jump", .touch = glm::vec2(20, 20)},
                                   {.name = "swap", .touch = glm::vec2(20, 42)}};
    bool swapOffered = true;
    std::vector<Hotspot> hotspots;
    TouchControls controls;

    void put(glm::vec2 place) {
        const Touch touch{.start = place, .position = place};
        controls.update(
            {&touch, 1}, actions, {200, 100}, true, [this](int action) { return action == 0 || swapOffered; },
            hotspots);
    }
};

TEST_F(TouchButtons, TheNearestIsPressedEvenFromALittleOutside) {
    put({180, 68});
    EXPECT_TRUE(controls.pressed(1) && controls.held(1));
    EXPECT_FALSE(controls.pressed(0));
}

TEST_F(TouchButtons, OneThatIsNotOfferedLeavesTheFingerToItsNeighbour) {
    swapOffered = false;
    put({180, 68});
    EXPECT_TRUE(controls.pressed(0));
    EXPECT_FALSE(controls.pressed(1) || controls.held(1));
}

TEST_F(TouchButtons, AThumbOnAPromptDoesItsActionAndStillSteers) {
    hotspots = {{{{20, 40}, {30, 10}}, 1}};
    put({30, 45});
    EXPECT_TRUE(controls.pressed(1) && controls.held(1) && controls.stick());
}

} // namespace
