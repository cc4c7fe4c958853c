// The whole desktop game in a room, with friends who have no screens.

#include "lava/screens/lava_game.h"
#include "support/lava_player.h"
#include "support/proofreader.h"

namespace lava::test {
namespace {

using namespace support;

class OnlineScreens : public testing::TestWithParam<const char*> {
protected:
    OnlineScreens() { lan.internet.conditions.delay = 0.05; }

    void launch(const std::vector<const char*>& flags = {}) {
        network = std::make_shared<SimulatedNetwork>(lan.internet);
        game.emplace(describeOnlineGame(network), folder / "data", flags);
    }
    void wait(double seconds) {
        for (const double end = lan.internet.time + seconds; lan.internet.time < end;) {
            lan.machines.empty() ? lan.internet.advance(0.2) : lan.run(0.2);
            game->run(12);
        }
    }
    void waitFor(std::string_view key, std::string_view wanted, int seconds = 15) {
        for (int count = 0; count < 5 * seconds && game->text(key) != wanted; ++count) {
            wait(0.1);
        }
        ASSERT_EQ(game->text(key), wanted) << game->text("text");
    }
    void openOnline() { game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}); }
    void openCodeEntry() {
        openOnline();
        game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    }
    LavaPlayer& addFriend() {
        room.code = room.code ? room.code
                    : game    ? kiln::findCode(game->text("shareCode"), codeRules).code
                              : std::nullopt;
        return *lan.add(&room).player;
    }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Host> host = createHost();
    LavaRoom room{host->assetFiles()};
    Lan<LavaPlayer> lan;
    std::shared_ptr<SimulatedNetwork> network;
    std::optional<DesktopGame> game;
};

TEST_F(OnlineScreens, AHostCopiesTheCodeLocksRemovesAndLeavesAndNothingIsOpenedBefore) {
    launch();
    openOnline();
    EXPECT_EQ(network->transportsOpened, 0);
    game->press(SDL_SCANCODE_RETURN);
    waitFor("screen", "lobby");
    game->press(SDL_SCANCODE_RETURN);
    const std::unique_ptr<char, void (*)(void*)> copied(SDL_GetClipboardText(), SDL_free);
    EXPECT_EQ(copied.get(), game->text("shareCode"));

    const LavaPlayer& guest = addFriend();
    wait(3);
    EXPECT_THAT(game->kinds(), ElementsAre("keyboard", "remote", "bot", "bot"));
    EXPECT_THAT(game->text("text"), AllOf(HasSubstr(copied.get()), HasSubstr(" ms")));
    game->type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
                SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game->sayYes("remove");
    wait(1);
    EXPECT_EQ(guest.online.room().failure(), kiln::RoomFailure::Removed);
    EXPECT_EQ(game->text("locked"), "true");
    game->type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    game->sayYes("leave_room");
    EXPECT_EQ(game->text("screen") + game->text("shareCode"), "title");
    EXPECT_THAT(lan.internet.transports, IsEmpty());
}

TEST_F(OnlineScreens, APadEntersACodeKeyByKey) {
    const std::string code = addFriend().online.code();
    launch();
    SDL_Joystick* pad = game->plugPad();
    openCodeEntry();
    const std::string_view keys = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    game->press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    // Erasing is a button of its own.
    game->type(pad, {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X});
    std::size_t at = keys.find('7');
    for (const char letter : code) {
        for (const std::size_t to = keys.find(letter); letter != '-' && at != to;) {
            // Sideways only above the last row, whose Erase is wide.
            const bool vertical = at % 10 == to % 10 || at >= 30;
            const bool upward = at > to || at >= 30;
            game->mash(pad, !vertical ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                            : upward  ? SDL_CONTROLLER_BUTTON_DPAD_UP
                                      : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            at = !vertical ? at / 10 * 10 + (at + 1) % 10 : upward ? at - 10 : at + 10;
        }
        if (letter != '-') {
            game->press(pad, SDL_CONTROLLER_BUTTON_A);
        }
    }
    waitFor("screen", "lobby", 5);
    wait(1);
    EXPECT_THAT(game->kinds(), ElementsAre("remote", "gamepad", "bot", "bot"));
}

TEST_F(OnlineScreens, ADeadCodeIsSaidToBeSoAndIsStillInTheFieldAfterwards) {
    launch();
    openCodeEntry();
    const std::string code = kiln::formatCode({'L', kiln::CodeKind::Room, 1, "nobody"});
    game->typeText(kiln::toLowerCase(code));
    waitFor("state", "failed");
    wait(1);
    EXPECT_THAT(game->text("text"), HasSubstr("Nobody is in a room"));
    game->press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game->text("screen"), "code");
    EXPECT_THAT(game->text("text"), HasSubstr(code));
}

TEST_P(OnlineScreens, NoWordsOverlapOrOverflowForAGuestWhoBecomesTheHost) {
    room.choices.wins = 1;
    room.choices.variants = {Variant::Teams, Variant::GiantBlasts};
    LavaPlayer& first = addFriend();
    addFriend();
    launch({"--language", GetParam()});
    Proofreader reader(*game);
    openOnline();
    reader.look({}, 60);
    reader.look({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    // Its message is the longest.
    lan.internet.cuts = {{0, 2}, {1, 2}};
    game->paste("Come! " + first.online.code());
    reader.look({}, 30);
    waitFor("error", "no_route");
    reader.look({}, 30);
    lan.internet.cuts = {};
    game->press(SDL_SCANCODE_RETURN);
    waitFor("screen", "lobby");
    wait(1);
    reader.look();
    first.online.beginMatch();
    waitFor("screen", "play");
    wait(1);
    lan.machines.clear();
    waitFor("leads", "true");
    reader.look();
    reader.look({SDL_SCANCODE_ESCAPE});
    game->type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    reader.look();
    game->sayYes("end_match");
    addFriend();
    wait(2);
    reader.look();
    reader.look({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}, 60);
    EXPECT_THAT(reader.places,
                testing::IsSupersetOf({"online", "code", "joining", "lobby", "play", "pause", "room"}));
}

// These two have the longest words.
INSTANTIATE_TEST_SUITE_P(Languages, OnlineScreens, testing::Values("de", "fr"));

} // namespace
} // namespace lava::test
