#include "robodash/pilot/autopilot.h"
#include "robodash/run/ghosts/ghost_library.h"
#include "robodash/run/ghosts/ghost_recorder.h"
#include "support/desktop_game.h"

namespace robodash::test {
namespace {

using namespace support;

Ghost ghostThatRan(int distance, std::uint32_t seed = 9, int poses = 2) {
    return {.track = {seed},
            .distance = distance,
            .legs = {{.parts = {Base::Bolt, Base::Saw, Base::Strider, Base::Tank}}},
            .poses = std::vector<Ghost::Pose>(poses, {{distance % 64, 0}})};
}

TEST(Ghost, RetracesItsRunUnderAnotherTuningAndAcrossAResume) {
    Simulation run({.seed = 9, .invulnerable = true});
    GhostRecorder unbroken(run);
    std::optional<GhostRecorder> resumed;
    std::vector<glm::vec2> track = {run.state().player.robot.runner.position};
    for (Autopilot pilot; run.state().tally.distance < run.checkpoint().origin.x + 80 || !resumed;) {
        run.tick(pilot.command(run));
        unbroken.record(run);
        if (resumed) {
            resumed->record(run);
        } else if (run.checkpoint().section == 2) {
            resumed.emplace(run, unbroken.ghost());
        }
        track.push_back(glm::vec2(run.state().origin) + run.state().player.robot.runner.position);
    }
    const kiln::Result<Ghost> read = decodeGhost(encodeGhost(unbroken.ghost()));
    ASSERT_TRUE(read && *read == unbroken.ghost() && resumed && *read == resumed->ghost());

    RunRules retuned{.seed = 9, .invulnerable = true};
    retuned.tuning.gravity = 20;
    Simulation idle(retuned);
    const Rival rival{Rival::Kind::Last, *read};
    for (std::size_t tick = 0; tick + std::size_t{2} * Ghost::ticksPerPose < track.size();
         ++tick, idle.tick({})) {
        const std::optional<Rival::Sighting> seen = rival.sight(idle);
        const glm::vec2 feet = seen.value_or(Rival::Sighting{}).robot.runner.position;
        if (tick % Ghost::ticksPerPose == 0) {
            ASSERT_LT(glm::distance(feet, track[tick]), 0.05F) << tick;
        }
    }
}

TEST(Ghost, ThatIsCutOffOrScrambledIsRefusedOrCanBeShown) {
    Ghost ghost = ghostThatRan(70, 9, 20);
    ghost.legs.push_back(ghost.legs.front());
    ghost.legs.back().firstPose = 10;
    const std::string bytes = encodeGhost(ghost);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(decodeGhost(bytes.substr(0, size))) << size;
    }
    const Simulation simulation({.seed = 9});
    kiln::Random random(1);
    int shown = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string scrambled = bytes;
        const int place = random.below(static_cast<int>(bytes.size()));
        scrambled[place] = static_cast<char>(random.below(256));
        if (const kiln::Result<Ghost> read = decodeGhost(scrambled)) {
            shown += Rival{.ghost = *read}.sight(simulation) ? 1 : 0;
        }
    }
    EXPECT_TRUE(shown > 100 && shown < 2900) << shown;
}

struct Ghosts : testing::Test, RecordingLog {
    ~Ghosts() override { EXPECT_THAT(problems, IsEmpty()); }

    std::vector<int> rivals(std::uint32_t seed = 9, bool assisted = false) {
        std::vector<int> distances;
        for (const Rival& rival : GhostLibrary(*storage, log).rivalsOn({seed}, assisted)) {
            distances.push_back(rival.ghost.distance);
        }
        return distances;
    }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
    GhostLibrary library{*storage, log};
};

TEST_F(Ghosts, AreTheBestAndTheLastAndAFalseStartIsNeither) {
    library.keep(ghostThatRan(500), false);
    EXPECT_THAT(rivals(), ElementsAre(500));
    GhostLibrary(*storage, log).keep(ghostThatRan(200), false);
    library.keep(ghostThatRan(GhostLibrary::shortestRun - 1), false);
    library.keep(ghostThatRan(900), true);
    EXPECT_THAT(rivals(), ElementsAre(500, 200));
    EXPECT_THAT(rivals(9, true), ElementsAre(900));
    EXPECT_THAT(rivals(8), IsEmpty());
}

TEST_F(Ghosts, OfTheFarthestRunsOutlastAnyNumberOfLongOnesAndFitInAnExport) {
    library.keep(ghostThatRan(9000, 1, Ghost::mostPoses), false);
    library.keep(ghostThatRan(9000, 2, Ghost::mostPoses), true);
    for (std::uint32_t seed = 3; seed < 6; ++seed) {
        library.keep(ghostThatRan(100, seed, Ghost::mostPoses), false);
    }
    EXPECT_THAT(rivals(1), ElementsAre(9000));
    EXPECT_THAT(rivals(5), ElementsAre(100));
    EXPECT_THAT(rivals(3), IsEmpty());
    EXPECT_TRUE(library.farthestTrack(false) == Track{1} && library.farthestTrack(true) == Track{2});
    EXPECT_LT(folder.read("ghosts.txt").size(), 600'000);
}

TEST_F(Ghosts, OfVersionOneOpen) {
    folder.holdSample("ghosts.txt", "robodash_ghosts_1.txt");
    library.reload();
    const std::vector<Rival> found = library.rivalsOn({6}, false);
    ASSERT_EQ(found.size(), 2);
    EXPECT_THAT(rivals(6), ElementsAre(90, 60));
    EXPECT_NEAR(static_cast<float>(found.front().ghost.poses.back().feet.x) / Ghost::stepsPerMetre, 90, 2);
}

} // namespace
} // namespace robodash::test
