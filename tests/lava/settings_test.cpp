#include "lava/screens/lava_game.h"
#include "support/monkey.h"

namespace lava::test {
namespace {

using namespace support;

constexpr SDL_Scancode upKey = SDL_SCANCODE_UP;
constexpr SDL_Scancode downKey = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode enterKey = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode escapeKey = SDL_SCANCODE_ESCAPE;

struct InSettings : testing::Test {
    void start(const std::vector<const char*>& flags = {}) {
        game.reset();
        game.emplace(describeGame(), folder / "data", flags);
    }
    void type(std::initializer_list<SDL_Scancode> keys) { game->type(keys); }
    /// From the title.
    void openPage(int row) {
        type({upKey, upKey, enterKey});
        for (; row > 0; --row) {
            type({downKey});
        }
        type({enterKey});
    }

    TemporaryFolder folder;
    std::optional<DesktopGame> game;
};

TEST_F(InSettings, AKeyIsReboundKeptAndAReservedOneRefused) {
    start();
    openPage(3);
    type({downKey, downKey, downKey, downKey, downKey, enterKey, SDL_SCANCODE_LCTRL, enterKey,
          SDL_SCANCODE_F});
    EXPECT_EQ(game->text("settings"), "keys");
    start({"--seed=1", "--bots=1"});
    game->runUntil("phase", "fight");
    DesktopGame::setMouseButton(SDL_BUTTON_LEFT, true);
    game->run(5);
    EXPECT_EQ(game->text("throws"), "0");
    type({SDL_SCANCODE_F});
    EXPECT_EQ(game->text("throws"), "1");
}

TEST_F(InSettings, TheWizardBindsAnUnknownDeviceForGood) {
    start();
    SDL_Joystick* stick = game->plugJoystick(3, 2);
    EXPECT_EQ(game->text("layout"), "plain");
    openPage(5);
    type({upKey, upKey, enterKey});
    for (const int button : {2, 0}) {
        game->run(1);
        game->press(stick, static_cast<SDL_GameControllerButton>(button));
    }
    EXPECT_EQ(game->text("settings"), "wizard");
    game->runUntil("settings", "gamepad");
    start();
    game->press(game->plugJoystick(3, 2), static_cast<SDL_GameControllerButton>(2));
    EXPECT_EQ(game->text("screen") + game->text("kind") + game->text("layout"), "lobbygamepadchosen");
}

TEST_F(InSettings, APadThatFitsNoLayoutIsOfferedTheWizardAndMashingDoesNotAccept) {
    start();
    SDL_Joystick* stick = game->plugJoystick(3, 2);
    for (int press = 0; press < 10; ++press) {
        game->mash(stick, SDL_CONTROLLER_BUTTON_A);
        game->run(8);
        ASSERT_EQ(game->text("screen") + game->text("settings"), "titleoffer");
    }
    game->run(60);
    game->mash(stick, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game->text("settings"), "wizard");
}

TEST_F(InSettings, TheWizardsAnswersOutliveAStepToAnotherLayoutAndAreReplacedOnlyAfterAsking) {
    start();
    SDL_Joystick* stick = game->plugJoystick(3, 2);
    openPage(5);
    type({upKey, upKey, enterKey});
    game->run(1);
    game->press(stick, SDL_CONTROLLER_BUTTON_X);
    game->runUntil("settings", "gamepad");
    const auto layout = [this] {
        RecordingLog record;
        const auto storage = createHost()->openStorage("lava", folder / "data");
        const kiln::SavedFile file(*storage, record.log, {"preferences.txt", 2});
        const auto chosen = file.values().lower_bound("layout ");
        return chosen->second.text;
    };
    const std::string own = layout();
    type({upKey, enterKey});
    EXPECT_EQ(layout(), "auto");
    type({SDL_SCANCODE_LEFT});
    EXPECT_EQ(layout(), own);

    type({downKey, enterKey});
    EXPECT_EQ(game->text("dialog"), "wizard");
    type({enterKey});
    EXPECT_EQ(game->text("dialog") + game->text("settings") + layout(), "gamepad" + own);
}

TEST_F(InSettings, TheDeadZoneIsThePlayersToSet) {
    start();
    SDL_Joystick* pad = game->plugPad();
    game->press(pad, SDL_CONTROLLER_BUTTON_Y);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX * 35 / 100);
    game->run(1);
    EXPECT_GT(game->number("sticks"), 0);
    openPage(5);
    type({downKey, downKey, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    game->run(1);
    EXPECT_EQ(game->number("sticks"), 0);
}

TEST_F(InSettings, ADoubleClickOnAKeysRowDoesNotBindTheMouse) {
    start();
    openPage(3);
    game->click({50, 24});
    ASSERT_EQ(game->text("settings"), "capture");
    game->run(10);
    game->mashClick({50, 24});
    EXPECT_EQ(game->text("settings"), "capture");
    EXPECT_THAT(folder.read("data/preferences.txt"), testing::Not(HasSubstr("key ")));
}

TEST_F(InSettings, ResettingTheSecondPlayersKeysAsksAndLeavesTheFirstPlayersAlone) {
    std::filesystem::create_directories(folder / "data");
    folder.write("data/preferences.txt", R"("version" = "2"
"key jump" = "9"
"key second_jump" = "10"
)");
    start();
    openPage(4);
    type({upKey, upKey, enterKey});
    EXPECT_THAT(folder.read("data/preferences.txt"), HasSubstr(R"("key second_jump" = "10")"));
    game->sayYes("reset");
    EXPECT_THAT(folder.read("data/preferences.txt"),
                AllOf(HasSubstr(R"("key jump" = "9")"), HasSubstr(R"("key second_jump" = "56")")));
}

TEST_F(InSettings, EnterStillStartsAMatchWhenItIsTheSecondPlayersJump) {
    std::filesystem::create_directories(folder / "data");
    folder.write("data/preferences.txt", "\"version\" = \"2\"\n\"key second_jump\" = \"40\"\n");
    start();
    type({enterKey, SDL_SCANCODE_SLASH, enterKey});
    EXPECT_EQ(game->text("screen"), "play");
    EXPECT_THAT(game->kinds(), ElementsAre("keyboard", "keyboard", "bot", "bot"));
    game->runUntil("phase", "fight");
    type({enterKey});
    game->run(5);
    EXPECT_EQ(game->text("grounded", 0) + game->text("grounded", 1), "truefalse");
}

TEST_F(InSettings, QualityChangesInAPausedMatchWhichThenGoesOn) {
    start({"--seed=1"});
    type({escapeKey});
    game->run(1);
    const std::string hash = game->text("hash");
    type({upKey, upKey, enterKey, downKey, enterKey, downKey, SDL_SCANCODE_RIGHT, escapeKey, escapeKey});
    EXPECT_EQ(game->text("quality") + game->text("paused") + game->text("hash"), "mediumtrue" + hash);
    type({escapeKey});
    EXPECT_EQ(game->text("paused"), "false");
}

TEST_F(InSettings, ASaveIsExportedAndImportedThroughTheHomeFolder) {
    folder.becomeHome();
    start();
    type({upKey, upKey, enterKey, upKey, upKey, SDL_SCANCODE_LEFT, upKey, enterKey, enterKey});
    EXPECT_EQ(game->text("language") + game->text("settings"), "frdata");
    std::filesystem::remove_all(folder / "data");
    start();
    EXPECT_EQ(game->text("language"), "en");
    openPage(6);
    type({downKey, enterKey});
    game->run(1);
    EXPECT_EQ(game->text("language") + game->text("screen") + game->text("settings"), "frtitledata");
}

TEST_F(InSettings, ASecondPlayerJoinsAtTheKeyboardAndThrowsWithTheirOwnKey) {
    start();
    type({enterKey, SDL_SCANCODE_SLASH, enterKey});
    EXPECT_THAT(game->kinds(), ElementsAre("keyboard", "keyboard", "bot", "bot"));
    game->runUntil("phase", "fight");
    type({SDL_SCANCODE_PERIOD});
    EXPECT_EQ(game->text("throws", 0) + game->text("throws", 1), "01");
}

TEST(Monkey, DoesNotBreakLava) {
    EXPECT_GE(unleashMonkeys(describeGame, 60).size(), 4);
}

} // namespace
} // namespace lava::test
