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
    int lanes = 0;
    int setPieces = 0;
    for (int index = 0; index < count; ++index) {
        const auto seed = static_cast<std::uint32_t>(firstSeed + index / numbers.size());
        const int number = numbers[index % numbers.size()];
        bool possible = true;
        for (const Lane lane : {Lane::Low, Lane::High}) {
            const Stage stage(generateSection(seed, number, lane));
            if (lane == Lane::High && !stage.section.fork) {
                continue;
            }
            lanes += 1;
            setPieces += stage.section.setPiece ? 1 : 0;
            for (const Failure& failure : findFailures(stage, tuning)) {
                const std::string line = kiln::concat(
                    "Seed ", seed, ", section ", number, lane == Lane::High ? ", high" : ", low",
                    " exit: ", nameOf(failure.build.legs.base), " with ", nameOf(failure.build.battery.base),
                    " stops at ", failure.position.x, ", ", failure.position.y);
                std::puts(line.c_str());
                possible = false;
            }
        }
        impossible += possible ? 0 : 1;
    }
    std::printf("%d sections, by %d exits and through %d set pieces, each with %zu legs and %zu batteries: "
                "%d impossible\n",
                count, lanes, setPieces, allLegs.size(), allBatteries.size(), impossible);
    return impossible == 0;
}

} // namespace robodash
