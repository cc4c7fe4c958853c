#include "lava/sim/state.h"

#include "engine/core/hash.h"

namespace lava {

std::uint64_t hashState(const State& state) {
    kiln::Hasher hasher;
    kiln::Random random = state.random;
    hasher.add(state.tick, state.round, state.arena, state.phase, state.phaseTicks, state.clock, state.winner,
               state.seats, random.next());
    for (const Golem& golem : state.golems) {
        hasher.add(golem.alive, golem.position, golem.velocity, golem.yawUnits, golem.pitchUnits,
                   golem.ground, golem.hasAirJump, golem.ledgeGrace, golem.jumpBuffer, golem.stagger,
                   golem.throwCooldown, golem.shoveCooldown, golem.shoving, golem.blame, golem.attacker,
                   golem.shovedSeats);
    }
    for (const Score& score : state.scores) {
        hasher.add(score.wins, score.knockOuts, score.throws, score.shoves, score.hits);
    }
    state.rocks.forEach([&hasher](kiln::Handle handle, const Rock& rock) {
        hasher.add(handle.index, handle.generation, rock.position, rock.velocity, rock.owner);
    });
    return hasher.value();
}

} // namespace lava
