#include "lava/bots/statistics.h"

#include "engine/core/fixed_step.h"
#include "lava/bots/bot.h"

namespace lava {
namespace {

void tally(RoundStatistics& statistics, const Simulation& simulation, const Event& event) {
    if (event.kind == Event::Kind::KnockedOut) {
        statistics.deaths += 1;
        statistics.unforcedFalls += event.other == noSeat ? 1 : 0;
    } else if (event.kind == Event::Kind::Deflected) {
        statistics.rocksReturned += 1;
    } else if (event.kind == Event::Kind::RoundEnded) {
        statistics.seconds.push_back(kiln::toSeconds(simulation.state().clock));
        statistics.endedBeforeSuddenDeath +=
            statistics.seconds.back() < simulation.tuning().suddenDeathStart ? 1 : 0;
        (event.seat == noSeat ? statistics.draws : statistics.wins[event.seat]) += 1;
    }
}

} // namespace

RoundStatistics playBotRounds(MatchRules rules, std::span<const Skill> skills, int rounds) {
    rules.seats = static_cast<int>(skills.size());
    rules.winsNeeded = rounds + 1;
    std::vector<Bot> bots;
    bots.reserve(skills.size());
    for (int seat = 0; seat < rules.seats; ++seat) {
        bots.emplace_back(seat, skills[seat], rules.seed);
    }
    Simulation simulation(std::move(rules));
    RoundStatistics statistics;
    while (std::ssize(statistics.seconds) < rounds) {
        Commands commands;
        std::ranges::transform(bots, commands.begin(),
                               [&simulation](Bot& bot) { return bot.command(simulation); });
        simulation.step(commands);
        for (const Event& event : simulation.events()) {
            tally(statistics, simulation, event);
        }
    }
    std::ranges::sort(statistics.seconds);
    return statistics;
}

} // namespace lava
