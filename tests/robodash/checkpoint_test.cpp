// A run that is saved at a junction, and what becomes of it.

#include "robodash/pilot/autopilot.h"
#include "robodash/run/progress/suspended_runs.h"
#include "robodash/sandbox.h"
#include "support/desktop_game.h"
#include "support/missed_fields.h"

#include "engine/core/state/state_archive.h"

namespace robodash::test {
namespace {

using namespace support;

SavedRun savedRunOf(const Simulation& simulation) {
    const RunRules& rules = simulation.rules();
    return {{rules.seed, rules.twist}, rules.starter, rules.assists, false, simulation.checkpoint()};
}

SavedRun atJunction(int section, std::uint32_t seed = 1) {
    return {.track = {seed}, .checkpoint = {.section = section}};
}

TEST(Checkpoint, AResumedRunHasTheHashOfAnUnbrokenOneUnderEveryRule) {
    for (std::uint32_t seed = 0; seed < twistNames.size(); ++seed) {
        Simulation unbroken({.seed = seed,
                             .firstSection = 1 + 2 * static_cast<int>(seed),
                             .invulnerable = true,
                             .starter = static_cast<Starter>(seed % starterCount),
                             .twist = static_cast<Twist>(seed),
                             .assists = {.stormSpeed = seed % 2 == 0 ? 100 : 70}});
        std::optional<Simulation> resumed;
        Autopilot pilot;
        for (int junctions = 0; junctions < 2;) {
            const Command command = pilot.command(unbroken);
            const int section = unbroken.checkpoint().section;
            unbroken.tick(command);
            if (resumed) {
                resumed->tick(command);
            }
            const bool crossed = unbroken.checkpoint().section > section;
            if (crossed && junctions++ == 0) {
                const kiln::Result<SavedRun> saved = SavedRun::parse(savedRunOf(unbroken).format());
                ASSERT_TRUE(saved) << saved.error().message;
                RunRules rules = saved->rules(builtInTuning());
                rules.invulnerable = true;
                resumed.emplace(rules, saved->checkpoint);
            }
            if (resumed && (crossed || unbroken.state().tick % 50 == 0)) {
                ASSERT_EQ(hashOf(resumed->state()), hashOf(unbroken.state())) << seed;
            }
            ASSERT_LT(unbroken.state().tick, kiln::toTicks(600)) << seed;
        }
    }
}

/// Gives every whole number a small value, and every float one that needs all its digits.
struct Scrambler {
    kiln::Random random;

    std::int64_t whole(std::int64_t, kiln::FieldRange) { return 1 + random.below(3); }
    float real(float) { return random.between(0, 1); }
};

TEST(Checkpoint, ComesBackFromItsTextWithEveryField) {
    FieldAudit audit;
    audit.check<Checkpoint>();
    EXPECT_THAT(audit.faulty, IsEmpty());
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Scrambler scrambler{kiln::Random(seed)};
        SavedRun run{{UINT32_MAX - seed, Twist::Moon}, Starter::Moth, {60, 2, 80}, seed % 2 == 0};
        kiln::FieldWalker<Scrambler>{scrambler}(run.checkpoint);
        run.checkpoint.build.arms[0].base = scrambler.random.pick(allArms);
        run.checkpoint.build.arms[1].base = scrambler.random.pick(allArms);
        run.checkpoint.build.battery.base = scrambler.random.pick(allBatteries);
        const kiln::Result<SavedRun> read = SavedRun::parse(run.format());
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_EQ(kiln::hashFields(read->checkpoint), kiln::hashFields(run.checkpoint));
        EXPECT_TRUE(read->track == run.track && read->starter == run.starter &&
                    read->assists == run.assists && read->daily == run.daily);
    }
}

TEST(Checkpoint, AMistakeInItsTextIsNamed) {
    const auto faultWith = [](std::string_view good, std::string_view bad) {
        std::string text = atJunction(2).format();
        const kiln::Result<SavedRun> read = SavedRun::parse(text.replace(text.find(good), good.size(), bad));
        return read ? "" : read.error().message;
    };
    EXPECT_THAT(faultWith("section 2", "section 0"), HasSubstr("section: '0'"));
    EXPECT_THAT(faultWith("seed 1", "seed -1"), HasSubstr("'-1'"));
    EXPECT_THAT(faultWith("strider", "saw"), HasSubstr("legs: 'saw' cannot be worn there"));
    EXPECT_THAT(faultWith("tank/0/0", "tank/0/7"), HasSubstr("battery: '7'"));
    EXPECT_THAT(faultWith("rule none", ""), HasSubstr("'rule' is missing"));
    EXPECT_THAT(faultWith("rule", std::string(5000, ' ')), HasSubstr("limit"));
}

struct Suspended : testing::Test, RecordingLog {
    ~Suspended() override { EXPECT_THAT(problems, IsEmpty()); }

    /// The sections that a new tab would offer to go on from.
    std::vector<int> offered() {
        std::vector<int> sections;
        for (const SuspendedRuns fresh(*storage, log); const SuspendedRuns::Entry& entry : fresh.all()) {
            sections.push_back(entry.run.checkpoint.section);
        }
        return sections;
    }

    TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = createHost()->openStorage("robodash", folder / "");
    SuspendedRuns one{*storage, log};
    SuspendedRuns other{*storage, log};
};

TEST_F(Suspended, RunsOutliveWhateverAnotherTabStartsOrEnds) {
    one.keep(10, atJunction(5));
    other.keep(20, atJunction(1));
    EXPECT_THAT(offered(), ElementsAre(5, 1));
    other.keep(20, atJunction(2));
    EXPECT_THAT(offered(), testing::UnorderedElementsAre(2, 5));
    other.end(20, 2);
    one.reload();
    EXPECT_THAT(offered(), ElementsAre(5));
}

TEST_F(Suspended, DeathEndsARunForAStaleTabTooButNotOneThatWasTakenFarther) {
    one.keep(10, atJunction(5));
    other.reload();
    one.end(10, 5);
    other.keep(10, atJunction(5));
    EXPECT_THAT(offered(), IsEmpty());
    other.keep(10, atJunction(6));
    one.end(10, 5);
    EXPECT_THAT(offered(), ElementsAre(6));
}

TEST_F(Suspended, ARunIsKeptThroughAThousandThatEndAndTheFileStopsGrowing) {
    one.keep(1, atJunction(3));
    kiln::SavedValues many;
    for (int id = 2; id < 1000; ++id) {
        many[kiln::concat("stage ", id)] = {"5"};
    }
    kiln::SavedFile file(*storage, log, SuspendedRuns::format());
    ASSERT_TRUE(file.import(many));
    EXPECT_EQ(file.values().size(), 502);
    EXPECT_THAT(offered(), ElementsAre(3));
}

TEST_F(Suspended, OfVersionOneOpenUnderAnotherTuning) {
    folder.holdSample("runs.txt", "robodash_runs_1.txt");
    one.reload();
    ASSERT_THAT(offered(), ElementsAre(6));
    const SavedRun& run = one.all().front().run;
    Tuning retuned = builtInTuning();
    retuned.gravity = 30;
    retuned.runSpeed = 12;
    Simulation simulation(run.rules(retuned), run.checkpoint);
    const State& state = simulation.state();
    const Part& gun = state.player.robot.design.build.arms[0];
    EXPECT_THAT((std::array{state.tally.distance, state.tally.scrapHeld, state.player.wounds, state.tick}),
                ElementsAre(1420, 85, 2, 11520));
    EXPECT_TRUE(gun.base == Base::Scatter && gun.rarity == Rarity::Rare && gun.modifiers.has(Modifier::Burn));
    for (Autopilot pilot; state.tick < 11520 + kiln::toTicks(20);) {
        simulation.tick(pilot.command(simulation));
    }
    EXPECT_GT(state.tally.distance, 1460);
}

} // namespace
} // namespace robodash::test
