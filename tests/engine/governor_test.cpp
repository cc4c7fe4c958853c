#include "engine/core/random.h"
#include "engine/pacing/governor.h"

#include <gmock/gmock.h>

namespace {

using kiln::Governor;
using testing::ElementsAre;

enum Place { High, Medium, SmallMedium, Low, SmallLow, Lowest };

/// A computer with a 60 Hz display, on which each frame waits for the next refresh.
struct Computer {
    /// The milliseconds that drawing takes at each level.
    std::array<double, Governor::levels.size()> work{};
    /// The browser allows a frame at every refresh, or at every second one.
    int throttle = 1;
    /// Likewise the driver, which holds back only the frames that are drawn.
    int swapInterval = 1;

    Governor governor;
    std::vector<int> taken = {Medium};
    int emptyFrames = 0;

    void run(double seconds) {
        constexpr double refresh = 1.0 / 60;
        while (seconds > 0) {
            const bool empty = governor.wantsEmptyFrame();
            const int needed = static_cast<int>(std::ceil(work[taken.back()] / 1000 / refresh));
            const double frame = refresh * (empty ? throttle : std::max({needed, throttle, swapInterval}));
            emptyFrames += empty ? 1 : 0;
            seconds -= frame;
            governor.observe(frame, refresh);
            notePlace();
        }
    }

    void notePlace() {
        const auto isIt = [level = governor.level()](Governor::Level other) {
            return other.quality == level.quality && other.renderScale == level.renderScale;
        };
        const auto place = std::ranges::find_if(Governor::levels, isIt) - Governor::levels.begin();
        if (place != taken.back()) {
            taken.push_back(static_cast<int>(place));
        }
    }
};

std::vector<int> levelsInTenMinutes(Computer computer) {
    computer.run(600);
    return computer.taken;
}

TEST(Governor, ReachesHighWithin15SecondsAndStays) {
    Computer computer;
    computer.run(15);
    EXPECT_EQ(computer.governor.level().quality, kiln::Quality::High);
    computer.run(600);
    EXPECT_THAT(computer.taken, ElementsAre(Medium, High));
    EXPECT_EQ(computer.emptyFrames, 0);
}

TEST(Governor, SettlesOnTheBestLevelThatHoldsAfterOneTryAbove) {
    EXPECT_THAT(levelsInTenMinutes({{25, 10}}), ElementsAre(Medium, High, Medium));
    EXPECT_THAT(levelsInTenMinutes({{90, 45, 30, 15}}),
                ElementsAre(Medium, SmallMedium, Low, SmallMedium, Low));
    EXPECT_THAT(levelsInTenMinutes({{900, 400, 300, 200, 100, 50}}),
                ElementsAre(Medium, SmallMedium, Low, SmallLow, Lowest));
}

TEST(Governor, ComesDownFromHighInAHeavySceneAndGoesBackAfterIt) {
    Computer computer;
    computer.run(20);
    computer.work[High] = 30;
    computer.run(4);
    EXPECT_THAT(computer.taken, ElementsAre(Medium, High, Medium));
    computer.work[High] = 10;
    computer.run(40);
    EXPECT_THAT(computer.taken, ElementsAre(Medium, High, Medium, High));
}

TEST(Governor, KeepsThePictureWhileTheBrowserThrottlesAndRisesWhenItStops) {
    Computer computer{.throttle = 2};
    computer.run(120);
    EXPECT_THAT(computer.taken, ElementsAre(Medium));
    EXPECT_LE(computer.emptyFrames, 4);
    computer.throttle = 1;
    computer.run(15);
    EXPECT_THAT(computer.taken, ElementsAre(Medium, High));
}

TEST(Governor, FindsASlowMachineBehindTheThrottle) {
    Computer slowest{.work = {200, 90, 60, 30, 20, 10}, .throttle = 2};
    slowest.run(20);
    EXPECT_THAT(slowest.taken, ElementsAre(Medium, SmallMedium, Low));

    Computer slow{.work = {60, 30, 10}, .throttle = 2};
    slow.run(20);
    slow.throttle = 1;
    slow.governor.recheckThrottling();
    slow.run(5);
    EXPECT_THAT(slow.taken, ElementsAre(Medium, SmallMedium));
}

TEST(Governor, GivesTheQualityBackOnASlowDisplay) {
    EXPECT_THAT(levelsInTenMinutes({.swapInterval = 2}),
                ElementsAre(Medium, SmallMedium, Low, SmallLow, Lowest, Medium));
}

TEST(Governor, NeverReturnsToALevelThatTheDriverRefused) {
    Computer computer;
    computer.run(15);
    computer.governor.refuseLevel();
    computer.run(600);
    EXPECT_THAT(computer.taken, ElementsAre(Medium, High, Medium));
}

TEST(Governor, IgnoresLoneStalls) {
    Governor governor;
    for (int frame = 0; frame < 6000; ++frame) {
        governor.observe(frame % 30 == 0 ? 2 : 1.0 / 60, 1.0 / 60);
        ASSERT_TRUE(governor.level().quality != kiln::Quality::Low && governor.level().renderScale == 1);
        ASSERT_FALSE(governor.wantsEmptyFrame());
    }
}

TEST(Governor, RisesToNoLevelMoreThanTwiceWhateverTheLoad) {
    for (int seed = 0; seed < 40; ++seed) {
        kiln::Random random(seed);
        Computer computer;
        for (int scene = 0; scene < 30; ++scene) {
            double work = random.between(4, 80);
            for (double& atLevel : computer.work) {
                atLevel = std::exchange(work, work * 0.6);
            }
            computer.run(random.between(1, 60));
        }
        std::array<int, Governor::levels.size()> rises{};
        for (std::size_t step = 1; step < computer.taken.size(); ++step) {
            rises[computer.taken[step]] += computer.taken[step] < computer.taken[step - 1] ? 1 : 0;
        }
        EXPECT_LE(std::ranges::max(rises), 2) << seed;
    }
}

TEST(Governor, LeavesAMenuAtLeast360RowsOrAllThereAre) {
    const Governor::Level lowest = Governor::levels.back();
    EXPECT_FLOAT_EQ(lowest.menuScale(1080), 0.5F);
    EXPECT_FLOAT_EQ(lowest.menuScale(450), 0.8F);
    EXPECT_FLOAT_EQ(lowest.menuScale(200), 1);
}

} // namespace
