// What skill is worth: the novices and the blind players, each against itself with one thing taken away.

#include "robodash_outcomes.h"

#include <cstdio>
#include <numeric>

namespace robodash {
namespace {

struct Summary {
    int metres = 0;
    /// In percent of the runs.
    int pastFirstSection = 0;
    int atGuardian = 0;
    int endedByStorm = 0;
    /// In percent of the travel.
    int stormOnScreen = 0;
    /// In seconds: the latest that the storm first came on screen.
    int stormSeen = 0;
};

Summary printRow(const char* label, Style style, std::uint32_t seed, int runs) {
    const Outcomes outcomes = playRuns(seed, runs, style);
    const auto percentWith = [&](auto holds) {
        return 100 * static_cast<int>(std::ranges::count_if(outcomes, holds)) / runs;
    };
    const auto sum = [&](int Outcome::*member) {
        const std::vector<int> values = measured(outcomes, member);
        return std::accumulate(values.begin(), values.end(), 0.0);
    };
    const auto seen =
        measured(outcomes, [](const Outcome& run) { return run.stormSeen.value_or(run.ticks); });
    const Summary summary{
        .metres = percentile(measured(outcomes, [](const Outcome& run) { return run.tally.distance; }), 50),
        .pastFirstSection = percentWith([](const Outcome& run) { return run.section > 1; }),
        .atGuardian = percentWith([](const Outcome& run) { return run.duels > 0; }),
        .endedByStorm = percentWith([](const Outcome& run) { return run.killedBy == Cause::Storm; }),
        .stormOnScreen = static_cast<int>(100 * sum(&Outcome::stormTicks) / sum(&Outcome::travelTicks)),
        .stormSeen = percentile(seen, 100) / kiln::ticksPerSecond};
    std::printf("| %-22s | %8d | %13d%% | %12d%% | %14d%% | %13d%% |\n", label, summary.metres,
                summary.pastFirstSection, summary.atGuardian, summary.stormOnScreen, summary.endedByStorm);
    return summary;
}

} // namespace

bool printPlayers(std::uint32_t seed, int runs) {
    std::printf("| Over %4d runs         | Median m | Past section 1 | At a guardian | Storm on screen | "
                "Ended by storm |\n",
                runs);
    const Summary novice = printRow("Novice", Style::Novice, seed, runs);
    const Summary dashless = printRow("Novice, never dashing", Style::NoviceWithoutDash, seed, runs);
    const Summary blind = printRow("Blind", Style::Blind, seed, runs);
    const Summary unarmed = printRow("Blind, never firing", Style::BlindWithoutArms, seed, runs);
    const std::array verdicts = {
        judge("Dashing takes the novice 1.5 times as far", 2 * novice.metres >= 3 * dashless.metres),
        judge("Firing takes the blind player 1.5 times as far", 2 * blind.metres >= 3 * unarmed.metres),
        judge("The novice always sees the storm within 30 s", novice.stormSeen < 30),
        judge("It is on screen for 25 to 40% of its travel",
              novice.stormOnScreen >= 25 && novice.stormOnScreen <= 40),
        judge("It ends 10 to 25% of its runs", novice.endedByStorm >= 10 && novice.endedByStorm <= 25),
        judge("The novice passes section 1 in 9 runs of 10", novice.pastFirstSection >= 90),
        judge("It reaches a guardian in half", novice.atGuardian >= 50)};
    std::puts("");
    return std::ranges::count(verdicts, false) == 0;
}

} // namespace robodash
