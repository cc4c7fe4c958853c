// Scripted players against the bots, and at the trials.

#include "lava.h"
#include "lava/content/ladder.h"
#include "lava/scripted/match_statistics.h"

#include <cstdio>

namespace {

struct PlayerRow {
    const char* label;
    lava::Habits habits;
    lava::Mode mode;
    lava::Skill skill = lava::Skill::Matched;
    bool fresh = false;
    bool withAFriend = false;
};

void printPlayerRow(kiln::AssetCache& assets, const PlayerRow& row, std::uint32_t seed, int matches) {
    lava::Party party = lava::newcomersParty();
    party.choose(row.mode);
    party.skill = row.skill;
    if (row.withAFriend) {
        party.join(kiln::secondKeyboardDevice);
    }
    const lava::MatchStatistics played =
        lava::playMatches(assets, party, row.habits, matches, seed, row.fresh);
    const auto percent = [](int part, int whole) { return 100.0 * part / whole; };
    std::printf("| %-24s | %-5s | %-7s | %3.0f%% | %3.0f%% | %3.0f%% | %3.0f%% | %4.1f | %3.0f | %4.2f |\n",
                row.label, std::string(lava::modeNames[static_cast<int>(row.mode)]).c_str(),
                std::string(lava::skillNames[static_cast<int>(row.skill)]).c_str(),
                percent(played.ticksFighting, played.ticks), percent(played.matchesScored, matches),
                percent(played.roundsWon, played.rounds), percent(played.matchesWon, matches),
                lava::medianOf(played.lives), lava::medianOf(played.lengths), played.lastLevel);
    std::fflush(stdout);
}

void printAttempts(kiln::AssetCache& assets, const lava::Trial& trial, std::uint32_t seed, int attempts) {
    const lava::Course& course = trial.course;
    std::printf("| %-14s | %d, %d, %d |", trial.name.c_str(), course.marks[0], course.marks[1],
                course.marks[2]);
    for (const lava::Habits& habits : {lava::novice, lava::decent, lava::ace}) {
        std::vector<int> results(attempts);
        std::ranges::generate(results, [&, next = seed]() mutable {
            return lava::attemptTrial(assets, trial, habits, next++)
                .value_or(kiln::toTicks(course.seconds) / lava::ticksPerTenth);
        });
        std::ranges::sort(results, [&course](int left, int right) { return course.beats(left, right); });
        std::printf(" %d, %d |", results[results.size() / 2], results.front());
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

void printPlayerTable(kiln::AssetCache& assets, std::uint32_t seed, int matches) {
    using enum lava::Mode;
    using lava::decent;
    using lava::novice;
    std::printf("\n| Player | Mode | Bots | Fighting | Scored | Rounds won | Matches won | Life | Length | "
                "Level |\n|---|---|---|---|---|---|---|---|---|---|\n");
    const lava::Habits footThrower{.turnDegreesPerSecond = 300, .throwSeconds = 0.6F, .throwsAtFeet = true};
    for (const PlayerRow& row : std::initializer_list<PlayerRow>{
             {"novice, first match", novice, Brawl, lava::Skill::Matched, true},
             {"novice", novice, Brawl},
             {"novice, first match", novice, LastGolem, lava::Skill::Matched, true},
             {"novice", novice, LastGolem},
             {"two novices", novice, LastGolem, lava::Skill::Matched, false, true},
             {"novice", novice, Crown},
             {"novice", novice, LastGolem, lava::Skill::Easy},
             {"decent", decent, LastGolem, lava::Skill::Hard},
             {"decent", decent, Brawl, lava::Skill::Hard},
             {"throws at its feet", footThrower, LastGolem},
         }) {
        printPlayerRow(assets, row, seed, matches);
    }
}

void printTrialTable(kiln::AssetCache& assets, std::uint32_t seed, int attempts) {
    std::printf("\nEach player's median and best. Races are in tenths of a second.\n\n| Trial | Marks | "
                "Novice | Decent | Ace |\n|---|---|---|---|---|\n");
    for (int rung = 0; rung < lava::trialCount; ++rung) {
        printAttempts(assets, lava::loadTrial(assets, rung), seed, attempts);
    }
    for (int day = 0; day < 5; ++day) {
        printAttempts(assets,
                      lava::loadDailyTrial(assets, std::chrono::system_clock::now() + std::chrono::days(day)),
                      seed, attempts);
    }
}
