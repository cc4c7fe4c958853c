// What the whole desktop game writes on the screen, and where.

#include "robodash/run/progress/suspended_runs.h"
#include "robodash/screens/robodash_game.h"
#include "support/proofreader.h"

namespace robodash::test {
namespace {

using namespace support;
using testing::IsSupersetOf;
using testing::Not;

struct Words : testing::TestWithParam<const char*> {
    TemporaryFolder folder;
};

/// So that Continue leads straight to a shop.
void suspendRunInShop(const std::string& data) {
    RecordingLog record;
    const auto storage = createHost()->openStorage("robodash", data);
    // Of two arms that are alike, the right one is compared first, unless the one for sale is the same again.
    const bool boltForSale = generateSection(6, 2).loot[2].part.value_or(Part{}).base == Base::Bolt;
    const Part arm{boltForSale ? Base::Beam : Base::Bolt};
    const Build build{.arms = {arm, arm}};
    SuspendedRuns(*storage, record.log)
        .keep(1, {.track = {6}, .checkpoint = {.section = 2, .build = build, .tally = {.scrapHeld = 200}}});
}

void walkToTheArmForSale(DesktopGame& game) {
    game.press(SDL_SCANCODE_RETURN);
    DesktopGame::setKey(SDL_SCANCODE_D, true);
    for (int step = 0; step < 100 && game.number("position") < hall::stands[2] - 1; ++step) {
        game.run(3);
    }
    DesktopGame::setKey(SDL_SCANCODE_D, false);
    game.run(30);
    ASSERT_NE(game.text("offer"), "");
}

TEST_P(Words, NoneOverlapOrOverflowInTheMenus) {
    DesktopGame game(describeGame(), folder / "data", {"--language", GetParam(), "--overlay"});
    SDL_Joystick* pad = game.plugPad();
    Proofreader reader(game);
    reader.look();
    reader.look({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    game.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    reader.lookThroughSettings(writePhoto(folder));
    reader.look(
        {SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
    // The opening, from the journal's tales.
    game.type({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT,
               SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    reader.look({SDL_SCANCODE_RETURN}, 30);
    EXPECT_THAT(game.text("text"), HasSubstr("2249"));
    game.press(SDL_SCANCODE_ESCAPE);
    game.run(1);
    reader.look({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN}, 30);
    reader.look({SDL_SCANCODE_ESCAPE});
    reader.look({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    game.unplug(pad);
    EXPECT_THAT(reader.places,
                IsSupersetOf({"title", "seed", "journal", "play", "pause", "dialog leave", "dialog reset",
                              "settings capture", "settings wizard", "settings data"}));
}

TEST_P(Words, NoneOverlapOrOverflowInARun) {
    {
        suspendRunInShop(folder / "data");
        DesktopGame game(describeGame(), folder / "data", {"--language", GetParam(), "--overlay"});
        walkToTheArmForSale(game);
        Proofreader(game).look();
    }
    DesktopGame game(describeGame(), folder / "data",
                     {"--language", GetParam(), "--seed=3", "--section=80", "--autopilot", "--overlay"});
    Proofreader reader(game);
    for (int frame = 0; frame < 1000 && game.place() == "play"; ++frame) {
        game.run(15);
        if (frame % 24 == 0) {
            reader.look();
        }
    }
    reader.look({}, 60);
    EXPECT_THAT(reader.places, ElementsAre("play", "results"));
}

INSTANTIATE_TEST_SUITE_P(Languages, Words, testing::Values("en", "de", "es", "fr"));

TEST_F(Words, APhotoGetsOneSentenceInThePlayersLanguageAndTheLogHasTheRest) {
    DesktopGame game(describeGame(), folder / "data", {"--language", "de"});
    for (const auto& [place, sentence] :
         {std::pair("title", "Diese Datei ist weder ein Geist noch ein exportierter Spielstand."),
          std::pair("settings main", "Diese Datei ist kein exportierter Spielstand.")}) {
        ASSERT_EQ(game.place(), place);
        testing::internal::CaptureStderr();
        game.drop(writePhoto(folder));
        EXPECT_EQ(game.text("notices"), sentence);
        EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("photo.png"));
        game.type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    }
}

TEST_F(Words, ByTouchTheTabsUnderTheCardsAreButtons) {
    suspendRunInShop(folder / "data");
    DesktopGame game(describeGame(), folder / "data");
    walkToTheArmForSale(game);
    touchNothing();
    game.run(1);
    EXPECT_THAT(game.text("text"), AllOf(HasSubstr("Right arm. Compare"), Not(HasSubstr("Swap | Swap |")),
                                         Not(HasSubstr("Down"))));
    tap(game, {0.32F, 0.54F});
    EXPECT_THAT(game.text("text"), HasSubstr("Left arm. Compare"));
    const std::string offer = game.text("offer");
    tap(game, {0.68F, 0.54F});
    EXPECT_EQ(game.text("leftArm"), offer);
}

TEST_F(Words, NoResultLiesUnderATouchButton) {
    DesktopGame game(describeGame(), folder / "data", {"--seed=3", "--section=400", "--autopilot"});
    touchNothing();
    game.runUntil("screen", "results");
    game.run(60);
    for (const glm::ivec2 size : {glm::ivec2(195, 90), {120, 90}, {90, 195}, {160, 90}}) {
        DesktopGame::resize(size);
        game.run(1);
        for (const glm::vec2 place : placesOfTouchButtons(describeGame(), size)) {
            tap(game, place);
            ASSERT_EQ(game.place(), "results") << size.x << ": " << place.x << ", " << place.y;
        }
    }
    tap(game, {0.5F, 0.26F});
    EXPECT_EQ(game.place(), "play");
}

} // namespace
} // namespace robodash::test
