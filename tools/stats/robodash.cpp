#include "robodash.h"

#include "command_line.h"

int main(int argumentCount, char** arguments) {
    using namespace robodash;
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    int runs = 100;
    bool playersOnly = false;
    std::optional<int> sections;
    std::optional<int> kilometres;
    std::uint32_t seed = 1;
    kiln::Flags flags;
    flags.addInteger<int>("runs", "Runs of each player to report on (default: 100)", 1, 100'000, runs);
    flags.addSwitch("novices", "Only the novices and the blind players, without the autopilot", playersOnly);
    flags.addInteger<int>("solve", "Instead, cross N sections by both exits, with every legs and battery", 1,
                          1'000'000, sections);
    flags.addInteger<int>("soak", "Instead, run N km and compare the end with 2 km", 2, 10'000, kilometres);
    flags.addInteger<std::uint32_t>("seed", "The first seed (default: 1)", 0, UINT32_MAX, seed);
    if (const std::optional<int> exitCode = readCommandLine(*host, flags)) {
        return *exitCode;
    }
    if (sections || kilometres) {
        return (sections ? solveSections(seed, *sections) : soak(*host, seed, *kilometres)) ? 0 : 1;
    }
    const bool fair = printPlayers(seed, runs);
    return (playersOnly || printRuns(seed, runs)) && fair ? 0 : 1;
}
