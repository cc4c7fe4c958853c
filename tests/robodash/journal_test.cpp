#include "robodash/pilot/autopilot.h"
#include "robodash/run/journal.h"
#include "robodash/sandbox.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

namespace robodash::test {
namespace {

using namespace support;
using Shelf = Journal::Shelf;

struct SavedJournal : testing::Test, RecordingLog {
    ~SavedJournal() override { EXPECT_THAT(problems, IsEmpty()); }

    static std::vector<int> countsOf(const Journal& journal) {
        return {journal.count(Shelf::Memories), journal.count(Shelf::Parts), journal.count(Shelf::Combos),
                journal.count(Shelf::Guardians), journal.count(Shelf::Scenes)};
    }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
};

TEST_F(SavedJournal, FillsUpOverAWholeLapAndOpensAgain) {
    Journal journal(*storage, log);
    Simulation simulation({.seed = 3, .invulnerable = true});
    Autopilot pilot;
    while (simulation.stage().section.number <= sectionsPerLap &&
           simulation.state().tick < kiln::toTicks(1800)) {
        simulation.tick(pilot.command(simulation));
        journal.note(simulation);
    }
    journal.save();
    EXPECT_THAT(countsOf(journal), ElementsAre(testing::Ge(17), testing::Ge(15), testing::Ge(1), 5, 1));
    EXPECT_TRUE(journal.has(Scene::Ending));
    EXPECT_EQ(countsOf(Journal(*storage, log)), countsOf(journal));
}

TEST_F(SavedJournal, OfVersionOneOpensWholeAndKeepsTheRarest) {
    folder.holdSample("journal.txt", "robodash_journal_1.txt");
    Journal journal(*storage, log);
    journal.note(Sandbox().simulation);
    EXPECT_THAT(countsOf(journal), ElementsAre(5, 5, 1, 1, 1));
    EXPECT_TRUE(journal.has(Shelf::Memories, 5) && !journal.has(Shelf::Memories, 4));
    EXPECT_EQ(journal.bestOf(Base::Bolt), Rarity::Prime);
}

} // namespace
} // namespace robodash::test
