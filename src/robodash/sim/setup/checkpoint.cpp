#include "robodash/sim/setup/checkpoint.h"

#include "engine/core/hash.h"

namespace robodash {
namespace {

constexpr int cellsLostToGlass = 2;

// One part after another makes way for a surprise. The left arm stays a gun.
void drawLots(Build& build, std::uint32_t seed, int section) {
    kiln::Random random(kiln::Hasher().add(section, seed).value());
    const auto slot = static_cast<Slot>(section % slotCount);
    Part& part = build.at(slot);
    const Base before = part.base;
    Base base = before;
    while (base == before) {
        base = slot == Slot::LeftArm ? random.pick(guns) : rollBase(random, familyOf(before));
    }
    const Rarity rarity = std::max({Rarity::Fine, part.rarity, rollRarity(random, section)});
    part = rollPart(random, base, rarity);
}

} // namespace

Checkpoint firstCheckpoint(const RunRules& rules) {
    const Loadout loadout = loadoutOf(rules.starter, rules.seed);
    Checkpoint first{.section = rules.firstSection,
                     .build = rules.build.value_or(loadout.build),
                     .extraCells = loadout.extraCells + rules.assists.extraCells,
                     .tally = {.scrapHeld = loadout.scrap}};
    if (rules.twist == Twist::Glass) {
        first.extraCells -= cellsLostToGlass;
    } else if (rules.twist == Twist::Gilded) {
        kiln::Random random(rules.seed);
        for (int slot = 0; slot < slotCount; ++slot) {
            Part& part = first.build.at(static_cast<Slot>(slot));
            part = rollPart(random, part.base, Rarity::Prime);
        }
    }
    return first;
}

Checkpoint checkpointAfter(const Section& section, const State& state, const RunRules& rules) {
    const Player& player = state.player;
    Checkpoint next{.section = section.number + 1,
                    .origin = state.origin + section.exit,
                    .tick = state.tick,
                    .build = player.robot.design.build,
                    .extraCells = player.extraCells,
                    .wounds = player.wounds,
                    .repairMetres = player.repairMetres,
                    .leechKills = player.leechKills,
                    .tally = state.tally,
                    .purchases = state.purchases};
    if (rules.twist == Twist::Lucky) {
        drawLots(next.build, rules.seed, next.section);
    }
    return next;
}

} // namespace robodash
