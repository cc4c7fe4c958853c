// Records and finds: when they are saved, and what becomes of them with two windows or an import.

#include "robodash/run/journal.h"
#include "robodash/run/records.h"
#include "robodash/screens/robodash_game.h"
#include "support/desktop_game.h"
#include "support/saves.h"

namespace robodash::test {
namespace {

using namespace support;

TEST(DailySeed, IsTheDateInUtc) {
    using namespace std::chrono;
    const sys_days leapDay = 2028y / February / 29;
    EXPECT_EQ(dailySeed(leapDay), 20280229);
    EXPECT_EQ(dailySeed(leapDay + 24h - 1s), 20280229);
    EXPECT_EQ(dailySeed(leapDay + 24h), 20280301);
}

struct SavedRecords : testing::Test, RecordingLog {
    ~SavedRecords() override { EXPECT_THAT(problems, IsEmpty()); }

    std::array<int, 5> stored() {
        const Bests bests = Records(*storage, log).bests();
        return {bests.distance, bests.score, bests.chain, bests.day, bests.dayDistance};
    }
    int storedFinds(Journal::Shelf shelf) { return Journal(*storage, log).count(shelf); }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
};

TEST_F(SavedRecords, OnlyEverRiseInEitherOfTwoWindowsAndADailyBestLastsADay) {
    Records first(*storage, log);
    Records second(*storage, log);
    first.keep({.distance = 500, .longestChain = 3}, 20240229);
    second.keep({.distance = 200, .killPoints = 900}, 20240229);
    EXPECT_THAT(stored(), ElementsAre(500, 1100, 3, 20240229, 500));
    second.keep({.distance = 40}, 20240301);
    first.keep({.distance = 300}, 20240229);
    EXPECT_THAT(stored(), ElementsAre(500, 1100, 3, 20240301, 40));
}

TEST_F(SavedRecords, ADayThatAWrongClockPlayedDoesNotKeepOutTheRealOnes) {
    Records records(*storage, log);
    records.keep({.distance = 90}, 99990101);
    records.keep({.distance = 40}, 20240301);
    EXPECT_EQ(records.bests().distanceOn(20240301), 40);
}

TEST_F(SavedRecords, OfVersionOneOpenWhole) {
    folder.holdSample("records.txt", "robodash_records_1.txt");
    EXPECT_THAT(stored(), ElementsAre(1204, 5310, 7, 20280229, 866));
}

TEST_F(SavedRecords, AreMergedWithADroppedSaveOfVersionOneOnceThePlayerAgrees) {
    folder.holdSample("journal.txt", "robodash_journal_1.txt");
    Records(*storage, log).keep({.distance = 9000}, std::nullopt);
    DesktopGame game(describeGame(), folder / "", {"--seed=1"});
    const auto shown = [&game] {
        return std::array{game.text("bestDistance"), game.text("bestScore"), game.text("memories"),
                          game.text("language"), game.text("screen")};
    };
    game.drop(KILN_SOURCE_FOLDER "/tests/data/robodash_save_1.txt");
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(shown(), ElementsAre("9000", "9000", "5", "en", "play"));
    game.drop(KILN_SOURCE_FOLDER "/tests/data/robodash_save_1.txt");
    game.sayYes("import");
    EXPECT_THAT(shown(), ElementsAre("9000", "9100", "6", "es", "play"));
    EXPECT_EQ(storedFinds(Journal::Shelf::Memories), 6);
}

TEST_F(SavedRecords, AreOnTheDiskAsSoonAsTheyAreShown) {
    Records(*storage, log).keep({.distance = 5}, std::nullopt);
    DesktopGame game(describeGame(), folder / "", {"--seed=6"});
    game.run(30);
    EXPECT_GT(storedFinds(Journal::Shelf::Parts), 0);
    DesktopGame::setKey(SDL_SCANCODE_D, true);
    game.run(90);
    EXPECT_EQ(stored()[0], 6);
    for (int beat = 0; beat < 600 && game.text("memories") == "0"; ++beat) {
        DesktopGame::setKey(SDL_SCANCODE_J, true);
        DesktopGame::setKey(SDL_SCANCODE_SPACE, beat % 3 < 2);
        game.run(14);
    }
    EXPECT_EQ(game.text("section") + game.text("screen"), "1play");
    EXPECT_EQ(storedFinds(Journal::Shelf::Memories), 1);
}

TEST_F(SavedRecords, ThatAnotherWindowSetsDuringARunAreTheOnesToBeat) {
    DesktopGame game(describeGame(), folder / "", {"--seed=1"});
    DesktopGame::setKey(SDL_SCANCODE_D, true);
    game.run(90);
    Records(*storage, log).keep({.distance = 400}, std::nullopt);
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT((std::array{game.number("distanceToBeat"), game.number("bestDistance")}),
                ElementsAre(400, 400));
}

} // namespace
} // namespace robodash::test
