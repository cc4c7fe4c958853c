#include "lava/bots/perception.h"

#include "lava/sim/powers.h"

namespace lava {
namespace {

// The cosine of half a player's horizontal field of view.
constexpr float viewCosine = 0.62F;
// In metres: a golem this close is heard and felt, whichever way one faces.
constexpr float earshot = 4;

} // namespace

Glimpse glimpse(const Simulation& simulation, int seat) {
    const State& state = simulation.state();
    const Golem& self = state.golems[seat];
    const glm::vec2 heading = headingOf(self.yaw());
    const auto inView = [&](glm::vec3 point) {
        const glm::vec2 line = flat(point - self.position);
        return glm::length(line) < earshot || glm::dot(line, heading) > glm::length(line) * viewCosine;
    };

    Glimpse seen{.tick = state.tick};
    if (state.crown.inPlay && state.crown.wearer == noSeat) {
        seen.goal = state.crown.position;
    } else if (seat == state.loner) {
        seen.goal = state.beacon;
    }
    for (int other = 0; other < state.seats; ++other) {
        if (const Golem& rival = state.golems[other]; state.canHit(seat, other) && inView(rival.position)) {
            seen.rivals[other] = {rival.position, rival.velocity, headingOf(rival.yaw()), rival.grounded(),
                                  state.crown.wearer == other};
        }
    }
    const auto distanceTo = [&self](glm::vec3 point) { return glm::distance(point, self.position); };
    state.rocks.forEach([&](kiln::Handle id, const Rock& rock) {
        const bool approaching = glm::dot(rock.velocity, self.center() - rock.position) > 0;
        if (!state.allied(rock.owner, seat) && approaching && inView(rock.position) &&
            (!seen.rock || distanceTo(rock.position) < distanceTo(seen.rock->position))) {
            seen.rock = {id, rock.position, rock.velocity};
        }
    });
    const auto find = [&simulation](int site) { return pickupPosition(simulation.ground(), site); };
    for (const int site : state.pickups) {
        if (site != noSite && inView(find(site)) &&
            (seen.pickup == noSite || distanceTo(find(site)) < distanceTo(find(seen.pickup)))) {
            seen.pickup = site;
        }
    }
    return seen;
}

void Perception::notice(const Glimpse& glimpse) {
    std::shift_right(glimpses_.begin(), glimpses_.end(), 1);
    glimpses_.front() = glimpse;
}

Glimpse Perception::recall(int tick) const {
    const auto found =
        std::ranges::find_if(glimpses_, [tick](const Glimpse& old) { return old.tick <= tick; });
    return found == glimpses_.end() ? Glimpse{} : *found;
}

} // namespace lava
