// The editor, challenges and the viewer in the whole desktop game, through real input.

#include "lava/editor/arena_code.h"
#include "lava/match/challenge.h"
#include "lava/screens/lava_game.h"
#include "support/proofreader.h"

namespace lava::test {
namespace {

using namespace support;
using testing::IsSupersetOf;

class Sharing : public testing::TestWithParam<const char*> {
protected:
    // In percent of the picture.
    static constexpr glm::ivec2 undoButton{15, 6}, lookButton{66, 6}, rulesButton{80, 6}, tryButton{92, 6},
        islandButton{77, 17}, spawnButton{91, 50};

    Sharing() { folder.becomeHome(); }

    void launch(const char* profile = "data", const std::vector<const char*>& flags = {}) {
        game.reset();
        game.emplace(describeGame(), folder / profile, flags);
    }
    void openList() { game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}); }
    void enterCode(const std::string& text) {
        game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
        game->paste(text);
    }
    void dragMouse(glm::ivec2 from, glm::ivec2 to) {
        game->rest();
        for (const glm::ivec2 place : {from, (from + to) / 2, to}) {
            DesktopGame::push(
                {.motion = {.type = SDL_MOUSEMOTION, .x = place.x * 160 / 100, .y = place.y * 90 / 100}});
            DesktopGame::setMouseButton(SDL_BUTTON_LEFT, true);
            game->run(1);
        }
        DesktopGame::setMouseButton(SDL_BUTTON_LEFT, false);
        game->run(1);
    }
    void dragFinger(glm::vec2 from, glm::vec2 to) {
        game->rest();
        for (const auto& [type, place] :
             {std::pair(SDL_FINGERDOWN, from), {SDL_FINGERMOTION, to}, {SDL_FINGERUP, to}}) {
            DesktopGame::touch(type, 0, place / 100.0F);
            game->run(1);
        }
    }

    /// With an island selected that is the last of three things. `leave` ends the try-out.
    void expectToTryUndoAndFindItKept(const std::function<void()>& tryOut, const std::function<void()>& leave,
                                      const std::function<void()>& undo, const std::string& beforeLastStep) {
        ASSERT_EQ(game->text("selected"), "island");
        ASSERT_EQ(game->text("things"), "3");
        const std::string built = game->text("file");
        ASSERT_NE(built, beforeLastStep);
        tryOut();
        game->runUntil("phase", "fight");
        EXPECT_EQ(game->kinds().size(), maxSeats);
        leave();
        ASSERT_EQ(game->place(), "editor");
        EXPECT_EQ(game->text("file"), built);
        undo();
        EXPECT_EQ(game->text("file"), beforeLastStep);

        launch();
        openList();
        game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
        EXPECT_EQ(game->text("file"), beforeLastStep);
    }

    TemporaryFolder folder;
    std::optional<DesktopGame> game;
};

TEST_F(Sharing, AnArenaIsBuiltByMouse) {
    launch();
    openList();
    game->click({80, 9});
    game->click(islandButton);
    game->click({55, 50});
    const std::string placed = game->text("file");
    EXPECT_THAT(placed, HasSubstr("radius 4  sides 8  copies 4"));
    dragMouse({55, 50}, {51, 62});
    expectToTryUndoAndFindItKept([&] { game->click(tryButton); }, [&] { game->press(SDL_SCANCODE_ESCAPE); },
                                 [&] { game->click(undoButton); }, placed);
}

TEST_F(Sharing, AnArenaIsBuiltByTouch) {
    const auto tapAt = [this](glm::vec2 percent) { tap(*game, percent / 100.0F); };
    launch();
    openList();
    tapAt({80, 9});
    tapAt(islandButton);
    tapAt({55, 50});
    const std::string placed = game->text("file");
    dragFinger({55, 50}, {51, 62});
    expectToTryUndoAndFindItKept([&] { tapAt(tryButton); },
                                 [&] {
                                     tapAt({95.5F, 25});
                                 },
                                 [&] { tapAt(undoButton); }, placed);
}

TEST_F(Sharing, AnArenaIsBuiltByPad) {
    launch();
    SDL_Joystick* pad = game->plugPad();
    game->type(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                     SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    while (game->number("cursor") < 13) {
        game->run(3);
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    // Empty space offers the things, the first is an island, and it is put down and made larger.
    game->type(pad, {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
    const std::string sized = game->text("file");
    EXPECT_THAT(sized, HasSubstr("radius 4.5"));
    game->press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    const auto start = [&] { game->press(pad, SDL_CONTROLLER_BUTTON_START); };
    const auto undo = [&] {
        game->press(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        game->unplug(pad);
    };
    expectToTryUndoAndFindItKept(start, start, undo, sized);
}

TEST_F(Sharing, ASpawnOverNothingIsNamedAndStopsATryOutAndAnEmptyArenaStillDraws) {
    launch();
    openList();
    game->press(SDL_SCANCODE_RETURN);
    game->click(spawnButton);
    game->click({60, 50});
    game->click(tryButton);
    EXPECT_EQ(game->place(), "editor");
    EXPECT_THAT(game->text("text"), HasSubstr("This stands over nothing"));
    for (const glm::ivec2 place : {glm::ivec2(60, 50), {34, 50}}) {
        game->click(place);
        game->press(SDL_SCANCODE_DELETE);
    }
    EXPECT_EQ(game->text("things"), "1");
    EXPECT_THAT(game->text("text"), HasSubstr("Pieces: 0 of 96"));
}

TEST_F(Sharing, AnArenaWithHouseRulesIsPastedIntoAFreshProfileAndJoinsItsLobby) {
    launch();
    openList();
    game->press(SDL_SCANCODE_RETURN);
    game->click(rulesButton);
    game->click({83, 17});
    game->click(lookButton);
    game->click({84, 17});
    game->typeText("Moon pie");
    game->press(SDL_SCANCODE_RETURN);
    game->click({84, 75});
    const std::string file = game->text("file");
    EXPECT_THAT(file, AllOf(HasSubstr("gravity 90"), HasSubstr("Moon pie")));
    const std::string code = DesktopGame::clipboard();
    EXPECT_EQ(code, game->text("shareCode"));

    launch("friend");
    enterCode("look what i made: " + kiln::toLowerCase(code) + ". fun?");
    game->run(60);
    ASSERT_EQ(game->place(), "lobby");
    EXPECT_THAT(game->text("text"), HasSubstr("House rules: Gravity 90%"));

    // From the arenas in turn, one step back is the last of the list.
    launch("friend");
    game->type({SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                SDL_SCANCODE_RETURN});
    EXPECT_EQ(game->text("arena"), "Moon pie");
    launch("friend");
    openList();
    game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(game->text("file"), file);
}

TEST_F(Sharing, AStoreThatTakesNoMoreKeepsWhatItHadAndTheEditorSaysSo) {
    folder.holdSample("data/arenas.txt", "lava_arenas_1.txt");
    launch();
    openList();
    game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    // The new text is first written under this name, which now fails as on a full disk.
    std::filesystem::create_directory(folder / "data/arenas.txt.new");
    game->click(rulesButton);
    game->click({83, 17});
    EXPECT_THAT(game->text("text"), AllOf(HasSubstr("50%"), HasSubstr("Not saved: the storage is full")));
    EXPECT_EQ(folder.read("data/arenas.txt"), readSample("lava_arenas_1.txt"));
}

TEST_F(Sharing, ATrialsChallengeIsPastedIntoAFreshProfileWhichSeesTheSameWorldAndTheMark) {
    launch("data", {"--trial", "sweeper"});
    const std::string seed = game->text("seed");
    game->run(300 - static_cast<int>(game->number("tick")));
    const std::string hash = game->text("hash");
    game->runUntil("screen", "results");
    game->run(60);
    const std::string tally = game->text("tally");
    game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    const std::string code = DesktopGame::clipboard();
    ASSERT_EQ(code, game->text("shareCode"));

    launch("friend");
    enterCode("Bet you can't beat " + code + "!");
    game->run(60);
    EXPECT_THAT(game->text("text"), HasSubstr("To beat: " + tally));
    game->press(SDL_SCANCODE_RETURN);
    game->run(1);
    game->run(300 - static_cast<int>(game->number("tick")));
    EXPECT_EQ(game->text("trial"), "sweeper");
    EXPECT_EQ(game->text("seed"), seed);
    EXPECT_EQ(game->text("hash"), hash);
    EXPECT_THAT(game->text("text"), HasSubstr("To beat: " + tally));
}

TEST_F(Sharing, AChallengeFromOtherRulesSaysSo) {
    launch();
    enterCode(Challenge{.rules = rulesVersion - 1, .result = 100}.formatCode());
    game->run(60);
    EXPECT_THAT(game->text("text"), HasSubstr("may not compare"));
}

TEST_F(Sharing, AMatchIsWatchedSavedAndDroppedOnAnotherGame) {
    launch("data", {"--seed=2", "--wins=1", "--players=0", "--bots=2", "--skill=hard", "--camera=overview"});
    game->runUntil("screen", "results");
    game->run(60);
    const std::string lastPlace = game->text("position");
    game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(readFile(game->text("savedFile")), testing::StartsWith("\x89PNG"));
    game->type({SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    ASSERT_EQ(game->place(), "viewer");
    game->click({90, 93});
    const std::string file = game->text("savedFile");
    game->press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game->place(), "results");

    launch("friend");
    game->drop(file);
    game->press(SDL_SCANCODE_RETURN);
    const float pausedAt = game->number("frame");
    game->run(30);
    EXPECT_EQ(game->number("frame"), pausedAt);
    game->click({50, 84});
    const float middle = game->number("frame");
    EXPECT_NEAR(middle, game->number("lastFrame") / 2, game->number("lastFrame") / 50);
    game->click({30, 93});
    game->click({22, 93});
    game->run(40);
    EXPECT_NEAR(game->number("frame"), middle + 20, 2);
    for (const char* camera : {"Free camera", "Behind Ruby", "As Ruby sees it", "Behind Cobalt"}) {
        game->click({63, 93});
        EXPECT_THAT(game->text("text"), HasSubstr(camera));
    }
    game->click({90, 84});
    EXPECT_NEAR(game->number("position"), std::stof(lastPlace), 0.01F);
}

TEST_F(Sharing, ABadReplayGetsItsOwnSentenceAndChangesNothing) {
    const std::string sample = readSample("lava_replay_1.lavareplay");
    launch();
    for (const auto& [bytes, sentence] :
         {std::pair(sample.substr(0, 900), "The end of that file is missing"),
          {readSample("robodash_ghost_1.roboghost"), "another game"},
          {kiln::SharedFile::pack({'L', 'P', 2}, "later"), "newer release"},
          {kiln::SharedFile::pack(replayFormat, "nonsense"), "damaged"},
          {sample + std::string(kiln::DroppedFile::maxBytes, ' '), "too large"}}) {
        folder.write("bad.lavareplay", bytes);
        game->drop(folder / "bad.lavareplay");
        EXPECT_THAT(game->text("notices"), HasSubstr(sentence));
        EXPECT_EQ(game->place(), "title");
    }
    game->type({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    game->drop(KILN_SOURCE_FOLDER "/tests/data/lava_replay_1.lavareplay");
    EXPECT_THAT(game->text("notices"), HasSubstr("Leave what you are playing"));
    EXPECT_EQ(game->place(), "play");
}

TEST_P(Sharing, NoWordsOverlapOrOverflow) {
    folder.holdSample("data/arenas.txt", "lava_arenas_1.txt");
    const std::string code = Challenge{.rules = 1, .number = 2, .result = 215}.formatCode();
    launch("data", {"--language", GetParam(), "--code", code.c_str()});
    Proofreader reader(*game);
    reader.look({}, 60);
    game->press(SDL_SCANCODE_ESCAPE);
    game->drop(KILN_SOURCE_FOLDER "/tests/data/lava_replay_1.lavareplay");
    reader.look({SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP}, 200);
    game->press(SDL_SCANCODE_ESCAPE);
    openList();
    reader.look({SDL_SCANCODE_DOWN});
    reader.look({SDL_SCANCODE_RETURN});
    game->click(spawnButton);
    game->click({64, 20});
    reader.look({SDL_SCANCODE_M});
    game->click({37, 55});
    reader.look();
    for (const glm::ivec2 place : {glm::ivec2(91, 17), rulesButton, lookButton, {84, 17}}) {
        game->click(place);
        reader.look();
    }
    EXPECT_THAT(reader.places, IsSupersetOf({"challenge", "viewer", "arenas", "editor"}));
}

INSTANTIATE_TEST_SUITE_P(Languages, Sharing, testing::Values("en", "de", "es", "fr"));

} // namespace
} // namespace lava::test
