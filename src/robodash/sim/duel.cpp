// How a duel begins and ends.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

// In the order of Zone.
constexpr auto guardians = [] {
    using enum Attack;
    // clang-format off
    return std::to_array<Guardian>({
        {{4.2F, 2.6F}, 0, 3800,
         {{{Charge, Volley, Charge, Volley}, {Leap, Volley, Charge, Volley}, {Charge, Rain, Leap, Volley}}}},
        {{2.4F, 4.2F}, 0, 5600,
         {{{Sweep, Leap, Sweep, Volley}, {Charge, Sweep, Summon, Leap}, {Leap, Sweep, Charge, Rain}}}},
        {{3, 3}, 3.5F, 7000,
         {{{Ring, Charge, Ring, Ray}, {Ray, Charge, Ring, Volley}, {Ring, Ray, Charge, Leap}}}},
        {{3, 4}, 0, 8400,
         {{{Bombs, Leap, Summon, Volley}, {Leap, Bombs, Charge, Summon}, {Bombs, Rain, Leap, Ring}}}},
        {{6.4F, 3.4F}, 4.5F, 11000,
         {{{Summon, Ray, Leap, Rain}, {Ring, Leap, Bombs, Ray}, {Ray, Charge, Rain, Ring}}}},
    });
    // clang-format on
}();

constexpr glm::vec2 gateSize{0.8F, 30};
// It drops in from above the view.
constexpr float entranceHeight = 15;
constexpr int pointsPerGuardian = 500;

void beginDuel(const Tick& tick, const Span& floor) {
    const Section& section = tick.stage.section;
    const Guardian& kind = guardianOf(section.zone());
    const glm::vec2 feet = floor.at(0.78F) + glm::vec2(0, kind.hover);
    Robot guardian({.behaviour = Behaviour::Guard, .guardian = section.zone(), .armCount = 0},
                   feet + glm::vec2(0, entranceHeight), tick.tuning);
    // Each lap begins where the last one's guardians left off.
    guardian.health = guardian.fullHealth =
        kind.health + guardians.back().health * static_cast<float>(lapOf(section.number));
    guardian.aim = {-1, 0};

    // Nothing that followed the player takes part.
    tick.state.enemies.forEach([&](kiln::Handle handle, const Robot& enemy) {
        if (tick.state.playArea().contains(enemy.center())) {
            tick.emit({.kind = Event::Kind::Killed, .position = enemy.center(), .size = enemy.gait.size});
        }
        tick.state.enemies.remove(handle);
    });
    Duel& duel = tick.state.duel;
    duel = {.progress = Duel::Progress::Fighting,
            .guardian = tick.state.enemies.add(guardian).value_or(kiln::Handle{}),
            .actTicks = toTicks(2.2F),
            .path = {guardian.runner.position, feet, 3, toTicks(0.8F)}};
    for (const int side : {0, 1}) {
        const glm::vec2 foot = floor.at(static_cast<float>(side));
        const glm::vec2 center = foot + gateSize / 2.0F * glm::vec2(2 * side - 1, 1);
        // With a tag it counts as a prop, which no spider climbs.
        duel.gates[side] =
            tick.stage.world
                .add({.kind = physics::BodyKind::Static, .pose = {center}, .layers = layer::ground, .tag = 1},
                     std::array{physics::Convex::box(gateSize)})
                .value_or(physics::BodyId{});
    }
    tick.emit({Event::Kind::Challenged, floor.at(0.5F)});
}

} // namespace

const Guardian& guardianOf(Zone zone) {
    return guardians[indexOf(zone)];
}

void watchLair(const Tick& tick) {
    constexpr float threshold = 3;
    const std::optional<Lair>& lair = tick.stage.section.lair;
    if (lair && tick.state.duel.progress == Duel::Progress::Ahead &&
        tick.state.player.robot.runner.position.x > lair->floor.left.x + threshold) {
        beginDuel(tick, lair->floor);
    }
    if (Duel& duel = tick.state.duel; duel.wreckTicksLeft > 0 && --duel.wreckTicksLeft == 0) {
        for (const physics::BodyId gate : duel.gates) {
            tick.stage.world.remove(gate);
        }
    }
}

void winDuel(const Tick& tick, const Robot& guardian) {
    State& state = tick.state;
    state.duel.progress = Duel::Progress::Won;
    state.duel.wreckTicksLeft = Duel::wreckTicks;
    state.enemies.forEach([](kiln::Handle, Robot& minion) { minion.health = 0; });
    state.shots.clear();
    state.tally.guardians += 1;
    state.tally.killPoints += pointsPerGuardian * state.tally.guardians;

    const int section = tick.stage.section.number;
    const Base base = rollBase(state.random, Family::Arm);
    const Rarity rarity = std::max(Rarity::Rare, rollRarity(state.random, section));
    // On the floor, and apart, wherever it fell.
    const Span floor = tick.stage.section.lair.value_or(Lair{}).floor;
    state.loot.add({rollPart(state.random, base, rarity), floor.at(0.68F)});
    state.loot.add({std::nullopt, floor.at(0.92F)});
    spillScrap(tick, guardian.center(), 24);
    tick.emit({.kind = Event::Kind::Vanquished, .position = guardian.center(), .size = guardian.gait.size});
}

} // namespace robodash
