#include "lava/scripted/match_statistics.h"

#include "lava/scripted/scripted_player.h"
#include "lava/sim/modes/standings.h"

namespace lava {
namespace {

void watchMatch(Session& session, MatchStatistics& statistics) {
    int life = 0;
    int waited = 0;
    while (!session.over()) {
        session.tick();
        const State& state = session.state();
        const bool fighting = state.golems[0].alive && state.undecided();
        if (!fighting && life > 0) {
            statistics.lives.push_back(kiln::toSeconds(life));
        }
        life = fighting ? life + 1 : 0;
        statistics.ticksFighting += fighting ? 1 : 0;
        if (state.phase == Phase::Fight && state.round > 1) {
            statistics.longestBreak = std::max(statistics.longestBreak, waited);
        }
        waited = state.phase == Phase::Fight ? 0 : waited + 1;
    }
}

} // namespace

Party newcomersParty() {
    Party party;
    party.takeLobbyDefaults();
    party.join(kiln::keyboardDevice);
    return party;
}

MatchStatistics playMatches(kiln::AssetCache& assets, Party party, const Habits& habits, int matches,
                            std::uint32_t seed, bool fresh) {
    MatchStatistics statistics{.matches = matches};
    for (int match = 0; match < matches; ++match) {
        Session session(party.describeSession(assets, seed + match, fresh ? 0 : match));
        std::vector<ScriptedPlayer> players;
        players.reserve(maxSeats);
        for (const auto& [seat, person] : party.people) {
            session.steer(seat, players.emplace_back(seat, habits, (seed + match) * maxSeats + seat));
        }
        watchMatch(session, statistics);
        statistics.matchesWon += session.state().hasWon(0) ? 1 : 0;
        statistics.matchesScored += pointsOf(session.state(), party.mode(), 0) > 0 ? 1 : 0;
        statistics.rounds += session.state().round;
        statistics.roundsWon += session.state().scores[0].wins;
        statistics.ticks += session.state().tick;
        statistics.lengths.push_back(kiln::toSeconds(session.state().tick));
        party.handicap.level =
            fresh ? party.handicap.level : session.handicap().levelAfter(session.snapshot());
    }
    statistics.lastLevel = party.handicap.level;
    std::ranges::sort(statistics.lengths);
    std::ranges::sort(statistics.lives);
    return statistics;
}

std::optional<int> attemptTrial(kiln::AssetCache& assets, const Trial& trial, const Habits& habits,
                                std::uint32_t seed) {
    Party party = newcomersParty();
    party.trial = trial;
    Session session(party.describeSession(assets, seed));
    ScriptedPlayer player(0, habits, seed);
    session.steer(0, player);
    while (session.state().phase != Phase::RoundOver) {
        session.tick();
    }
    return trial.course.result(session.state());
}

} // namespace lava
