// Lets bots and scripted players play many times and prints how it went, for tuning the rules, the bots,
// arenas and trials.

#include "lava.h"

#include "command_line.h"

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    enum class Part { Bots, Players, Trials };
    static constexpr std::array<std::string_view, 3> partNames = {"bots", "players", "trials"};
    std::optional<Part> only;
    int rounds = 200;
    int matches = 100;
    int attempts = 20;
    std::uint32_t seed = 1;
    kiln::Flags flags;
    flags.addChoice<Part>("only", "One part of the tables (default: all)", partNames, only);
    flags.addInteger<int>("matches", "Matches for each row of players (default: 100)", 1, 100'000, matches);
    flags.addInteger<int>("attempts", "At each trial, by each player (default: 20)", 1, 100'000, attempts);
    flags.addInteger<int>("rounds", "Rounds for each row of bots (default: 200)", 1, 100'000, rounds);
    flags.addInteger<std::uint32_t>("seed", "Seed of every row (default: 1)", 0, UINT32_MAX, seed);
    if (const std::optional<int> exitCode = readCommandLine(*host, flags)) {
        return *exitCode;
    }
    const kiln::Log log(
        [&host](kiln::LogLevel, std::string_view, std::string_view message) { host->showFailure(message); });
    kiln::AssetCache assets(host->assetFiles(), log);
    if (only.value_or(Part::Bots) == Part::Bots) {
        printBotTables(assets, seed, rounds);
    }
    if (only.value_or(Part::Players) == Part::Players) {
        printPlayerTable(assets, seed, matches);
    }
    if (only.value_or(Part::Trials) == Part::Trials) {
        printTrialTable(assets, seed, attempts);
    }
    return 0;
}
