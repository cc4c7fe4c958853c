#include "robodash.h"
#include "robodash/pilot/solver.h"

#include <cstdio>
#include <numeric>

namespace robodash {

// Each seed gives the sections of a lap, and one of each zone from laps up to 300 km out.
bool solveSections(std::uint32_t firstSeed, int count) {
    constexpr std::array numbers = [] {
        std::array<int, sectionsPerLap + zoneCount> all = {21, 46, 211, 515, 999};
        std::iota(all.begin() + zoneCount, all.end(), 1);
        return all;
    }();
    const Tuning tuning = builtInTuning();
    int impossible = 0;
    for (int index = 0; index < count; ++index) {
        const auto seed = static_cast<std::uint32_t>(firstSeed + index / numbers.size());
        const int number = numbers[index % numbers.size()];
        const std::vector<Failure> failures = findFailures(Stage(generateSection(seed, number)), tuning);
        for (const Failure& failure : failures) {
            const std::string line =
                kiln::concat("Seed ", seed, ", section ", number, ": ", nameOf(failure.build.legs.base),
                             " with ", nameOf(failure.build.battery.base), " stops at ", failure.position.x,
                             ", ", failure.position.y);
            std::puts(line.c_str());
        }
        impossible += failures.empty() ? 0 : 1;
    }
    std::printf("%d sections, each with %zu legs and %zu batteries: %d impossible\n", count, allLegs.size(),
                allBatteries.size(), impossible);
    return impossible == 0;
}

} // namespace robodash
