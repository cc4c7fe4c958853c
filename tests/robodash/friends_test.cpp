// Challenges, ghost files, the end of a run played again, and races.

#include "die.h"
#include "robodash/race/headless_race.h"
#include "robodash/run/challenge.h"
#include "robodash/screens/robodash_game.h"
#include "support/ordeal.h"
#include "support/proofreader.h"

namespace robodash::test {
namespace {

using namespace support;
using Fate = RaceResult::Fate;

TEST(Flashback, ReachesTheSameEndFromEitherOfTheLastTwoJunctions) {
    robodash::Run run({.seed = 20310517, .invulnerable = true, .twist = Twist::Gale}, true);
    while (run.simulation().checkpoint().section < 3 ||
           run.state().tick < run.simulation().checkpoint().tick + 100) {
        run.tick();
    }
    for (const auto& [ticksAgo, section] : {std::pair(50, 3), {200, 2}}) {
        const std::unique_ptr<robodash::Run> again = run.flashBackTo(run.state().tick - ticksAgo);
        EXPECT_EQ(again->simulation().checkpoint().section, section);
        while (again->state().tick < run.state().tick) {
            again->tick();
        }
        EXPECT_EQ(hashOf(again->state()), hashOf(run.state()));
    }
}

TEST(Challenge, TheSamplesOpenWholeAndTheLongestCodeHasAtMost40Characters) {
    const kiln::KeyValueFile codes = *kiln::KeyValueFile::parse("codes", readSample("codes_1.txt"));
    EXPECT_EQ(*Challenge::read(kiln::findCode(codes.find("robodash run")->value, codeRules).code.value()),
              (Challenge{.rules = 4,
                         .seed = 20310517,
                         .twist = Twist::Moon,
                         .starter = Starter::Pogo,
                         .helped = true,
                         .distance = 1234}));
    EXPECT_LE((Challenge{.rules = 1000, .seed = UINT32_MAX, .distance = 50'000'000}.formatCode().size()), 40);

    kiln::SharedFile::Problem why{};
    const GhostFile file = GhostFile::load(readSample("robodash_ghost_1.roboghost"), why).value();
    EXPECT_EQ(file.challenge.track(), Track{6});
    EXPECT_EQ(file.ghost.poses.size(), 151);
    EXPECT_EQ(file.save(), readSample("robodash_ghost_1.roboghost"));
}

/// A machine that races with no screen, on autopilot.
struct Racer {
    struct Meeting {
        RecordingLog record;
        std::unique_ptr<kiln::Host> host = createHost();
        TemporaryFolder folder;
        std::unique_ptr<kiln::Storage> storage = host->openStorage("robodash", folder / "data");
        kiln::AssetCache assets{host->assetFiles(), record.log};
        kiln::Options options;
        kiln::Services services{options, record.log, *host, *storage, assets};
        kiln::RoomRequest request{.seed = 6};
    };

    Racer(kiln::Network& network, bool, Meeting* meeting, bool autopilot = true)
        : game(meeting->services, network, meeting->request, autopilot) {
        meeting->request.code = kiln::findCode(game.race().code(), codeRules).code;
    }
    void update() { game.serveNetwork(); }

    std::vector<std::pair<int, Fate>> standings() {
        const Race::Standings places = game.race().standings();
        std::vector<std::pair<int, Fate>> all;
        for (const auto& [lane, result] : places.all()) {
            all.emplace_back(lane, result.fate);
        }
        return all;
    }

    HeadlessRace game;
};

TEST(Races, EndWithTheSameResultsEverywhereWhoeverDropsEvenTheHost) {
    for (const int dropper : {0, 2}) {
        Racer::Meeting meeting;
        Lan<Racer> lan(dropper);
        lan.internet.conditions = {.delay = 0.08, .jitter = 0.05, .loss = 0.1F, .duplicates = 0.05F};
        Race& host = lan.add(&meeting).player->game.race();
        lan.run(1);
        Racer& idler = *lan.add(&meeting, false).player;
        lan.run(3);
        lan.add(&meeting);
        lan.run(3);
        host.turnLength(-1);
        host.begin();
        lan.run(12);
        EXPECT_EQ(std::ranges::count_if(idler.game.race().rivals(),
                                        [](const Rival& rival) { return !rival.ghost.poses.empty(); }),
                  2);
        lan[dropper].network.offlineUntil = 1e9;
        lan[dropper].player.reset();
        Racer& runner = *lan[2 - dropper].player;
        lan.run(10);
        idler.game.race().giveUp();
        ASSERT_TRUE(lan.runUntil(200, [&] { return runner.game.over() && idler.game.over(); }));
        EXPECT_EQ(idler.game.race().plan(), runner.game.race().plan());
        EXPECT_THAT(idler.standings(),
                    ElementsAre(std::pair(2 - dropper, Fate::Finished), std::pair(1, Fate::GaveUp),
                                std::pair(dropper, Fate::Dropped)));
        EXPECT_GT(idler.game.race().plan().lanes[dropper].result.distance, 20);
    }
}

class Friends : public testing::TestWithParam<const char*> {
protected:
    Friends() { folder.becomeHome(); }

    void launch(const char* profile, const std::vector<const char*>& flags = {}) {
        game.reset();
        game.emplace(describeOnlineGame(std::make_shared<SimulatedNetwork>(lan.internet)), folder / profile,
                     flags);
    }
    void wait(double seconds) {
        for (const double end = lan.internet.time + seconds; lan.internet.time < end; game->run(15)) {
            lan.machines.empty() ? lan.internet.advance(0.25) : lan.run(0.25);
        }
    }

    TemporaryFolder folder;
    Racer::Meeting meeting;
    Lan<Racer> lan;
    std::optional<DesktopGame> game;
};

TEST_F(Friends, ARunIsSentAsAChallengeAndAsAGhostAndAFreshProfileSeesTheSameWorldAndTheMark) {
    launch("data", {"--seed=20310517"});
    const std::string rule = game->text("rule");
    game->run(60);
    const std::string hash = game->text("hash");
    die(*game);
    const std::string distance = game->text("distance");
    game->click({14, 5});
    const std::string code = DesktopGame::clipboard();
    ASSERT_EQ(code, game->text("shareCode"));
    game->click({14, 14});
    const std::string ghost = game->text("savedFile");
    game->click({85, 14});
    EXPECT_THAT(readFile(game->text("savedFile")), testing::StartsWith("\x89PNG"));

    for (const bool byFile : {false, true}) {
        launch(byFile ? "other" : "friend");
        if (byFile) {
            game->drop(ghost);
        } else {
            game->type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
            game->paste("I got far.\nBeat it: " + code + ".");
        }
        game->run(1);
        EXPECT_THAT(game->text("text"), HasSubstr("Beat " + distance + " m"));
        game->press(SDL_SCANCODE_RETURN);
        game->run(61 - static_cast<int>(game->number("tick")));
        EXPECT_EQ(game->text("rule"), rule);
        EXPECT_EQ(game->text("hash"), hash);
        EXPECT_EQ(game->text("distanceToBeat"), distance);
        EXPECT_EQ(game->has("friendsGhost"), byFile);
    }
}

TEST_F(Friends, ABadGhostGetsItsOwnSentenceAndAGoodOneEndsNoRun) {
    const std::string sample = readSample("robodash_ghost_1.roboghost");
    launch("data", {"--seed=6"});
    for (const auto& [bytes, sentence] : {std::pair(sample.substr(0, 99), "The end of that file is missing"),
                                          {readSample("lava_replay_1.lavareplay"), "another game"},
                                          {kiln::SharedFile::pack({'D', 'G', 2}, "later"), "newer release"},
                                          {kiln::SharedFile::pack(GhostFile::format, "nonsense"), "damaged"},
                                          {std::string(kiln::DroppedFile::maxBytes + 1, ' '), "too large"},
                                          {sample, "Leave what you are playing"}}) {
        folder.write("sent.roboghost", bytes);
        game->drop(folder / "sent.roboghost");
        EXPECT_THAT(game->text("notices"), HasSubstr(sentence));
        EXPECT_EQ(game->place(), "play");
    }
}

TEST_P(Friends, ARaceGoesFromTheTitleToARematchAndNoWordsOverlapOrOverflow) {
    const std::string code =
        Challenge{
            .rules = 1, .seed = UINT32_MAX, .twist = Twist::Fireworks, .helped = true, .distance = 12'345}
            .formatCode();
    launch("data", {"--language", GetParam(), "--code", code.c_str()});
    Proofreader reader(*game);
    reader.look();
    game->press(SDL_SCANCODE_ESCAPE);
    game->click({88, 73});
    reader.look();
    game->press(SDL_SCANCODE_RETURN);
    wait(1);
    game->press(SDL_SCANCODE_RETURN);
    meeting.request.code = kiln::findCode(DesktopGame::clipboard(), codeRules).code;
    Race& other = lan.add(&meeting).player->game.race();
    wait(3);
    reader.look();
    game->press(SDL_SCANCODE_RETURN);
    wait(1);
    reader.look();
    wait(4);
    EXPECT_EQ(game->text("rivalsSeen"), "1");
    game->type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    game->sayYes("give_up");
    wait(1);
    reader.look();
    other.giveUp();
    other.askForRematch();
    wait(1);
    reader.look();
    EXPECT_EQ(game->text("over"), "true");
    EXPECT_EQ(game->text("racer"), "sun");
    game->press(SDL_SCANCODE_RETURN);
    wait(1);
    EXPECT_EQ(game->place(), "play");
    EXPECT_TRUE(other.racing());
    EXPECT_THAT(reader.places, ElementsAre("challenge", "friends", "play", "room", "standings"));
}

INSTANTIATE_TEST_SUITE_P(Languages, Friends, testing::Values("en", "de", "es", "fr"));

} // namespace
} // namespace robodash::test
