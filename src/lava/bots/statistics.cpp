#include "lava/bots/statistics.h"

#include "engine/core/fixed_step.h"
#include "lava/bots/bot.h"

namespace lava {
namespace {

/// What has to be remembered about a bot from tick to tick.
struct Watch {
    int spawn = 0;
    /// On the piece that it was moving with, so that being carried is not moving.
    glm::vec2 anchor{};
    int since = 0;
};

void watchSeat(RoundStatistics& statistics, const Simulation& simulation, const Golem& golem, Watch& watch) {
    const State& state = simulation.state();
    const glm::vec2 spot =
        flat(golem.carrier == noPiece ? golem.position
                                      : simulation.ground()[golem.carrier].toPiece(golem.position));
    if (state.phase == Phase::Countdown) {
        const std::vector<glm::vec3>& spawns = simulation.arena().spawns;
        const auto nearest = std::ranges::min_element(
            spawns, {}, [&](glm::vec3 spawn) { return glm::distance(spawn, golem.position); });
        watch = {static_cast<int>(nearest - spawns.begin()) % maxSeats, spot};
    } else if (glm::distance(spot, watch.anchor) > 1 || !golem.alive) {
        watch = {watch.spawn, spot, state.clock};
    } else if (golem.alive && state.phase == Phase::Fight) {
        statistics.longestStandstill =
            std::max(statistics.longestStandstill, kiln::toSeconds(state.clock - watch.since));
    }
}

void tally(RoundStatistics& statistics, const Simulation& simulation, const Event& event) {
    if (event.kind == Event::Kind::KnockedOut) {
        const bool early = kiln::toSeconds(simulation.state().clock) < simulation.tuning().suddenDeathStart;
        statistics.deaths += 1;
        statistics.unforcedFalls += event.other == noSeat ? 1 : 0;
        statistics.earlyDeaths += early ? 1 : 0;
        statistics.earlyUnforcedFalls += early && event.other == noSeat ? 1 : 0;
    } else if (event.kind == Event::Kind::PickedUp) {
        statistics.pickups[static_cast<int>(event.power)] += 1;
    } else if (event.kind == Event::Kind::Deflected) {
        statistics.rocksReturned += 1;
    } else if (event.kind == Event::Kind::RoundEnded) {
        statistics.seconds.push_back(kiln::toSeconds(simulation.state().clock));
        statistics.endedBeforeSuddenDeath +=
            statistics.seconds.back() < simulation.tuning().suddenDeathStart ? 1 : 0;
        statistics.draws += event.seat == noSeat ? 1 : 0;
        for (int seat = 0; seat < maxSeats; ++seat) {
            statistics.wins[seat] += simulation.state().hasWon(seat) ? 1 : 0;
        }
    }
}

void playBotMatch(RoundStatistics& statistics, MatchRules rules, std::span<const Skill> skills, int rounds) {
    rules.seats = static_cast<int>(skills.size());
    rules.winsNeeded = rounds + 1;
    std::vector<Bot> bots;
    bots.reserve(skills.size());
    for (int seat = 0; seat < rules.seats; ++seat) {
        bots.emplace_back(seat, skills[seat], rules.seed);
    }
    Simulation simulation(std::move(rules));
    std::array<Watch, maxSeats> watches;
    while (std::ssize(statistics.seconds) < rounds && simulation.state().phase != Phase::MatchOver) {
        Commands commands;
        std::ranges::transform(bots, commands.begin(),
                               [&simulation](Bot& bot) { return bot.command(simulation); });
        simulation.step(commands);
        for (const Event& event : simulation.events()) {
            tally(statistics, simulation, event);
            if (event.kind == Event::Kind::RoundEnded && event.seat != noSeat) {
                statistics.winsBySpawn[watches[event.seat].spawn] += 1;
            }
        }
        for (int seat = 0; seat < simulation.state().seats; ++seat) {
            watchSeat(statistics, simulation, simulation.state().golems[seat], watches[seat]);
        }
    }
}

} // namespace

RoundStatistics playBotRounds(MatchRules rules, std::span<const Skill> skills, int rounds) {
    RoundStatistics statistics;
    // A match of Brawl or Crown is one round.
    for (; std::ssize(statistics.seconds) < rounds; rules.seed += 1) {
        playBotMatch(statistics, rules, skills, rounds);
        std::rotate(rules.arenas.begin(), rules.arenas.begin() + 1, rules.arenas.end());
    }
    std::ranges::sort(statistics.seconds);
    return statistics;
}

} // namespace lava
