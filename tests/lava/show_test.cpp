// What is made of a match for those who watch it: the replay, the awards, and the golems' walk and acts.

#include "lava/bots/bot.h"
#include "lava/match/awards.h"
#include "lava/match/highlight.h"
#include "lava/sandbox.h"
#include "lava/view/actors/golem_rig.h"

namespace lava::test {
namespace {

void stepConfirmed(Timeline& timeline, const Commands& commands) {
    timeline.step(commands);
    timeline.confirm(timeline.newestTick());
}

void recordUntil(Timeline& timeline, Phase phase, const Commands& commands) {
    while (timeline.simulation().state().phase != phase) {
        stepConfirmed(timeline, commands);
    }
}

TEST(Highlight, RunsFromBeforeTheDecidingBlowToAfterTheSplash) {
    Timeline timeline(Sandbox({{0, -30}, {0, -37}}).simulation);
    for (int tick = 0; tick < 400; ++tick) {
        stepConfirmed(timeline, {tick == 399 ? throwRock : Command{}});
    }
    EXPECT_FALSE(findHighlight(timeline));
    recordUntil(timeline, Phase::RoundOver, {});

    const Highlight highlight = findHighlight(timeline).value_or(Highlight{});
    EXPECT_EQ(std::pair(highlight.fall.other, highlight.fall.seat), std::pair(0, 1));
    EXPECT_THAT(timeline.at(highlight.blowTick).events,
                testing::Contains(testing::Field(&Event::kind, Kind::Hit)));
    EXPECT_NEAR(highlight.struckAt.z, -37, 0.1);
    EXPECT_EQ(timeline.at(highlight.firstTick).state.scores[0].throws, 0);
    EXPECT_FALSE(timeline.at(highlight.lastTick).state.golems[1].alive);
    for (int tick = highlight.firstTick; tick <= highlight.lastTick; ++tick) {
        ASSERT_EQ(timeline.at(tick).state.tick, tick);
    }
}

TEST(Highlight, ShowsAnUnforcedFallAndNeverReachesIntoTheRoundBefore) {
    Timeline timeline(Sandbox({{0, 0}, {0, -39}}).simulation);
    recordUntil(timeline, Phase::RoundOver, {Command{}, forward});
    const Highlight highlight = findHighlight(timeline).value_or(Highlight{});
    EXPECT_EQ(std::pair(highlight.fall.other, highlight.fall.seat), std::pair(noSeat, 1));
    EXPECT_EQ(timeline.at(highlight.firstTick).state.tick, highlight.firstTick);
    recordUntil(timeline, Phase::Countdown, {});
    EXPECT_FALSE(findHighlight(timeline));
}

TEST(Awards, GoToWhoeverLeadsByTheWidestMarginAndNeverForATie) {
    State state{.seats = 3};
    state.scores[0] = {.knockOuts = 9, .shoves = 4, .hits = 21};
    state.scores[1] = {.knockOuts = 2, .shoves = 4, .hits = 20, .ticksAloft = 600};
    state.scores[2] = {.shoves = 4};
    const auto awards = giveAwards(state);
    const auto is = [](Award::Kind kind, int figure) {
        return testing::Optional(testing::FieldsAre(kind, figure));
    };
    EXPECT_THAT(awards[0], is(Award::Kind::KnockOuts, 9));
    EXPECT_THAT(awards[1], is(Award::Kind::Flight, 10));
    EXPECT_FALSE(awards[2]);
}

TEST(Walk, KeepsEachFootStillOnTheSlopeWhileItIsDown) {
    Sandbox box({{0, 17}},
                "\"bridge\" = \"from 0 0.05 20 to 0 8.05 -20 width 20\"\n\"spawn\" = \"at 0 8 copies 4\"\n");
    box.edit([](State& state) { state.golems[0] = {.alive = true, .position = {0, 0.6F, 17}}; });
    GolemRig rig;
    glm::vec3 last(0);
    int planted = 0;
    for (int tick = 0; tick < 200; ++tick) {
        box.run(1, {forward});
        const Stance stance = Stance::between(box.golem(), box.golem(), 1, std::nullopt);
        rig.advance(stance, box.simulation.snapshot(), kiln::tickSeconds);
        const glm::vec3 foot = rig.pose(stance, 0).body[GolemPoses::LeftFoot].transform.position;
        if (glm::distance(flat(foot), flat(std::exchange(last, foot))) < 0.01F && tick >= 60) {
            planted += 1;
            EXPECT_NEAR(foot.y, (20 - foot.z) * 0.2F, 0.06F);
        }
    }
    EXPECT_GT(planted, 140 / 4);
}

TEST(Cue, GoesFromFlailingToSinkingAndLeavesARockJumperAlone) {
    Sandbox box({{0, -39}, {0, 0}, {5, 0}});
    box.runUntil([&] { return isPastSaving(box.simulation.snapshot(), 0); }, {forward});
    EXPECT_LT(box.golem().position.y, -1);
    box.face(0, 0, -80);
    EXPECT_FALSE(isPastSaving(box.simulation.snapshot(), 0));
    box.face(0, 0);

    const Cue flailing = nextCue({}, box.simulation.snapshot(), 0);
    EXPECT_EQ(flailing.act, Cue::Act::Flail);
    box.runUntil([&] { return !box.golem().alive; });
    const Cue sinking = nextCue(flailing, box.simulation.snapshot(), 0);
    EXPECT_EQ(std::pair(sinking.act, sinking.yaw), std::pair(Cue::Act::Sink, flailing.yaw));
    box.run(kiln::toTicks(sinkingSeconds));
    EXPECT_EQ(nextCue(sinking, box.simulation.snapshot(), 0).act, Cue::Act::None);
}

TEST(Cue, SeldomGivesUpOnAGolemThatLandsAndSeesMostFallsComing) {
    MatchRules rules = shippedRules(3);
    rules.winsNeeded = 100;
    Simulation simulation(rules);
    std::array<Bot, maxSeats> bots = {
        {{0, Skill::Normal, 3}, {1, Skill::Normal, 3}, {2, Skill::Normal, 3}, {3, Skill::Normal, 3}}};
    std::array<int, maxSeats> ticksGivenUp{};
    int falls = 0;
    int foreseen = 0;
    int saved = 0;
    while (simulation.state().round <= std::ssize(arenaNames)) {
        Commands commands;
        std::ranges::transform(bots, commands.begin(), [&](Bot& bot) { return bot.command(simulation); });
        simulation.step(commands);
        for (int seat = 0; seat < maxSeats; ++seat) {
            ticksGivenUp[seat] += isPastSaving(simulation.snapshot(), seat) ? 1 : 0;
            ticksGivenUp[seat] *= simulation.state().undecided() ? 1 : 0;
        }
        for (const Event& event : simulation.events()) {
            if (event.kind == Kind::KnockedOut) {
                falls += 1;
                foreseen += std::exchange(ticksGivenUp[event.seat], 0) >= kiln::toTicks(0.15F) ? 1 : 0;
            } else if (event.kind == Kind::Landed) {
                saved += std::exchange(ticksGivenUp[event.seat], 0) > 0 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(foreseen, falls * 2 / 3);
    EXPECT_LE(saved, falls / 10);
}

TEST(Sinking, EndsWithOnlyAFistAboveTheLavaAndThenNothing) {
    const Sandbox box({{0, 0}});
    const auto heightsAt = [&box](float seconds) {
        const Stance stance{
            .position = -up * golemClearance, .cue = {Cue::Act::Sink}, .secondsSunk = seconds};
        GolemRig rig;
        rig.advance(stance, box.simulation.snapshot(), kiln::tickSeconds);
        const GolemPoses poses = rig.pose(stance, 0);
        return glm::vec2(poses.body[GolemPoses::Head].transform.position.y,
                         poses.body[GolemPoses::RightHand].transform.position.y);
    };
    EXPECT_GT(heightsAt(0.5F).x, 1);
    EXPECT_LT(heightsAt(1.5F).x, -1);
    EXPECT_GT(heightsAt(1.5F).y, 0.5F);
    EXPECT_LT(heightsAt(sinkingSeconds).y, -0.8F);
}

} // namespace
} // namespace lava::test
