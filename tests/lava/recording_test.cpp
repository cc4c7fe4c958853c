// Saved replays.

#include "lava/match/codes.h"
#include "lava/match/recording/playback.h"
#include "lava/match/session.h"
#include "lava/sandbox.h"
#include "support/lava_player.h"
#include "support/temporary_folder.h"

namespace lava::test {
namespace {

using Problem = kiln::SharedFile::Problem;

std::shared_ptr<const Recording> reopen(std::string_view file) {
    Problem why{};
    return std::make_shared<Recording>(Recording::load(file, why).value());
}

void expectToLookAlike(const Snapshot& shown, const Snapshot& live) {
    const State& state = live.state;
    ASSERT_EQ(std::tuple(shown.state.tick, shown.state.phase, shown.state.winner, shown.state.crown.wearer,
                         shown.state.pickups, shown.stage->arena.name),
              std::tuple(state.tick, state.phase, state.winner, state.crown.wearer, state.pickups,
                         live.stage->arena.name));
    ASSERT_EQ(shown.ground.lavaLevel(), live.ground.lavaLevel());
    for (int seat = 0; seat < maxSeats; ++seat) {
        ASSERT_EQ(shown.state.golems[seat].alive, state.golems[seat].alive);
        ASSERT_LT(glm::distance(shown.state.golems[seat].position, state.golems[seat].position), 0.004F);
        ASSERT_NEAR(shown.state.golems[seat].yaw(), state.golems[seat].yaw(), 0.001F);
    }
    ASSERT_EQ(shown.state.rocks.count(), state.rocks.count());
    state.rocks.forEach([&](kiln::Handle handle, const Rock& rock) {
        ASSERT_LT(glm::distance(shown.state.rocks.find(handle)->position, rock.position), 0.004F);
    });
    for (int piece = 0; piece < std::ssize(live.stage->arena.pieces); ++piece) {
        ASSERT_EQ(shown.ground[piece].offset(), live.ground[piece].offset());
    }
}

TEST(Recording, ShowsEveryTickAndEventOfAMatchFromAnyPlaceWhateverTheTuningIsNow) {
    for (const Mode mode : {Mode::LastGolem, Mode::Crown}) {
        MatchRules rules = shippedRules(5);
        std::rotate(rules.arenas.begin(), rules.arenas.begin() + 4, rules.arenas.end());
        rules.mode = mode;
        rules.variants = {Variant::Surprise};
        // None of these is as the game's own file has it.
        rules.tuning.suddenDeathStart = 3;
        rules.tuning.lavaLevel = -5;
        rules.tuning.gravity = 17.5F;
        Session session(
            {.rules = rules, .seats = std::vector<Seat>(maxSeats), .syncTest = mode == Mode::Crown});
        session.startRecording();
        std::vector<Timeline::Frame> frames;
        while (frames.size() < (mode == Mode::Crown ? 700 : 3000)) {
            session.tick();
            frames.push_back(session.timeline().at(session.state().tick));
        }
        Playback playback(reopen(session.recording()->save()));
        ASSERT_EQ(playback.lastFrame() + 1, session.timeline().confirmedTick());
        for (int frame = 0; frame <= playback.lastFrame(); ++frame, playback.tick()) {
            ASSERT_NO_FATAL_FAILURE(expectToLookAlike(playback.snapshot(), frames[frame].snapshot()))
                << frame;
            ASSERT_TRUE(std::ranges::equal(playback.events(), frames[frame].events, {}, &Event::identity,
                                           &Event::identity))
                << frame;
        }
        kiln::Random random(1);
        for (int count = 0; count < 30; ++count) {
            playback.seek(random.below(playback.lastFrame()));
            ASSERT_NO_FATAL_FAILURE(
                expectToLookAlike(playback.snapshot(), frames[playback.frame()].snapshot()));
        }
        EXPECT_TRUE(mode == Mode::Crown ||
                    (playback.knockOuts().size() > 3 && frames.back().state.round > 1));
    }
}

TEST(Recording, OfFiveMinutesOfHardBotsIsUnderAMegabyte) {
    MatchRules rules = shippedRules(1, 0);
    rules.mode = Mode::Brawl;
    rules.minutes = 5;
    SessionDesc desc{.rules = rules, .seats = std::vector<Seat>(maxSeats)};
    desc.bots.fill({Skill::Hard});
    Session session(desc);
    session.startRecording();
    while (!session.over()) {
        session.tick();
    }
    const std::shared_ptr<const Recording> recording = session.recording();
    EXPECT_GT(recording->tape.frameCount(), kiln::toTicks(5 * 60));
    EXPECT_LT(recording->save().size(), 1'000'000);
}

TEST(Recording, OfALongerMatchKeepsTheLastHalfHour) {
    Tape tape;
    State state;
    for (; state.tick < Tape::mostFrames + 3 * Tape::framesPerReel; ++state.tick) {
        tape.add(state, {});
    }
    Tape::Reader reader(tape);
    ASSERT_EQ(tape.frameCount(), Tape::mostFrames);
    ASSERT_TRUE(reader.seek(0));
    EXPECT_EQ(stateOf(reader.pose()).value().tick, 3 * Tape::framesPerReel);
}

TEST(Recording, OfAnOnlineMatchIsTheSameOnEveryMachine) {
    const std::unique_ptr<kiln::Host> host = support::createHost();
    support::LavaRoom room(host->assetFiles());
    room.machines = 2;
    room.lastTick = 500;
    support::Lan<support::LavaPlayer> lan;
    lan.internet.conditions = {.delay = 0.08, .loss = 0.05F};
    const std::array players = {&*lan.add(&room).player, &*lan.add(&room).player};
    ASSERT_TRUE(
        lan.runUntil(10, [&] { return players[0]->online.session() && players[1]->online.session(); }));
    std::ranges::for_each(players, [](support::LavaPlayer* player) { player->match().startRecording(); });
    ASSERT_TRUE(lan.runToTheEnd(30));
    EXPECT_GT(players[1]->session()->stats().rollbacks, 0);
    EXPECT_EQ(players[0]->match().recording()->save(), players[1]->match().recording()->save());
    EXPECT_GE(players[0]->match().recording()->tape.frameCount(), 500);
}

TEST(Recording, TheSampleOpensWholeAndNoDamageToItGetsAFrameShownUnchecked) {
    const std::string sample = support::readSample("lava_replay_1.lavareplay");
    Playback playback(reopen(sample));
    playback.seek(playback.lastFrame());
    EXPECT_EQ(playback.state().tick, 600);
    EXPECT_EQ(playback.snapshot().stage->arena.name, "Every Line");
    EXPECT_EQ(playback.recording().outfits[1].hat, Hat::Wizard);
    EXPECT_EQ(kiln::formatHash(kiln::hashFields(poseOf(playback.state()))), "407e99f791ea01b4");
    EXPECT_EQ(playback.knockOuts().size(), 1);

    kiln::Random random(1);
    int refused = 0;
    for (int count = 0; count < 100; ++count) {
        std::string payload(kiln::SharedFile::unpack(replayFormat, sample).payload);
        char& byte = payload[random.below(static_cast<int>(payload.size()))];
        byte = static_cast<char>(random.below(256));
        Problem why{};
        const std::optional<Recording> damaged =
            Recording::load(kiln::SharedFile::pack(replayFormat, payload), why);
        refused += damaged ? 0 : 1;
        if (damaged) {
            Playback shown(std::make_shared<Recording>(*damaged));
            shown.seek(shown.lastFrame());
            EXPECT_TRUE(fitsArena(shown.state(), shown.snapshot().stage->arena));
        }
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace lava::test
