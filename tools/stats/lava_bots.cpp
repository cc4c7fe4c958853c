// Plays many rounds between bots and prints how they went, for tuning the rules, the bots and arenas.

#include "lava.h"
#include "lava/bots/statistics.h"
#include "lava/content/content.h"

#include <cstdio>

namespace {

using lava::Skill;

void printHeading(const char* subject, const char* wins) {
    std::printf("\n| %-22s | Median | Longest | Quick | Unforced | Still | Draws | Wins by %s |\n", subject,
                wins);
    std::printf("|---|---|---|---|---|---|---|---|\n");
}

void printRow(const std::string& label, const lava::MatchRules& rules, std::span<const Skill> skills,
              int rounds, bool bySpawn = false) {
    const lava::RoundStatistics played = lava::playBotRounds(rules, skills, rounds);
    const auto percent = [](int part, int whole) { return 100.0 * part / std::max(whole, 1); };
    std::printf("| %-22s | %6.1f | %7.1f | %4.0f%% | %7.1f%% | %5.1f | %4.0f%% |", label.c_str(),
                played.median(), played.seconds.back(), percent(played.endedBeforeSuddenDeath, rounds),
                percent(played.earlyUnforcedFalls, played.earlyDeaths), played.longestStandstill,
                percent(played.draws, rounds));
    for (std::size_t seat = 0; seat < skills.size(); ++seat) {
        std::printf(" %2.0f%%", percent((bySpawn ? played.winsBySpawn : played.wins)[seat], rounds));
    }
    std::printf(" |\n");
    std::fflush(stdout);
}

} // namespace

void printBotTables(kiln::AssetCache& assets, std::uint32_t seed, int rounds) {
    const lava::MatchRules rules{
        .seed = seed, .arenas = lava::loadArenas(assets, seed), .tuning = *lava::loadTuning(assets)};
    const std::vector normal(4, Skill::Normal);
    printHeading("Arena", "spawn");
    for (int arena = 0; arena < std::ssize(lava::arenaNames); ++arena) {
        lava::MatchRules oneArena = rules;
        oneArena.arenas = lava::loadArena(assets, arena, seed);
        printRow(std::string(lava::arenaNames[arena]), oneArena, normal, rounds, true);
    }
    printHeading("Variant", "seat");
    for (const std::string_view name : lava::variantNames) {
        lava::MatchRules varied = rules;
        varied.variants = *lava::Variants::parse(name);
        printRow(std::string(name), varied, normal, rounds);
    }
    printHeading("Mode", "seat");
    for (const lava::Mode mode : {lava::Mode::Brawl, lava::Mode::Crown}) {
        lava::MatchRules timed = rules;
        timed.mode = mode;
        // Each is as long as four rounds.
        printRow(std::string(lava::modeNames[static_cast<int>(mode)]), timed, normal, (rounds + 3) / 4);
    }

    printHeading("Bots", "seat");
    for (const Skill skill : {Skill::Easy, Skill::Normal, Skill::Hard}) {
        printRow(kiln::concat("4 ", lava::skillNames[static_cast<int>(skill)]), rules, std::vector(4, skill),
                 rounds);
    }
    printRow("hard v easy", rules, std::array{Skill::Hard, Skill::Easy}, rounds);
    printRow("hard v normal", rules, std::array{Skill::Hard, Skill::Normal}, rounds);
    printRow("normal v easy", rules, std::array{Skill::Normal, Skill::Easy}, rounds);
}
