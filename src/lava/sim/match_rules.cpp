#include "lava/sim/match_rules.h"

#include "engine/core/state/state_archive.h"

namespace lava {
namespace {

constexpr std::array surprises = {Variant::LowGravity, Variant::Ice, Variant::GiantBlasts,
                                  Variant::ShoveOnly};

} // namespace

int MatchRules::stageCount() const {
    return static_cast<int>(arenas.size() * (variants.has(Variant::Surprise) ? surprises.size() : 1));
}

std::optional<Variant> MatchRules::surpriseOf(int stage) const {
    if (!variants.has(Variant::Surprise)) {
        return std::nullopt;
    }
    std::array order = surprises;
    kiln::Random random(seed);
    for (int place = order.size() - 1; place > 0; --place) {
        std::swap(order[place], order[random.below(place + 1)]);
    }
    // One that is on anyway would surprise nobody.
    const auto fresh = std::remove_if(order.begin(), order.end(),
                                      [this](Variant variant) { return variants.has(variant); }) -
                       order.begin();
    return fresh > 0 ? std::optional(order[stage % fresh]) : std::nullopt;
}

Variants MatchRules::variantsOf(int stage) const {
    Variants drawn = variants;
    if (const std::optional<Variant> surprise = surpriseOf(stage)) {
        drawn.toggle(*surprise);
    }
    return drawn;
}

Tuning MatchRules::tuningOf(int stage) const {
    Tuning varied = variantsOf(stage).applyTo(arenaOf(stage).houseRules.applyTo(tuning));
    if (mode != Mode::LastGolem) {
        constexpr float never = 1e6F;
        varied.suddenDeathStart = varied.roundLimit = never;
    }
    return varied;
}

float MatchRules::sizeOf(int seat) const {
    const bool isRival =
        mode == Mode::Trial && seat != hero && rivalIndex(seat, hero) < std::ssize(course.rivals);
    return isRival ? course.rivals[rivalIndex(seat, hero)].size : 1;
}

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
    return isPiece(state.crown.piece) && std::ranges::all_of(state.pickups, [&arena](int site) {
               return site >= noSite && site < std::ssize(arena.pickups);
           });
}

kiln::Result<State> loadState(std::string_view bytes, const MatchRules& rules) {
    State state;
    if (const kiln::Result<> loaded = kiln::loadFields(state, bytes, rulesVersion); !loaded) {
        return loaded.error();
    }
    const bool inTime = std::min({state.tick, state.phaseTicks, state.clock, state.round}) >= 0;
    const bool seated = state.seats == rules.seats && state.vacant == rules.vacant &&
                        state.loner == (rules.mode == Mode::Trial ? rules.hero : noSeat) &&
                        std::ranges::equal(state.golems, std::array{0, 1, 2, 3}, {}, &Golem::size,
                                           [&rules](int seat) { return rules.sizeOf(seat); });
    if (!inTime || !seated || state.arena < 0 || state.arena >= rules.stageCount() ||
        !fitsArena(state, rules.arenaOf(state.arena))) {
        return kiln::Error{"the state is not one of this match"};
    }
    return state;
}

} // namespace lava
