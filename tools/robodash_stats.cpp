// RoboDash's long checks: autopilot statistics, the solver over many sections, and the soak.

#include "engine/core/fixed_step.h"
#include "engine/platform/host.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/pilot/solver.h"
#include "robodash/pilot/statistics.h"

#include <chrono>
#include <cstdio>
#include <map>
#include <numeric>

namespace {

using namespace robodash;

int percentile(std::vector<int> values, int percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

using Outcomes = std::vector<Outcome>;

/// Prints whether it holds.
bool judge(const char* claim, bool holds) {
    std::printf("%s: %s\n", claim, holds ? "yes" : "NO");
    return holds;
}

template <class Measure>
std::vector<int> measured(const Outcomes& outcomes, Measure measure) {
    std::vector<int> values(outcomes.size());
    std::ranges::transform(outcomes, values.begin(), measure);
    return values;
}

bool printSpread(const Outcomes& outcomes) {
    const auto metres = measured(outcomes, [](const Outcome& run) { return run.tally.distance; });
    const auto seconds =
        measured(outcomes, [](const Outcome& run) { return run.ticks / kiln::ticksPerSecond; });
    const auto stalls =
        measured(outcomes, [](const Outcome& run) { return run.longestStall / kiln::ticksPerSecond; });
    std::printf("| Over %4zu runs    | Least |   10%% | Median |   90%% |  Most |\n", outcomes.size());
    for (const auto& [label, values] :
         {std::pair{"Metres", metres}, {"Seconds", seconds}, {"Longest stall, s", stalls}}) {
        std::printf("| %-17s | %5d | %5d | %6d | %5d | %5d |\n", label, percentile(values, 0),
                    percentile(values, 10), percentile(values, 50), percentile(values, 90),
                    percentile(values, 100));
    }
    const bool safeStart = judge("Every run lasts 20 s", percentile(seconds, 0) >= 20);
    return judge("None stalls for 30 s", percentile(stalls, 100) < 30) && safeStart;
}

bool printZones(const Outcomes& outcomes) {
    std::printf("\n| Zone | Runs that enter | Of those, die there | Hits a minute | Median duel, s |\n");
    std::array<double, zoneCount + 1> rates{};
    for (std::size_t zone = 0; zone < rates.size(); ++zone) {
        Outcome::Stay sum;
        std::vector<int> duels;
        int entered = 0;
        int died = 0;
        for (const Outcome& run : outcomes) {
            if (zone < run.stays.size()) {
                entered += 1;
                died += zone + 1 == run.stays.size() && run.killedBy ? 1 : 0;
                sum.ticks += run.stays[zone].ticks;
                sum.hits += run.stays[zone].hits;
            }
            if (zone + 1 < run.stays.size()) {
                duels.push_back(run.stays[zone].duelTicks / kiln::ticksPerSecond);
            }
        }
        rates[zone] = 60.0 * kiln::ticksPerSecond * sum.hits / std::max(sum.ticks, 1);
        std::printf("| %4zu | %15d | %18.0f%% | %13.2f | %14d |\n", zone + 1, entered,
                    100.0 * died / std::max(entered, 1), rates[zone],
                    duels.empty() ? 0 : percentile(duels, 50));
    }
    // The last row is the first zone again.
    return judge("Hits a minute rise zone by zone, and lap by lap",
                 std::ranges::is_sorted(std::span(rates).first(zoneCount)) && rates.back() > rates.front());
}

bool printCauses(const Outcomes& outcomes) {
    std::map<std::string, int> causes;
    int deaths = 0;
    for (const Outcome& run : outcomes) {
        if (run.killedBy) {
            causes[std::string(causeNames[static_cast<int>(*run.killedBy)])] += 1;
            deaths += 1;
        }
    }
    std::printf("\nOf %d deaths:", deaths);
    double most = 0;
    for (const auto& [cause, count] : causes) {
        std::printf(" %s %.0f%%", cause.c_str(), 100.0 * count / deaths);
        most = std::max(most, 100.0 * count / deaths);
    }
    return judge("\nNo cause makes over 35%", most <= 35);
}

bool printParts(const Outcomes& outcomes) {
    std::map<std::string, std::vector<int>> byPart;
    for (const Outcome& run : outcomes) {
        const Build& build = run.startingBuild;
        for (const Part& part : {build.legs, build.arms[0], build.arms[1], build.battery}) {
            byPart[std::string(nameOf(part.base))].push_back(run.tally.distance);
        }
    }
    std::printf("\nMedian metres by starting part:");
    int most = 0;
    for (const auto& [part, values] : byPart) {
        std::printf(" %s %d", part.c_str(), percentile(values, 50));
        most = std::max(most, percentile(values, 50));
    }
    const auto metres = measured(outcomes, [](const Outcome& run) { return run.tally.distance; });
    return judge("\nNo part doubles the median", most <= 2 * percentile(metres, 50));
}

bool printRuns(std::uint32_t seed, int runs) {
    Outcomes outcomes(runs);
    std::ranges::generate(outcomes, [&seed] { return playRun({.seed = seed++}, kiln::toTicks(30 * 60)); });
    const std::array verdicts = {printSpread(outcomes), printZones(outcomes), printCauses(outcomes),
                                 printParts(outcomes)};
    return std::ranges::count(verdicts, false) == 0;
}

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

/// An invulnerable run with a build that never changes.
struct Traveller {
    Traveller(std::uint32_t seed, int firstSection)
        : simulation({.seed = seed, .firstSection = firstSection, .invulnerable = true, .build = Build{}}) {}

    int section() const { return simulation.stage().section.number; }

    /// Times the simulation's part, and not the autopilot's.
    void tick() {
        const Command command = pilot.command(simulation);
        const auto start = std::chrono::steady_clock::now();
        simulation.tick(command);
        microseconds +=
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
        ticks += 1;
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

// Sections differ too much to compare one with another. So the long run is measured against one that
// reaches the very same sections after only 2 km.
bool soak(const kiln::Host& host, std::uint32_t seed, int kilometres) {
    constexpr int timedSections = 20;
    const auto lengthOf = [seed](int number) { return generateSection(seed, number).exit.x; };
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

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    int runs = 300;
    std::optional<int> sections;
    std::optional<int> kilometres;
    std::uint32_t seed = 1;
    bool help = false;
    kiln::Flags flags;
    flags.addSwitch("help", "Show this list", help);
    flags.addInteger<int>("runs", "Autopilot runs to report on (default: 300)", 1, 100'000, runs);
    flags.addInteger<int>("solve", "Instead, cross N sections with every legs and battery", 1, 1'000'000,
                          sections);
    flags.addInteger<int>("soak", "Instead, run N km and compare the end with 2 km", 2, 10'000, kilometres);
    flags.addInteger<std::uint32_t>("seed", "The first seed (default: 1)", 0, UINT32_MAX, seed);
    if (const kiln::Result<> read = host->readOptions(flags); !read) {
        host->showFailure(read.error().message);
        return 2;
    }
    if (help) {
        host->showText(flags.help());
        return 0;
    }
    const bool passed = sections     ? solveSections(seed, *sections)
                        : kilometres ? soak(*host, seed, *kilometres)
                                     : printRuns(seed, runs);
    return passed ? 0 : 1;
}
