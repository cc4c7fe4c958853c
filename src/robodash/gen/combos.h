#pragma once

#include "robodash/gen/part.h"

#include <algorithm>

namespace robodash {

/// Two parts that do something more when the player wears both.
enum class Combo : std::uint8_t { Meteor, Shredder, Ram, Kite, Tesla, Furnace, Grenadier, Turret };

inline constexpr auto comboNames = std::to_array<std::string_view>(
    {"meteor", "shredder", "ram", "kite", "tesla", "furnace", "grenadier", "turret"});
inline constexpr int comboCount = comboNames.size();

constexpr std::array<Base, 2> partsOf(Combo combo) {
    using enum Base;
    constexpr std::array<std::array<Base, 2>, comboCount> pairs = {{{Spring, Heavy},
                                                                    {Magnet, Saw},
                                                                    {Wheel, Shield},
                                                                    {Jet, Light},
                                                                    {Beam, Shock},
                                                                    {Scatter, Overclock},
                                                                    {Lobber, Tank},
                                                                    {Spider, Bolt}}};
    return pairs[static_cast<int>(combo)];
}

constexpr bool makes(const Build& build, Combo combo) {
    const auto wears = [&build](Base base) {
        return build.legs.base == base || build.arms[0].base == base || build.arms[1].base == base ||
               build.battery.base == base;
    };
    return wears(partsOf(combo)[0]) && wears(partsOf(combo)[1]);
}

/// Calls `visit(combo)` for each that the build makes.
template <class Visitor>
void forEachCombo(const Build& build, Visitor visit) {
    for (int index = 0; index < comboCount; ++index) {
        if (const auto combo = static_cast<Combo>(index); makes(build, combo)) {
            visit(combo);
        }
    }
}

/// The kind of part that completes a combo for this build. If none does, it is a part of one that the build
/// has.
inline Base partToCombine(const Build& build) {
    Base best = Base::Bolt;
    int most = 0;
    for (int index = 0; index < comboCount; ++index) {
        for (const Base base : partsOf(static_cast<Combo>(index))) {
            // The player chooses which arm to give up, so it must do with either.
            int fewest = 4 * comboCount;
            for (const int arm : {0, 1}) {
                Build changed = build;
                changed.slot(familyOf(base), arm).base = base;
                int worth = 0;
                forEachCombo(changed, [&](Combo combo) {
                    worth += !makes(build, combo) ? 4 : std::ranges::count(partsOf(combo), base) > 0 ? 2 : 1;
                });
                fewest = std::min(fewest, worth);
            }
            if (fewest > most) {
                best = base;
                most = fewest;
            }
        }
    }
    return best;
}

} // namespace robodash
