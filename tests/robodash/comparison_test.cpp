// What the cards say of a swap, against what the swap does.

#include "engine/core/text.h"
#include "robodash/sandbox.h"
#include "robodash/sim/firepower.h"
#include "robodash/view/hud/comparison.h"

namespace robodash::test {
namespace {

/// Works these arms on an unarmed robot that is put back in its place after every tick.
float damageDealtPerSecond(const Build& build, std::array<bool, 2> used) {
    // Both are whole rounds of a beam's heating and cooling.
    constexpr int warmUp = 187;
    constexpr int timed = 8 * warmUp;
    Section section = plainWith(Behaviour::Patrol, {1.7F});
    section.enemies.front().design.armCount = 0;
    section.enemies.front().design.physique = {};
    Simulation simulation({.invulnerable = true, .build = build}, section);
    auto& state = const_cast<State&>(simulation.state());
    Robot& target = *state.enemies.find({0, 1});
    const Robot& robot = state.player.robot;
    const bool shreds = makes(build, Combo::Shredder) && used[build.arms[0].base == Base::Saw ? 0 : 1];
    float dealt = 0;
    for (int tick = 0; tick < warmUp + timed; ++tick) {
        target.runner = {.position = {1.7F, 0.05F}, .stunTicks = 10};
        target.health = 10'000;
        Command command{.aim = {127, 0}};
        for (const int arm : {0, 1}) {
            const Base base = build.arms[arm].base;
            // A shield strikes as it is raised, and a piston or a magnet as it is let go.
            const bool due = tick % robot.weapon(arm).reloadTicks == 0;
            const bool pressed = isGun(base) || base == Base::Saw || due == (base == Base::Shield);
            command.arms[arm] = shreds || (used[arm] && pressed);
        }
        simulation.tick(command);
        dealt += tick < warmUp ? 0 : 10'000 - target.health;
    }
    return dealt / kiln::toSeconds(timed);
}

Figure figureOf(const Comparison& comparison, std::string_view name) {
    const auto found = std::ranges::find(comparison.figures(), name, &Figure::name);
    return found == comparison.figures().end() ? Figure{} : *found;
}

void expectTrueCard(const Build& worn, const Part& offered, int arm) {
    const Comparison comparison({.build = worn}, offered, arm, builtInTuning());
    const Build& build = comparison.swapped();
    SCOPED_TRACE(kiln::concat(nameOf(build.legs.base), " ", nameOf(build.arms[0].base), " ",
                              nameOf(build.arms[1].base), " ", nameOf(build.battery.base), ", arm ", arm));
    const float both = damageDealtPerSecond(build, {true, true});
    EXPECT_NEAR(figureOf(comparison, "figure.both_arms").offered, both, 0.04F * both);
    if (familyOf(offered.base) == Family::Arm) {
        const float own = damageDealtPerSecond(build, {arm == 0, arm == 1});
        EXPECT_NEAR(figureOf(comparison, "figure.damage").offered, own, 0.04F * own);
    }
}

TEST(Comparison, ShowsTheDamageThatEachArmDealsWithEachBattery) {
    kiln::Random random(1);
    const auto roll = [&random](Base base) { return rollPart(random, base, rollRarity(random, 12)); };
    for (const Base arm : allArms) {
        for (const Base battery : {Base::Tank, Base::Overclock, Base::Shock}) {
            Build build;
            build.arms.fill(roll(random.pick(allArms)));
            build.battery = roll(battery);
            const int side = random.below(2);
            expectTrueCard(build, roll(arm), side);
        }
    }
}

TEST(Comparison, ShowsWhatLegsABatteryOrTheOtherArmAddThroughACombo) {
    expectTrueCard({}, {Base::Spider}, 0);
    expectTrueCard({}, {Base::Magnet}, 0);
    expectTrueCard(wearing(Base::Magnet), {Base::Saw}, 1);
    expectTrueCard(wearing(Base::Scatter), {Base::Overclock}, 0);
    expectTrueCard(wearing(Base::Lobber), {Base::Light}, 0);
}

TEST(Comparison, PutsAGrenadierAboveABeamThatOverheats) {
    const Simulation simulation({.seed = 89367});
    const Design& design = simulation.state().player.robot.design;
    const Part offered{.base = Base::Beam, .rarity = Rarity::Fine, .power = 0.35F, .speed = 0.35F};
    ASSERT_EQ(design.build.arms[1].base, Base::Lobber);
    const Figure damage = figureOf({design, offered, 1, builtInTuning()}, "figure.damage");
    EXPECT_EQ(damage.worn, 134);
    EXPECT_LT(damage.offered, 100);
}

TEST(Loot, SwappingToASmallerBatteryAndBackLosesNoCell) {
    Section section = plain();
    section.loot.push_back({Part{Base::Shock}, {0, 0}});
    Sandbox box(section);
    std::vector<int> healths = {box.player().health()};
    for (int swap = 0; swap < 4; ++swap) {
        box.run(1, {.swap = true});
        box.run(1);
        healths.push_back(box.player().health());
    }
    EXPECT_THAT(healths, testing::ElementsAre(7, 5, 7, 5, 7));
}

} // namespace
} // namespace robodash::test
