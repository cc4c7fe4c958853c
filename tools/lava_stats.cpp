// Plays many rounds between bots and prints how they went, for tuning the rules, the bots and arenas.

#include "engine/platform/host.h"
#include "lava/bots/statistics.h"
#include "lava/content/content.h"

#include <cstdio>

namespace {

using lava::Skill;

void printRow(const std::string& label, const lava::MatchRules& rules, std::span<const Skill> skills,
              int rounds) {
    const lava::RoundStatistics played = lava::playBotRounds(rules, skills, rounds);
    const auto percent = [](int part, int whole) { return 100.0 * part / whole; };
    std::printf("| %-22s | %6.1f | %7.1f | %6.1f%% | %7.1f%% | %4.1f%% |", label.c_str(), played.median(),
                played.seconds.back(), percent(played.endedBeforeSuddenDeath, rounds),
                percent(played.unforcedFalls, played.deaths), percent(played.draws, rounds));
    for (std::size_t seat = 0; seat < skills.size(); ++seat) {
        std::printf(" %4.1f%%", percent(played.wins[seat], rounds));
    }
    std::printf(" |\n");
}

void printTable(const lava::MatchRules& rules, int rounds) {
    std::printf(
        "| Bots and arenas        | Median | Longest | Quick   | Unforced | Draws | Wins by seat |\n");
    for (const Skill skill : {Skill::Easy, Skill::Normal, Skill::Hard}) {
        printRow(kiln::concat("4 ", lava::skillNames[static_cast<int>(skill)], ", all"), rules,
                 std::vector(4, skill), rounds);
    }
    for (std::size_t arena = 0; arena < rules.arenas.size(); ++arena) {
        lava::MatchRules oneArena = rules;
        oneArena.arenas = {rules.arenas[arena]};
        printRow(kiln::concat("4 normal, ", lava::arenaNames[arena]), oneArena, std::vector(4, Skill::Normal),
                 rounds);
    }
    printRow("hard v easy, all", rules, std::array{Skill::Hard, Skill::Easy}, rounds);
    printRow("hard v normal, all", rules, std::array{Skill::Hard, Skill::Normal}, rounds);
    printRow("normal v easy, all", rules, std::array{Skill::Normal, Skill::Easy}, rounds);
}

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    int rounds = 200;
    std::uint32_t seed = 1;
    bool help = false;
    kiln::Flags flags;
    flags.addSwitch("help", "Show this list", help);
    flags.addInteger<int>("rounds", "Rounds for each row (default: 200)", 1, 100'000, rounds);
    flags.addInteger<std::uint32_t>("seed", "Seed of every row (default: 1)", 0, UINT32_MAX, seed);
    if (const kiln::Result<> read = host->readOptions(flags); !read) {
        host->showFailure(read.error().message);
        return 2;
    }
    if (help) {
        host->showText(flags.help());
        return 0;
    }
    const kiln::Log log(
        [&host](kiln::LogLevel, std::string_view, std::string_view message) { host->showFailure(message); });
    kiln::AssetCache assets(host->assetFiles(), log);
    printTable({.seed = seed, .arenas = lava::loadArenas(assets), .tuning = *lava::loadTuning(assets)},
               rounds);
    return 0;
}
