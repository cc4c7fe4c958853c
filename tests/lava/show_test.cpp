// What is made of a match for those who watch it: the replay, the awards and the golems' walk.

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

} // namespace
} // namespace lava::test
