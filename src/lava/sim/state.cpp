#include "lava/sim/state.h"

#include "engine/core/hash.h"

namespace lava {

std::uint64_t hashState(const State& state) {
    kiln::Hasher hasher;
    kiln::Random random = state.random;
    hasher.add(state.tick, state.round, state.arena, state.phase, state.phaseTicks, state.clock, state.winner,
               state.seats, state.teams, state.tilt, random.next());
    for (const int site : state.pickups) {
        hasher.add(site);
    }
    for (const int clock : state.trodden) {
        hasher.add(clock);
    }
    for (const Golem& golem : state.golems) {
        hasher.add(golem.alive, golem.position, golem.velocity, golem.yawUnits, golem.pitchUnits,
                   golem.ground, golem.hasAirJump, golem.ledgeGrace, golem.jumpBuffer, golem.stagger,
                   golem.throwCooldown, golem.shoveCooldown, golem.shoving, golem.blame, golem.attacker,
                   golem.shovedSeats);
        hasher.add(golem.wisp, golem.carrier, golem.power, golem.charges, golem.shield, golem.dashing,
                   golem.slamming, golem.rockJumps, golem.ticksFallen);
    }
    for (const Score& score : state.scores) {
        hasher.add(score.wins, score.knockOuts, score.throws, score.shoves, score.hits, score.hitsTaken,
                   score.rocksReturned, score.pickups, score.hauntings, score.falls, score.ticksAlive,
                   score.ticksAloft);
    }
    state.rocks.forEach([&hasher](kiln::Handle handle, const Rock& rock) {
        hasher.add(handle.index, handle.generation, rock.position, rock.velocity, rock.owner, rock.kind);
    });
    return hasher.value();
}

} // namespace lava
