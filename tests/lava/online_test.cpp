// Lava's rooms and matches over a simulated network, with no screens.

#include "engine/core/base64.h"
#include "engine/core/state/state_archive.h"
#include "lava/online/desync_report.h"
#include "support/damaged_notes.h"
#include "support/fakes.h"

namespace lava::test {
namespace {

using namespace support;

class OnlineRoom : public testing::Test {
protected:
    OnlineRoom() { lan.internet.conditions = {.delay = 0.06, .jitter = 0.01, .loss = 0.02F}; }

    LavaPlayer& add(int people = 1) {
        LavaPlayer& player = *lan.add(&room, people).player;
        EXPECT_TRUE(lan.runUntil(5, [&] { return player.online.arrived(); }));
        lan.run(1);
        return player;
    }
    void begin() {
        lan[0].player->online.beginMatch();
        ASSERT_TRUE(lan.runUntil(5, [&] { return lan.all(&kiln::RollbackSession::underWay); }));
    }
    /// The first letter of each seat's kind.
    static std::string kindsOf(std::span<const Seat> seats) {
        std::string kinds;
        std::ranges::transform(seats, std::back_inserter(kinds),
                               [](const Seat& seat) { return seat.kindName(false)[0]; });
        return kinds;
    }
    static bool steers(const LavaPlayer& player, int seat) {
        return player.match().table().chairs[seat].steered;
    }
    void expectAgreement() {
        ASSERT_TRUE(lan.runToTheEnd(300));
        EXPECT_EQ(lan.disagreement(), "");
    }

    std::unique_ptr<kiln::Host> host = createHost();
    LavaRoom room{host->assetFiles()};
    Lan<LavaPlayer> lan;
};

TEST_F(OnlineRoom, SeatsGoToThoseWhoAskFirstAndTheFifthPersonWaitsForOne) {
    LavaPlayer& first = add(2);
    LavaPlayer& second = add(3);
    EXPECT_EQ(kindsOf(first.party.seats()), "kgrr");
    EXPECT_EQ(second.party.peopleHere(), 2);
    EXPECT_EQ(second.online.standing().size(), 1U);
    first.party.leave({1});
    lan.run(1);
    EXPECT_EQ(kindsOf(first.party.seats()), "krrr");
    EXPECT_EQ(second.party.peopleHere(), 3);
    lan[1].player.reset();
    lan.run(1);
    EXPECT_EQ(kindsOf(first.party.seats()), "kbbb");
}

TEST_F(OnlineRoom, TwoWhoPickOneGolemAtOnceEndUpWithOneEach) {
    LavaPlayer& first = add();
    LavaPlayer& second = add();
    second.party.changeGolem(1, 1);
    second.party.people[2].outfit.hat = Hat::Chef;
    first.party.changeGolem(0, 1);
    lan.run(2);
    EXPECT_EQ(kindsOf(first.party.seats()), "brkb");
    EXPECT_EQ(kindsOf(second.party.seats()), "bkrb");
    EXPECT_EQ(first.party.people[1].outfit.hat, Hat::Chef);
}

TEST_F(OnlineRoom, GuestsPlayTheHostsOwnArenaAndGetTheirChoicesBackAfterwards) {
    const std::string text = readAsset("assets/lava/arenas/slab.txt") + "\n\"name\" = \"Плита\"\n";
    room.choices.adopt(*readArenaFile({"own.txt", text}, room.log));
    room.choices.choose(Mode::Crown);
    room.choices.variants = {Variant::Teams, Variant::Surprise};
    room.lastTick = 500;
    add();
    SimulatedNetwork network(lan.internet);
    LavaPlayer& guest = add(2);
    begin();
    expectAgreement();
    const Stage& stage = *guest.match().snapshot().stage;
    EXPECT_EQ(stage.arena.name, "Плита");
    EXPECT_EQ(stage.mode, Mode::Crown);
    EXPECT_TRUE(guest.match().state().teams);

    Party party;
    LavaPlayer::Saves saves;
    {
        Online online({network, party, room.assets, room.files, saves, room.log}, {.code = room.code});
        ASSERT_TRUE(lan.runUntil(5, [&] { return online.update(true), online.arrived(); }));
        EXPECT_EQ(party.mode(), Mode::Crown);
    }
    EXPECT_TRUE(party.people.empty() && !party.ownArena && party.mode() == Mode::LastGolem);
}

TEST_F(OnlineRoom, ANewcomerWatchesUntilTheNextRoundAndABotMindsALeaversGolem) {
    room.choices.skill = Skill::Matched;
    room.choices.wins = 2;
    const LavaPlayer& first = add();
    add();
    begin();
    lan.run(6);
    const LavaPlayer& late = add();
    lan.run(1);
    EXPECT_EQ(kindsOf(late.match().seats()), "rrbb");
    EXPECT_TRUE(late.match().someoneWaits());
    ASSERT_TRUE(lan.runUntil(200, [&] { return first.match().state().round == 2; }));
    lan.run(1);
    EXPECT_EQ(kindsOf(late.match().seats()), "rrkb");

    lan[1].network.offlineUntil = lan.internet.time + 7;
    lan.run(2);
    EXPECT_EQ(kindsOf(first.match().seats()), "kbrb");
    lan.run(8);
    EXPECT_EQ(kindsOf(first.match().seats()), "krrb");
    EXPECT_EQ(late.session()->stats().desyncs + lan[1].player->session()->stats().desyncs, 0);
}

TEST_F(OnlineRoom, APauseOrAHiddenTabHoldsNobodyUp) {
    room.choices.autopilot = false;
    const LavaPlayer& first = add();
    LavaPlayer& second = add();
    begin();
    lan.run(1);
    EXPECT_TRUE(steers(first, 0) && steers(first, 1));
    second.match().pause();
    lan[0].frameSeconds = 1e9;
    const int before = second.match().state().tick;
    for (int count = 0; count < 180; ++count) {
        lan.run(1.0 / 60);
        lan.internet.transports[0]->runWithoutFrames();
    }
    EXPECT_NEAR(second.match().state().tick, before + 180, 5);
    EXPECT_FALSE(steers(second, 0) || steers(second, 1));
}

TEST_F(OnlineRoom, ASkipNeedsEveryVote) {
    room.choices.autopilot = false;
    const LavaPlayer& first = add();
    const LavaPlayer& second = add();
    begin();
    ASSERT_TRUE(lan.runUntil(200, [&] { return first.match().canSkip() && second.match().canSkip(); }));
    const Phase phase = first.match().state().phase;
    second.match().skip();
    lan.run(0.4);
    EXPECT_EQ(first.match().table().votes(), 1);
    EXPECT_EQ(first.match().state().phase, phase);
    first.match().skip();
    lan.run(0.4);
    EXPECT_EQ(second.match().state().phase, phase == Phase::Fight ? Phase::Deciding : Phase::Countdown);
}

TEST_F(OnlineRoom, TheRematchAndTheLobbyOutliveTheHost) {
    room.lastTick = 200;
    add();
    LavaPlayer& second = add();
    LavaPlayer& third = add();
    begin();
    lan.run(1);
    lan[0].player.reset();
    expectAgreement();
    third.online.askForRematch();
    lan.run(1);
    EXPECT_TRUE(second.online.wantsRematch(2));
    second.online.beginMatch();
    lan.run(1.5);
    EXPECT_EQ(kindsOf(third.match().seats()), "brkb");
    EXPECT_FALSE(third.session()->finished());
    second.online.returnToLobby();
    lan.run(1);
    EXPECT_EQ(third.session(), nullptr);
}

TEST_F(OnlineRoom, AForcedDesyncIsFoundReportedAndRecoveredFrom) {
    room.lastTick = 600;
    const LavaPlayer& first = add();
    const LavaPlayer& second = add();
    begin();
    lan.run(4);
    // As a fault in a machine would, it changes every tick that a rollback could return to.
    for (int tick = second.session()->confirmedTick(); tick <= second.session()->tick(); ++tick) {
        const_cast<State&>(second.match().timeline().at(tick).state).scores[0].falls += 1;
    }
    const_cast<State&>(second.match().state()).scores[0].falls += 1;
    ASSERT_TRUE(lan.runToTheEnd(30));
    EXPECT_EQ(first.hash(), second.hash());
    for (const LavaPlayer* player : {&first, &second}) {
        EXPECT_EQ(player->session()->stats().desyncs, 1);
        const auto report =
            kiln::KeyValueFile::parse("report", player->saves.files.at(std::string(desyncReportName)));
        ASSERT_TRUE(report);
        EXPECT_EQ(report->find("version")->value, "1");
        EXPECT_GT(std::ranges::count(report->entries(), "tick", &kiln::KeyValue::key), 200);
    }
}

TEST(DesyncReport, TheFirstVersionsSampleStillReads) {
    const kiln::Result<std::string> text =
        createHost()->playerFiles().read(KILN_SOURCE_FOLDER "/tests/data/lava_desync_1.txt", 100'000);
    const auto report = kiln::KeyValueFile::parse("sample", *text);
    ASSERT_TRUE(report);
    EXPECT_EQ(report->find("version")->value, "1");
    EXPECT_TRUE(kiln::decodeBase64(report->find("state")->value));
}

/// Counts what it is shown.
struct Audience final : MatchObserver {
    void observe(const Snapshot& snapshot, const News& news) override {
        for (const Event& event : news.fresh) {
            falls += event.kind == Event::Kind::KnockedOut ? 1 : 0;
        }
        for (int seat = 0; seat < maxSeats; ++seat) {
            scoresFell = scoresFell || snapshot.state.scores[seat].knockOuts < scores[seat].knockOuts;
        }
        scores = snapshot.state.scores;
    }
    void correct(const Snapshot&) override { corrections += 1; }
    void cutTo(const Snapshot&) override {}
    bool prepare(const Stage&) override { return false; }

    int falls = 0;
    int corrections = 0;
    std::array<Score, maxSeats> scores;
    bool scoresFell = false;
};

TEST_F(OnlineRoom, NoKnockOutIsShownTwiceOrTakenBackAndPlayAllocatesNothing) {
    lan.internet.conditions.delay = 0.12;
    room.choices.choose(Mode::Brawl);
    room.choices.skill = Skill::Hard;
    add();
    const LavaPlayer& second = add(2);
    begin();
    Audience audience;
    second.match().attach(audience);
    lan.run(6);
    const std::int64_t allocations = host->heapCounts().allocations;
    lan.run(30);
    EXPECT_EQ(host->heapCounts().allocations, allocations);
    int falls = 0;
    for (const Score& score : audience.scores) {
        falls += score.knockOuts + score.falls;
    }
    EXPECT_GT(falls, 0);
    EXPECT_EQ(audience.falls, falls);
    EXPECT_FALSE(audience.scoresFell);
    EXPECT_GT(audience.corrections, 100);
}

TEST_F(OnlineRoom, ALookIsShownAtOnceAndAStepWithinThreeTicks) {
    struct NoGamepads final : kiln::Gamepads {
        std::span<const kiln::PadState> poll() override { return {}; }
    } pads;
    kiln::Input input;
    LavaPlayer::Saves saves;
    const kiln::Preferences preferences(saves, room.log, {}, false, ownPreferences(), actions());
    kiln::TouchControls touch;
    const kiln::Controls controls(input, preferences.bindings(), touch, pads);

    lan.internet.conditions.delay = 0.125;
    room.choices.autopilot = false;
    add();
    OnlineSession& match = (add(), begin(), lan[1].player->match());
    lan.runUntil(10, [&] { return match.state().phase == Phase::Fight; });
    const auto shownYaw = [&] { return match.state().golems[1].yaw() + match.pendingLook(1).x; };
    const float yaw = shownYaw();
    const int tick = match.state().tick;
    input.handle({.kind = kiln::WindowEvent::Kind::MouseMove, .motion = {-100, 0}});
    input.handle({kiln::WindowEvent::Kind::KeyDown, kiln::Key::W});
    match.readInput(controls, preferences, 0);
    lan.runUntil(1, [&] {
        EXPECT_NEAR(kiln::wrapAngle(shownYaw() - yaw), 0.23F, 0.001F);
        return match.state().commands[1].forward > 0;
    });
    EXPECT_EQ(lan[1].player->session()->inputDelay(), 3);
    // Offline it would be in the very next tick.
    EXPECT_EQ(match.state().tick, tick + 1 + 3);
}

TEST_F(OnlineRoom, ASampleOfOrdealsEndsAlikeOnEveryMachine) {
    for (const std::uint32_t seed : {1, 2, 3}) {
        EXPECT_EQ(runLavaOrdeal(room.files, seed).fault, "") << "seed " << seed;
    }
}

TEST_F(OnlineRoom, ABotThatIsSentItsMindGoesOnAsTheFirstWould) {
    for (const Mode mode : {Mode::LastGolem, Mode::Crown}) {
        room.choices.choose(mode);
        Simulation simulation(room.choices.describeSession(room.assets, 3).rules);
        std::vector<Bot> bots;
        bots.reserve(maxSeats);
        for (int seat = 0; seat < maxSeats; ++seat) {
            bots.emplace_back(seat, static_cast<Skill>(seat), 3);
        }
        for (int tick = 0; tick < 2000; ++tick) {
            Commands commands;
            for (int seat = 0; seat < maxSeats; ++seat) {
                Bot copy(seat, static_cast<Skill>(seat), 0);
                ASSERT_TRUE(kiln::loadFields(copy, kiln::saveFields(bots[seat], 1), 1));
                ASSERT_TRUE(copy.fits(simulation.state(), simulation.arena()));
                commands[seat] = bots[seat].command(simulation);
                ASSERT_EQ(kiln::hashFields(copy.command(simulation)), kiln::hashFields(commands[seat]))
                    << tick;
                ASSERT_EQ(kiln::hashFields(copy), kiln::hashFields(bots[seat])) << tick;
            }
            simulation.step(commands);
        }
    }
}

TEST_F(OnlineRoom, ADamagedPlanOrSnapshotIsRefusedOrPlaysOn) {
    DamagedNotes notes(room.files);
    EXPECT_EQ(notes.play(""), 2);
    std::array<int, 3> loaded{};
    for (int count = 0; count < 500; ++count) {
        std::string damage(std::size_t{3} * (1 + lan.internet.random.below(3)), ' ');
        std::ranges::generate(damage, [this] { return static_cast<char>(lan.internet.random.next()); });
        loaded[notes.play(damage)] += 1;
    }
    EXPECT_THAT(loaded, testing::Each(testing::Gt(10)));
}

TEST(OnlineRelease, FollowsTheTuningAndTheArenasButNotTheirCommentsOrLineEnds) {
    MemoryFiles files;
    files.contents["assets/lava/tuning.txt"] = "\"gravity\" = \"20\"\n";
    const std::uint64_t first = fingerprintRelease(files);
    files.contents["assets/lava/tuning.txt"] = "\uFEFF# Mine\r\n\"gravity\" = \"20\"\r\n";
    EXPECT_EQ(fingerprintRelease(files), first);
    files.contents["assets/lava/arenas/isle.txt"] = "\"spawn\" = \"0 0\"\n";
    EXPECT_NE(fingerprintRelease(files), first);
}

} // namespace
} // namespace lava::test
