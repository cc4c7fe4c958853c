#include "robodash.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/pilot/solver.h"
#include "robodash/pilot/statistics.h"

#include <chrono>
#include <cstdio>

namespace robodash {
namespace {

/// An invulnerable run with a build that never changes. Unhurt, it takes every high exit.
struct Traveller {
    Traveller(std::uint32_t seed, int firstSection)
        : simulation({.seed = seed, .firstSection = firstSection, .invulnerable = true, .build = Build{}}) {}

    int section() const { return simulation.stage().section.number; }

    /// Times the simulation's part, and not the autopilot's.
    void tick() {
        const Command command = pilot.command(simulation);
        const auto start = std::chrono::steady_clock::now();
        const int before = section();
        simulation.tick(command);
        microseconds +=
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
        ticks += 1;
        // A late guardian takes this build hours.
        const bool hit = simulation.stage().section.lair &&
                         std::ranges::count(simulation.events(), Event::Kind::Hit, &Event::kind) > 0;
        ticksStuck = section() != before || hit ? 0 : ticksStuck + 1;
        if (ticksStuck > kiln::toTicks(3600)) {
            const glm::vec2 place = simulation.state().player.robot.runner.position;
            std::printf("Stuck for an hour in section %d, at %.1f %.1f\n", before, place.x, place.y);
            std::exit(1);
        }
    }

    void travelTo(int number) {
        while (section() < number) {
            tick();
        }
        microseconds = 0;
        ticks = 0;
    }

    Simulation simulation;
    Autopilot pilot{false};
    double microseconds = 0;
    int ticks = 0;
    int ticksStuck = 0;
};

double heapKilobytes(const kiln::Host& host) {
    // The allocator keeps seven freed blocks of each small size, and counts them as in use. Filling that
    // cache makes it weigh the same every time.
    for (std::size_t bytes = 24; bytes <= 1032; bytes += 16) {
        const std::vector<std::string> blocks(16, std::string(bytes - 1, ' '));
    }
    return static_cast<double>(host.heapSize().used) / 1000;
}

bool printComparison(const char* label, double young, double old) {
    const double change = 100 * (old / young - 1);
    std::printf("| %-18s | %9.3f | %9.3f | %+5.1f%% |\n", label, young, old, change);
    return std::abs(change) <= 5;
}

} // namespace

// Sections differ too much to compare one with another. So the long run is measured against one that
// reaches the very same sections after only 2 km.
bool soak(const kiln::Host& host, std::uint32_t seed, int kilometres) {
    constexpr int timedSections = 20;
    const auto lengthOf = [seed](int number) {
        return generateSection(seed, number, number > 1 ? Lane::High : Lane::Low).exit.x;
    };
    int goal = 1;
    for (int metres = 0; metres < kilometres * 1000; ++goal) {
        metres += lengthOf(goal);
    }
    int lateStart = goal;
    for (int metres = 0; metres < 2000 && lateStart > 1;) {
        metres += lengthOf(--lateStart);
    }

    const auto arrive = [&](int firstSection, double& kilobytes) {
        const double before = heapKilobytes(host);
        auto traveller = std::make_unique<Traveller>(seed, firstSection);
        traveller->travelTo(goal);
        kilobytes = heapKilobytes(host) - before;
        return traveller;
    };
    std::array<double, 2> kilobytes{};
    const auto young = arrive(lateStart, kilobytes[0]);
    const auto old = arrive(1, kilobytes[1]);
    std::printf("| At section %-7d | %7d m | %7d m | Change |\n", goal,
                young->simulation.state().tally.distance, old->simulation.state().tally.distance);
    const std::array jumps = {measureJump(young->simulation), measureJump(old->simulation)};
    // Tick about, so that whatever else the machine does falls on both alike.
    while (std::min(young->section(), old->section()) < goal + timedSections) {
        for (Traveller* traveller : {young.get(), old.get()}) {
            if (traveller->section() < goal + timedSections) {
                traveller->tick();
            }
        }
    }
    const bool flat = printComparison("Heap, kB", kilobytes[0], kilobytes[1]);
    const bool steady =
        printComparison("Mean tick, us", young->microseconds / young->ticks, old->microseconds / old->ticks);
    return printComparison("Jump height, m", jumps[0], jumps[1]) && flat && steady;
}

} // namespace robodash
