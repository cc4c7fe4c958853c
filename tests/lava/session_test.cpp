// Rollbacks and replays, as the picture and the sound meet them.

#include "lava/match/session.h"
#include "lava/sandbox.h"
#include "lava/screens/lava_game.h"
#include "support/desktop_game.h"

namespace lava::test {
namespace {

TEST(SyncTest, AMatchThatIsRolledBackAfterEveryTickLooksAndSoundsLikeAStraightOne) {
    const support::TemporaryFolder folder;
    const auto play = [&folder](std::vector<const char*> flags) {
        flags.insert(flags.end(), {"--players=0", "--wins=2", "--minutes=1", "--skill=hard",
                                   "--camera=overview", "--size=64x64"});
        support::DesktopGame game(describeGame(), folder / "data", flags);
        game.runUntil("screen", "results");
        EXPECT_TRUE(!game.has("desyncs") || game.number("desyncs") == 0);
        std::map<std::string, std::string> shown;
        for (const char* key :
             {"hash", "round", "soundsPlayed", "effectsSpawned", "feedLines", "stagesBuilt", "meshesBuilt"}) {
            EXPECT_NE(shown[key] = game.text(key), "0") << key;
        }
        shown["replays"] = game.text("replays");
        EXPECT_TRUE(game.number("replays") > 0 || game.text("mode") != "last");
        // One for each round. The results have an arena too.
        EXPECT_EQ(game.number("stagesBuilt"), game.number("round"));
        EXPECT_EQ(game.number("meshesBuilt"), game.number("round") + 1);
        return shown;
    };
    for (const char* mode : {"--mode=last", "--mode=brawl", "--mode=crown"}) {
        EXPECT_EQ(play({"--seed=1", mode, "--sync-test"}), play({"--seed=1", mode})) << mode;
    }
}

using Told = std::vector<std::pair<int, Event::Identity>>;

void append(Told& told, std::span<const Event> events) {
    for (const Event& event : events) {
        told.emplace_back(event.tick, event.identity());
    }
}

// One seat's commands come late, as from another machine. Meanwhile its last known one stands in for them.
TEST(Timeline, ComesToTheSameStateAndTellsEachEventOnceWhenGuessesAreCorrected) {
    constexpr int ticks = 5000;
    Simulation straight(shippedRules(11));
    std::array<Bot, maxSeats> bots = {
        {{0, Skill::Hard, 11}, {1, Skill::Hard, 11}, {2, Skill::Hard, 11}, {3, Skill::Hard, 11}}};
    std::vector<Commands> log(1);
    Told happened;
    while (std::ssize(log) <= ticks) {
        std::ranges::transform(bots, log.emplace_back().begin(),
                               [&](Bot& bot) { return bot.command(straight); });
        straight.step(log.back());
        append(happened, straight.events());
    }

    Timeline timeline{Simulation(shippedRules(11))};
    kiln::Random random(1);
    Told fresh;
    Told confirmed;
    for (int tick = 1; tick <= ticks; ++tick) {
        const int known = timeline.confirmedTick();
        Commands guess = log[tick];
        guess[0] = log[known][0];
        timeline.step(guess);
        const int arrived = tick == ticks ? tick : std::max(known, tick - random.below(15));
        for (int late = known + 1; late <= tick; ++late) {
            timeline.correct(late, 0, log[std::min(late, arrived)][0]);
        }
        timeline.rollBackTo(known);
        timeline.confirm(arrived);
        append(fresh, timeline.news().fresh);
        append(confirmed, timeline.news().confirmed);
        timeline.clearNews();
    }
    EXPECT_EQ(hashState(timeline.simulation().state()), hashState(straight.state()));
    EXPECT_GE(straight.state().round, 2);
    EXPECT_EQ(timeline.simulation().stagesBuilt(), straight.stagesBuilt());
    EXPECT_TRUE(confirmed == happened);
    for (const auto& event : happened) {
        // A guess may have added a blast or a crack of the same identity, but nothing that a golem does
        // itself.
        const bool mayBeSeveral = event.second.kind >= Kind::Blast || event.second.kind <= Kind::Crumbled;
        const auto times = std::ranges::count(fresh, event);
        ASSERT_TRUE(mayBeSeveral ? times >= std::ranges::count(happened, event)
                                 : times == std::ranges::count(happened, event))
            << event.first;
    }
}

TEST(Snapshot, AnswersRaysForItsOwnTickWhateverTheSimulationHasComeTo) {
    kiln::Random random(1);
    for (const int arena : {0, 4, 5, 6}) {
        Simulation simulation(shippedRules(1, arena));
        while (simulation.state().clock < 100) {
            simulation.step({});
        }
        const Snapshot then = simulation.snapshot();
        std::vector<std::pair<glm::vec3, std::optional<kiln::physics3d::Hit>>> rays;
        while (rays.size() < 300) {
            const glm::vec3 top{random.between(-18, 18), 12, random.between(-18, 18)};
            rays.emplace_back(top, simulation.world().castRay(top, top - glm::vec3(3, 16, 2), layer::ground));
        }
        while (simulation.state().clock < 250 && simulation.state().undecided()) {
            simulation.step({});
        }
        for (const auto& [top, expected] : rays) {
            const auto hit = then.castRay(top, top - glm::vec3(3, 16, 2));
            ASSERT_NEAR(hit ? hit->fraction : 2, expected ? expected->fraction : 2, 1e-3) << arena;
        }
    }
}

} // namespace
} // namespace lava::test
