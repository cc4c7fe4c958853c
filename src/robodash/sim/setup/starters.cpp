#include "robodash/sim/setup/starters.h"

namespace robodash {
namespace {

Part stockPart(Base base, std::optional<Modifier> modifier = {}) {
    constexpr float middling = 0.2F;
    Part part{.base = base, .power = middling, .speed = middling, .epithet = 2};
    if (modifier) {
        part.rarity = Rarity::Fine;
        part.modifiers.add(*modifier);
    }
    return part;
}

} // namespace

Loadout loadoutOf(Starter starter, std::uint32_t seed) {
    using enum Base;
    using enum Modifier;
    switch (starter) {
    case Starter::Stray:
        break;
    case Starter::Pogo:
        return {{stockPart(Spring, Hobnails), {stockPart(Scatter), stockPart(Piston)}, stockPart(Heavy)}};
    case Starter::Dozer:
        return {{stockPart(Wheel), {stockPart(Lobber), stockPart(Shield)}, stockPart(Tank)}};
    case Starter::Moth:
        return {{stockPart(Jet, AirJump), {stockPart(Beam), stockPart(Lobber)}, stockPart(Light)}, -1};
    case Starter::Sentry:
        return {{stockPart(Spider), {stockPart(Bolt, Bounce), stockPart(Bolt)}, stockPart(Repair)}, -1};
    case Starter::Magpie:
        return {{stockPart(Strider), {stockPart(Magnet), stockPart(Saw)}, stockPart(Tank, Attract)}, 0, 60};
    case Starter::Cinder:
        return {{stockPart(Wheel), {stockPart(Scatter), stockPart(Scatter)}, stockPart(Overclock, Volatile)},
                -1};
    case Starter::Sparky:
        return {{stockPart(Strider, TwinDash), {stockPart(Beam), stockPart(Saw)}, stockPart(Shock)}, -2};
    }
    kiln::Random random(seed);
    return {rollStartingBuild(random)};
}

} // namespace robodash
