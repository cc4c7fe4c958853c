// What the whole desktop game writes on the screen, and where.

#include "lava/screens/lava_game.h"
#include "support/proofreader.h"

namespace lava::test {
namespace {

using namespace support;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

struct Words : testing::TestWithParam<const char*> {
    TemporaryFolder folder;
};

TEST_P(Words, NoneOverlapOrOverflowInTheMenus) {
    DesktopGame game(describeGame(), folder / "data", {"--language", GetParam(), "--overlay"});
    SDL_Joystick* pad = game.plugPad();
    Proofreader reader(game);
    reader.look({}, 30);
    game.type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    reader.lookThroughSettings(writePhoto(folder));
    reader.look({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}, 60);
    reader.look({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN}, 60);
    reader.look({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}, 60);
    game.type({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SLASH});
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    reader.look({}, 60);
    game.type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    reader.look({SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT}, 60);
    reader.look({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN}, 45);
    game.runUntil("phase", "fight");
    reader.look();
    game.unplug(pad);
    reader.look();
    reader.look({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game.press(SDL_SCANCODE_ESCAPE);
    SDL_Joystick* stranger = game.plugJoystick(5, 3);
    game.press(stranger, SDL_CONTROLLER_BUTTON_A);
    reader.look();
    game.unplug(stranger);
    EXPECT_THAT(reader.places,
                IsSupersetOf({"title", "help", "lobby", "variants", "wardrobe", "play", "pause",
                              "dialog restart", "dialog reset", "settings second_keys", "settings capture",
                              "settings wizard", "settings offer", "settings data"}));
}

TEST_P(Words, NoneOverlapOrOverflowInAMatch) {
    DesktopGame game(describeGame(), folder / "data",
                     {"--language", GetParam(), "--seed=2", "--wins=1", "--skill=hard", "--overlay"});
    Proofreader reader(game);
    std::set<std::string> seen;
    for (int frame = 0; frame < 1000 && game.text("screen") == "play"; ++frame) {
        if (seen.insert(game.text("phase") + game.text("alive") + game.text("wisp") + game.text("replay"))
                .second) {
            reader.look({}, 20);
        }
        game.run(15);
    }
    reader.look({}, 200);
    EXPECT_GE(seen.size(), 6);
    EXPECT_THAT(reader.places, Contains("results"));
}

TEST_P(Words, NoneOverlapOrOverflowForSomeoneAlone) {
    folder.holdSample("data/progress.txt", "lava_progress_1.txt");
    DesktopGame game(describeGame(), folder / "data",
                     {"--language", GetParam(), "--minutes=1", "--variants=surprise"});
    Proofreader reader(game);
    reader.look({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}, 60);
    for (int tile = 0; tile < 20; ++tile) {
        game.press(tile % 5 == 4 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_RIGHT);
        game.expectTextToFit();
    }
    reader.look({SDL_SCANCODE_RETURN}, 45);
    game.runUntil("screen", "results");
    reader.look({}, 60);
    game.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN});
    reader.look({SDL_SCANCODE_RETURN}, 45);
    game.runUntil("phase", "fight");
    reader.look({}, 100);
    EXPECT_THAT(reader.places, IsSupersetOf({"trials", "play", "results"}));
}

TEST_P(Words, NoneOverlapOrOverflowInTheWarmUp) {
    DesktopGame game(describeGame(), folder / "data", {"--language", GetParam()});
    Proofreader(game).look({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN}, 30);
    EXPECT_EQ(game.text("phase"), "warmup");
}

INSTANTIATE_TEST_SUITE_P(Languages, Words, testing::Values("en", "de", "es", "fr"));

TEST_F(Words, APhotoGetsOneSentenceInThePlayersLanguageAndTheLogHasTheRest) {
    DesktopGame game(describeGame(), folder / "data", {"--language", "de-DE"});
    testing::internal::CaptureStderr();
    game.drop(writePhoto(folder));
    EXPECT_EQ(game.text("notices"),
              "Diese Datei ist weder eine Arena noch eine Aufzeichnung oder ein exportierter Spielstand.");
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("photo.png"));
    game.run(7 * 60);
    EXPECT_EQ(game.text("notices"), "");
}

TEST_F(Words, AnArenasRefusalComesBeforeItsWarningsAndGoesWithTheNextFile) {
    const std::string good = "\"island\" = \"at 0 0 0 radius 14\"\n\"spawn\" = \"at 0 9 copies 4\"\n";
    std::ofstream(folder / "good.txt") << "\"name\" = \"Mine\"\n" << good;
    std::ofstream(folder / "bad.txt")
        << "\"name\" = \"A\"\n\"name\" = \"B\"\n\"name\" = \"C\"\n\"name\" = \"D\"\n"
        << good << "\"island\" = \"at 0 3 0 radius six\"\n";
    DesktopGame game(describeGame(), folder / "data");
    game.drop(folder / "bad.txt");
    EXPECT_THAT(game.text("notices"), AllOf(StartsWith("This arena cannot be played. bad.txt:7: island"),
                                            HasSubstr(" | Check: bad.txt:")));
    Proofreader(game).look();
    game.drop(folder / "good.txt");
    EXPECT_EQ(game.text("notices"), "The next match is played in: Mine");
}

TEST_F(Words, HelpListsTheSecondPlayersKeysByNameAndTouchControlsOnAPhone) {
    DesktopGame game(describeGame(), folder / "data", {"--language", "de"});
    game.type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    game.run(60);
    EXPECT_THAT(game.text("text"), AllOf(HasSubstr("[Komma]"), HasSubstr("[Punkt]"), HasSubstr("[Leer]")));
    touchNothing();
    game.run(1);
    EXPECT_THAT(game.text("text"), AllOf(HasSubstr("Daumen"), Not(HasSubstr("[Leer]"))));
}

TEST_F(Words, TheKeyThatUsKeyboardsLackHasItsMark) {
    DesktopGame game(describeGame(), folder / "data");
    game.type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
               SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_NONUSBACKSLASH});
    EXPECT_THAT(game.text("text"), HasSubstr("Forward | < |"));
}

TEST_F(Words, TheSecondPlayerIsToldThatLeftAndRightTurn) {
    DesktopGame game(describeGame(), folder / "data");
    game.type({SDL_SCANCODE_RETURN, SDL_SCANCODE_SLASH, SDL_SCANCODE_RETURN});
    game.runUntil("phase", "fight");
    EXPECT_THAT(game.text("text"),
                AllOf(HasSubstr("[Up][Down] to walk, [Left][Right] to turn"), HasSubstr("[Comma] shove")));
}

TEST_F(Words, ShoveOnlyHasAThrowButtonForAWispAlone) {
    DesktopGame game(describeGame(), folder / "data", {"--seed=2", "--variants=shove-only"});
    touchNothing();
    game.runUntil("phase", "fight");
    EXPECT_THAT(game.text("text"), AllOf(HasSubstr("Shove"), Not(HasSubstr("Throw"))));
    tap(game, {0.955F, 0.25F});
    ASSERT_EQ(game.place(), "pause");
    EXPECT_THAT(game.text("text"), AllOf(HasSubstr("Shove button"), Not(HasSubstr("Throw"))));
    tap(game, {0.23F, 0.34F});
    game.runUntil("wisp", "true");
    EXPECT_THAT(game.text("text"), HasSubstr("Throw"));
}

TEST_F(Words, ThePromptToSkipCanBeTappedAndNoResultLiesUnderATouchButton) {
    DesktopGame game(describeGame(), folder / "data", {"--seed=2", "--wins=1", "--skill=easy"});
    touchNothing();
    game.runUntil("alive", "false");
    game.run(75);
    ASSERT_THAT(game.text("text"), HasSubstr("Tap here to skip ahead"));
    const float tick = game.number("tick");
    tap(game, {0.5F, 0.05F});
    EXPECT_GT(game.number("tick"), tick + 60);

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
    tap(game, {0.8F, 0.13F});
    EXPECT_EQ(game.place(), "play");
}

} // namespace
} // namespace lava::test
