#include "robodash/run/progress/saved_run.h"

#include "engine/core/fields.h"

#include <cstdio>

namespace robodash {
namespace {

constexpr auto slotNames = std::to_array<std::string_view>({"left", "right", "legs", "battery"});

/// Calls `visit(name, number, lowest, highest)` for each whole number. The limits leave room to play on.
void forEachNumber(auto& run, auto visit) {
    constexpr int plenty = 50'000'000;
    auto& at = run.checkpoint;
    visit("game-speed", run.assists.gameSpeed, Assists::slowest, 100);
    visit("storm-speed", run.assists.stormSpeed, Assists::slowest, 100);
    visit("assist-cells", run.assists.extraCells, 0, Assists::mostCells);
    visit("section", at.section, 1, 100'000);
    visit("x", at.origin.x, 0, plenty);
    visit("y", at.origin.y, -plenty, plenty);
    visit("tick", at.tick, 0, 10 * plenty);
    visit("extra-cells", at.extraCells, -20, 20);
    visit("wounds", at.wounds, 0, 100);
    visit("repair-metres", at.repairMetres, 0, plenty);
    visit("leech-kills", at.leechKills, 0, plenty);
    visit("distance", at.tally.distance, 0, plenty);
    visit("scrap", at.tally.scrapHeld, 0, plenty);
    visit("scrap-found", at.tally.scrapFound, 0, plenty);
    visit("kills", at.tally.kills, 0, plenty);
    visit("guardians", at.tally.guardians, 0, 100'000);
    visit("kill-points", at.tally.killPoints, 0, 10 * plenty);
    visit("chain", at.tally.chain, 0, 1'000'000);
    visit("chain-ticks", at.tally.chainTicks, 0, plenty);
    visit("longest-chain", at.tally.longestChain, 0, 1'000'000);
    visit("upgrades", at.purchases.upgrades, 0, 1'000'000);
    visit("cells-bought", at.purchases.cells, 0, 1000);
}

// Nine digits bring back the very same float.
std::string formatRoll(float roll) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.9g", static_cast<double>(roll));
    return digits.data();
}

// Such as bolt/1/0.25/0.5/3/42/pierce.
std::string formatPart(const Part& part) {
    std::string text =
        kiln::concat(nameOf(part.base), "/", static_cast<int>(part.rarity), "/", formatRoll(part.power), "/",
                     formatRoll(part.speed), "/", part.epithet, "/", part.model);
    for (std::size_t modifier = 0; modifier < modifierNames.size(); ++modifier) {
        if (part.modifiers.has(static_cast<Modifier>(modifier))) {
            text += kiln::concat("/", modifierNames[modifier]);
        }
    }
    return text;
}

kiln::Result<Part> parsePart(std::string_view text, Family family) {
    std::optional<kiln::Error> fault;
    const auto read = [&](auto parse, auto... limits) {
        const auto value = parse(kiln::takeUntil(text, "/"), limits...);
        fault = fault || value ? fault : value.error();
        return value ? *value : 0;
    };
    Part part;
    part.base = static_cast<Base>(read(kiln::parseChoice, std::span(baseNames)));
    part.rarity = static_cast<Rarity>(read(kiln::parseInteger, 0, static_cast<int>(Rarity::Prime)));
    part.power = read(kiln::parseNumber, 0.0F, 1.001F);
    part.speed = read(kiln::parseNumber, 0.0F, 1.001F);
    part.epithet = static_cast<int>(read(kiln::parseInteger, 0, Part::epithetsPerRarity - 1));
    part.model = static_cast<int>(read(kiln::parseInteger, 0, 999));
    while (!text.empty() && !fault) {
        part.modifiers.add(static_cast<Modifier>(read(kiln::parseChoice, std::span(modifierNames))));
    }
    if (!fault && familyOf(part.base) != family) {
        fault = kiln::Error{kiln::concat("'", nameOf(part.base), "' cannot be worn there")};
    }
    return fault ? kiln::Result<Part>(*fault) : part;
}

} // namespace

kiln::Result<SavedRun> SavedRun::parse(std::string_view text) {
    constexpr std::size_t longest = 4000;
    if (text.size() > longest) {
        return kiln::Error{kiln::concat("a saved run is over the limit of ", longest, " bytes")};
    }
    kiln::Fields fields(text);
    SavedRun run;
    const kiln::Result<std::int64_t> seed = kiln::parseInteger(fields.word("seed"), 0, UINT32_MAX);
    run.track.twist = static_cast<Twist>(fields.choice("rule", twistNames));
    run.starter = static_cast<Starter>(fields.choice("robot", starterNames));
    run.daily = fields.flag("daily");
    forEachNumber(run, [&fields](std::string_view name, int& number, int lowest, int highest) {
        number = fields.integer(name, lowest, highest);
    });
    std::array<std::string_view, slotCount> parts;
    std::ranges::transform(slotNames, parts.begin(), [&](auto name) { return fields.word(name); });
    if (const kiln::Result<> whole = fields.finish(); !whole || !seed) {
        return whole ? seed.error() : whole.error();
    }
    run.track.seed = static_cast<std::uint32_t>(*seed);
    for (int slot = 0; slot < slotCount; ++slot) {
        Part& worn = run.checkpoint.build.at(static_cast<Slot>(slot));
        const kiln::Result<Part> part = parsePart(parts[slot], familyOf(worn.base));
        if (!part) {
            return kiln::Error{kiln::concat(slotNames[slot], ": ", part.error().message)};
        }
        worn = *part;
    }
    return run;
}

std::string SavedRun::format() const {
    std::string text = kiln::concat("seed ", track.seed, "  rule ", nameOf(track.twist), "  robot ",
                                    nameOf(starter), daily ? "  daily" : "");
    forEachNumber(*this, [&text](std::string_view name, int number, int lowest, int highest) {
        text += kiln::concat("  ", name, " ", std::clamp(number, lowest, highest));
    });
    for (int slot = 0; slot < slotCount; ++slot) {
        text += kiln::concat("  ", slotNames[slot], " ",
                             formatPart(checkpoint.build.at(static_cast<Slot>(slot))));
    }
    return text;
}

RunRules SavedRun::rules(const Tuning& tuning) const {
    return {
        .seed = track.seed, .tuning = tuning, .starter = starter, .twist = track.twist, .assists = assists};
}

} // namespace robodash
