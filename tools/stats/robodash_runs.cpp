#include "robodash_outcomes.h"

#include <cstdio>
#include <map>

namespace robodash {
namespace {

bool printSpread(const Outcomes& outcomes) {
    const auto metres = measured(outcomes, [](const Outcome& run) { return run.tally.distance; });
    const auto seconds =
        measured(outcomes, [](const Outcome& run) { return run.ticks / kiln::ticksPerSecond; });
    const auto stalls =
        measured(outcomes, [](const Outcome& run) { return run.longestStall / kiln::ticksPerSecond; });
    const auto lulls =
        measured(outcomes, [](const Outcome& run) { return run.longestLull * 1000 / kiln::ticksPerSecond; });
    const auto scrap = measured(outcomes, [](const Outcome& run) { return run.tally.scrapHeld; });
    std::printf("| Over %4zu runs    | Least |   10%% | Median |   90%% |  Most |\n", outcomes.size());
    for (const auto& [label, values] : {std::pair{"Metres", metres},
                                        {"Seconds", seconds},
                                        {"Longest stall, s", stalls},
                                        {"Longest lull, ms", lulls},
                                        {"Unspent scrap", scrap}}) {
        std::printf("| %-17s | %5d | %5d | %6d | %5d | %5d |\n", label, percentile(values, 0),
                    percentile(values, 10), percentile(values, 50), percentile(values, 90),
                    percentile(values, 100));
    }
    const bool safeStart = judge("Every run lasts 20 s", percentile(seconds, 0) >= 20);
    const bool busy = judge("No 4 s pass with nothing on screen", percentile(lulls, 100) < 4000);
    const bool spends = judge("The median run ends with under 200 scrap", percentile(scrap, 50) < 200);
    return judge("None stalls for 30 s", percentile(stalls, 100) < 30) && safeStart && spends && busy;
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

} // namespace

bool printRuns(std::uint32_t seed, int runs) {
    const Outcomes outcomes = playRuns(seed, runs, Style::Autopilot);
    const std::array verdicts = {printSpread(outcomes), printZones(outcomes), printCauses(outcomes),
                                 printParts(outcomes)};
    return std::ranges::count(verdicts, false) == 0;
}

} // namespace robodash
