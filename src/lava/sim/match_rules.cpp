#include "lava/sim/match_rules.h"

#include "engine/core/state/state_archive.h"

namespace lava {
namespace {

bool fitsArena(const State& state, const Arena& arena) {
    const auto isPiece = [&arena](int piece) { return piece < std::ssize(arena.pieces); };
    for (int seat = 0; seat < maxSeats; ++seat) {
        const Golem& golem = state.golems[seat];
        if (!isPiece(golem.ground) || !isPiece(golem.carrier) ||
            ((golem.alive || golem.wisp) && !state.occupied(seat))) {
            return false;
        }
    }
    for (int piece = 0; piece < maxPieces; ++piece) {
        if (state.trodden[piece] != 0 &&
            (!isPiece(piece) || arena.pieces[piece].motion.brittleSeconds == 0)) {
            return false;
        }
    }
    return std::ranges::all_of(
        state.pickups, [&arena](int site) { return site >= noSite && site < std::ssize(arena.pickups); });
}

} // namespace

kiln::Result<State> loadState(std::string_view bytes, const MatchRules& rules) {
    State state;
    if (const kiln::Result<> loaded = kiln::loadFields(state, bytes, rulesVersion); !loaded) {
        return loaded.error();
    }
    const bool inTime = std::min({state.tick, state.phaseTicks, state.clock, state.round}) >= 0;
    const bool seated = state.seats == rules.seats && state.vacant == rules.vacant;
    if (!inTime || !seated || state.arena < 0 || state.arena >= std::ssize(rules.arenas) ||
        !fitsArena(state, rules.arenas[state.arena])) {
        return kiln::Error{"the state is not one of this match"};
    }
    return state;
}

} // namespace lava
