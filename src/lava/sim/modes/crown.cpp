// The crown: worn, knocked off, and put back when it is lost.

#include "lava/sim/powers.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

constexpr float crownReach = 1.9F;
// Whoever has lost it cannot take it for the first of these, and nobody for half of that. After the second it
// is taken to be out of reach.
constexpr int loserWaits = kiln::toTicks(1);
constexpr int longestLoose = kiln::toTicks(8);

// To the firm pickup site that is nearest the middle.
void returnCrown(Tick& tick) {
    const auto remoteness = [&tick](const Site& site) {
        return tick.ground[site.piece].steady() ? glm::length(flat(site.point)) : 1000.0F;
    };
    const Site& home = *std::ranges::min_element(tick.arena.pickups, {}, remoteness);
    tick.state.crown = {.inPlay = true, .position = tick.ground.find(home) + up * (2 * pickupHeight)};
}

void moveCrown(Tick& tick) {
    Crown& crown = tick.state.crown;
    if (crown.piece != noPiece && tick.ground[crown.piece].stands()) {
        crown.position = tick.ground.find({crown.piece, crown.rest}) + up * pickupHeight;
        return;
    }
    crown.piece = noPiece;
    crown.velocity.y -= tick.tuning.gravity * kiln::tickSeconds;
    crown.position += crown.velocity * kiln::tickSeconds;
    const auto hit =
        tick.bodies.world().castRay(crown.position, crown.position - up * pickupHeight, layer::ground);
    if (hit && crown.velocity.y < 0 && tick.ground[hit->tag].stands()) {
        crown.piece = hit->tag;
        crown.rest = tick.ground[hit->tag].toPiece(hit->point);
        crown.velocity = {};
    }
}

void offerCrown(Tick& tick) {
    State& state = tick.state;
    Crown& crown = state.crown;
    float least = state.phase == Phase::Fight ? crownReach : 0;
    for (int seat = 0; seat < state.seats; ++seat) {
        const Golem& golem = state.golems[seat];
        const int wait = crown.loser == noSeat ? 0 : seat == crown.loser ? loserWaits : loserWaits / 2;
        const float gap = glm::distance(golem.center(), crown.position) / golem.size;
        if (golem.alive && golem.stagger == 0 && crown.ticksLoose >= wait && gap < least) {
            least = gap;
            crown.wearer = seat;
        }
    }
    if (crown.wearer != noSeat) {
        state.golems[crown.wearer].protection = 0;
        tick.events.push_back(
            {.kind = Event::Kind::CrownTaken, .seat = crown.wearer, .position = crown.position});
    }
}

} // namespace

void dropCrown(Tick& tick, int seat, glm::vec2 heading) {
    State& state = tick.state;
    if (state.crown.wearer != seat) {
        return;
    }
    // It drops a little short of where it was worn, on the side that the blow came from.
    state.crown = {.inPlay = true,
                   .position = state.crown.position,
                   .velocity = raised(heading * -1.5F, 7),
                   .loser = seat};
    tick.events.push_back(
        {.kind = Event::Kind::CrownDropped, .seat = seat, .position = state.crown.position});
}

void tendCrown(Tick& tick) {
    State& state = tick.state;
    Crown& crown = state.crown;
    if (!tick.stage.hasCrown() || state.phase == Phase::Warmup) {
        return;
    }
    if (crown.wearer != noSeat && state.golems[crown.wearer].alive) {
        crown.position = state.golems[crown.wearer].top();
        state.scores[crown.wearer].ticksCrowned += state.phase == Phase::Fight ? 1 : 0;
    } else if (crown.wearer != noSeat || !crown.inPlay || crown.position.y < tick.ground.lavaLevel() ||
               (++crown.ticksLoose > longestLoose && crown.loser != noSeat)) {
        returnCrown(tick);
    } else {
        moveCrown(tick);
        offerCrown(tick);
    }
}

} // namespace lava
