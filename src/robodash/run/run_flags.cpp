#include "robodash/run/run_flags.h"

namespace robodash {

void RunFlags::addTo(kiln::Flags& flags) {
    constexpr int lastZone = 1000;
    flags.addSwitch("autopilot", "The game plays itself; sets no record", autopilot);
    flags.addInteger<int>("zone", "Start in this zone, counting from 1; sets no record", 1, lastZone, zone);
    flags.addInteger<int>("section", "Start in this section, four to a zone; sets no record", 1,
                          lastZone * sectionsPerZone, section);
    flags.addSwitch("invulnerable", "Nothing costs health; sets no record", invulnerable);
    flags.addChoice<Twist>("rule", "Play under this daily rule; sets no record", twistNames, twist);
    flags.addChoice<Starter>("robot", "Start as this robot; sets no record", starterNames, starter);
}

kiln::Result<> RunFlags::settle(const kiln::Options& options) {
    constexpr int benchZone = 5;
    if (zone && section) {
        return kiln::Error{"--zone and --section both say where to start; give one of them"};
    }
    if (options.bench) {
        autopilot = true;
        invulnerable = true;
        zone = zone.value_or(benchZone);
    }
    if (options.headless && !options.ticks && (invulnerable || !autopilot)) {
        return kiln::Error{invulnerable
                               ? "an invulnerable robot never dies, so --headless needs --ticks to end"
                               : "nobody can steer a headless run, so it needs --autopilot or --ticks"};
    }
    return {};
}

RunRules RunFlags::applyTo(RunRules rules) const {
    rules.firstSection = section.value_or((zone.value_or(1) - 1) * sectionsPerZone + 1);
    rules.invulnerable = invulnerable;
    rules.twist = twist.value_or(rules.twist);
    rules.starter = starter.value_or(rules.starter);
    return rules;
}

} // namespace robodash
