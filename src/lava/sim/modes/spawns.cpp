// Where golems begin, and where they come back.

#include "lava/sim/rules.h"

namespace lava {
namespace {

// Whoever is last gets one, or two when far behind.
int shieldFor(const State& state, Mode mode, int seat) {
    const int points = pointsOf(state, mode, seat);
    int behind = 0;
    for (int other = 0; other < state.seats; ++other) {
        if (state.occupied(other) && pointsOf(state, mode, other) < points) {
            return 0;
        }
        behind = std::max(behind, pointsOf(state, mode, other) - points);
    }
    return std::min(2, behind);
}

const Site& startOnCourse(const Course& course, int seat, int hero) {
    return seat == hero ? course.start : course.rivals[rivalIndex(seat, hero)].start;
}

void placeOnCourse(State& state, const Course& course) {
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.occupied(seat)) {
            const bool isHero = seat == state.loner;
            state.golems[seat].size = isHero ? 1 : course.rivals[rivalIndex(seat, state.loner)].size;
            const Site& faced = !isHero                  ? course.start
                                : course.beacons.empty() ? course.rivals.front().start
                                                         : course.beacons.front();
            standGolem(state, seat, startOnCourse(course, seat, state.loner).point, flat(faced.point));
        }
    }
}

/// The firm one that is farthest from every other golem. A course has its own, if that is free.
std::optional<glm::vec3> findSpawn(const Tick& tick, int seat) {
    const State& state = tick.state;
    const auto roomAt = [&](const Site& site) {
        const glm::vec3 position = tick.ground.find(site);
        float room = tick.ground[site.piece].steady() && position.y > tick.ground.lavaLevel() ? 1000 : 0;
        for (const Golem& golem : state.golems) {
            room = golem.alive ? std::min(room, glm::distance(golem.position, position) / golem.size) : room;
        }
        return room;
    };
    float most = 2 * golemRadius;
    if (tick.stage.mode == Mode::Trial) {
        if (const Site& own = startOnCourse(tick.stage.course, seat, state.loner); roomAt(own) > most) {
            return tick.ground.find(own);
        }
    }
    std::optional<glm::vec3> best;
    for (const glm::vec3 spawn : tick.arena.spawns) {
        if (const Site site{tick.arena.pieceAt(flat(spawn)), spawn}; roomAt(site) > most) {
            most = roomAt(site);
            best = tick.ground.find(site);
        }
    }
    return best;
}

} // namespace

void standGolem(State& state, int seat, glm::vec3 position, glm::vec2 toward) {
    // A little down, so that a player starts with the ground under them in view.
    constexpr float startingPitch = kiln::radians(-6);
    Golem& golem = state.golems[seat];
    golem = {.alive = true, .size = golem.size, .position = position};
    golem.face(yawOf(kiln::directionOr(toward - flat(position), {0, -1})), startingPitch);
}

void placeGolems(State& state, const MatchRules& rules) {
    if (rules.mode == Mode::Trial) {
        return placeOnCourse(state, rules.course);
    }
    // The golems are spread evenly over the spawns, from a random first one and in a random order.
    const std::vector<glm::vec3>& spawns = rules.arenaOf(state.arena).spawns;
    const auto spawnCount = static_cast<int>(spawns.size());
    const int first = state.random.below(spawnCount);
    std::array<int, maxSeats> order = {0, 1, 2, 3};
    // Teammates start side by side.
    for (int place = state.teams ? 0 : state.seats - 1; place > 0; --place) {
        std::swap(order[place], order[state.random.below(place + 1)]);
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.occupied(seat)) {
            standGolem(state, seat, spawns[(first + order[seat] * spawnCount / state.seats) % spawnCount],
                       {});
            state.golems[seat].shield =
                rules.variants.has(Variant::Shield) ? shieldFor(state, rules.mode, seat) : 0;
        }
    }
}

void respawn(Tick& tick, int seat) {
    State& state = tick.state;
    const Stage& stage = tick.stage;
    const float wait =
        state.phase == Phase::Warmup ? tick.tuning.respawnSeconds / 2 : tick.tuning.respawnSeconds;
    // A winner must be there to celebrate.
    const bool due = ++state.golems[seat].ticksFallen >= kiln::toTicks(wait) || state.hasWon(seat);
    const bool allowed = stage.mode != Mode::Trial ||
                         (seat == state.loner ? !stage.course.oneLife : stage.course.rivalsReturn);
    const std::optional<glm::vec3> position = due && allowed ? findSpawn(tick, seat) : std::nullopt;
    if (!position) {
        return;
    }
    standGolem(state, seat, *position, {});
    Golem& golem = state.golems[seat];
    const bool isTarget = state.phase == Phase::Warmup || (stage.mode == Mode::Trial && seat != state.loner);
    golem.protection = isTarget ? 0 : kiln::toTicks(tick.tuning.protectionSeconds);
    golem.shield = tick.variants.has(Variant::Shield) ? shieldFor(state, stage.mode, seat) : 0;
    tick.events.push_back({.kind = Event::Kind::Respawned, .seat = seat, .position = *position});
}

} // namespace lava
