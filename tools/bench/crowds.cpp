// Times a tick with the usual number of rocks, enemies or particles, and with ten times as many.

#include "engine/core/fixed_step.h"
#include "lava/sim/arena/arena_generator.h"
#include "lava/sim/simulation.h"
#include "lava/view/effects/particles.h"
#include "robodash/sim/simulation.h"
#include "robodash/view/effects/particles.h"

#include <chrono>
#include <cstdio>

namespace {

/// The median of many tries, in microseconds a tick. Each is too short for much of the crowd to die.
template <class Prepare, class Tick>
double timeTicks(Prepare prepare, Tick tick) {
    constexpr int ticks = 20;
    std::vector<double> tries;
    while (tries.size() < 101) {
        prepare();
        const auto start = std::chrono::steady_clock::now();
        for (int count = 0; count < ticks; ++count) {
            tick();
        }
        const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
        tries.push_back(taken.count() / ticks);
    }
    std::ranges::sort(tries);
    return tries[tries.size() / 2];
}

double timeRocks(int count) {
    lava::Simulation simulation({.arenas = {lava::generateArena(1)}, .tuning = lava::builtInTuning()});
    while (simulation.state().phase != lava::Phase::Fight) {
        simulation.step({});
    }
    lava::State state = simulation.state();
    kiln::Random random;
    while (state.rocks.count() < count) {
        state.rocks.add({{random.between(-9, 9), 9, random.between(-9, 9)}, {3, 0, 3}, 0});
    }
    return timeTicks([&] { simulation.restore(state); }, [&] { simulation.step({}); });
}

double timeEnemies(int count) {
    using namespace robodash;
    Section section{.number = 2, .exit = {1000, 0}, .calmUntil = 1000};
    section.masses = {{{{-10, 0, -30}, {200, 0, -30}}}};
    section.route = {{0, 0}, {200, 0}};
    kiln::Random random;
    for (int index = 0; index < count; ++index) {
        const auto behaviour = static_cast<Behaviour>(index % 6);
        const Design design = rollEnemy(random, behaviour, 2);
        section.enemies.push_back({design, {random.between(4, 14), flies(behaviour) ? 3 : 0}});
    }
    std::optional<Simulation> simulation;
    return timeTicks([&] { simulation.emplace(RunRules{.invulnerable = true}, section); },
                     [&] { simulation->tick({}); });
}

double timeLavaParticles(int count) {
    lava::Particles particles;
    lava::Scenery scenery;
    const auto prepare = [&] {
        particles.clear();
        particles.burst({.count = count, .spread = 5, .seconds = 2, .chunk = {.size = 1}});
    };
    return timeTicks(prepare, [&] {
        scenery.clear();
        particles.advance(kiln::tickSeconds);
        particles.addTo(scenery);
    });
}

double timeRoboDashParticles(int count) {
    robodash::Particles particles;
    const auto prepare = [&] {
        particles.clear();
        for (int index = 0; index < count; ++index) {
            particles.add({.velocity = {1, 1}, .life = 2, .gravity = 9, .drag = 1});
        }
    };
    return timeTicks(prepare, [&] { particles.advance(kiln::tickSeconds); });
}

void printRow(const char* label, int usual, double (*time)(int)) {
    const double few = time(usual);
    const double many = time(10 * usual);
    std::printf("| %s: a tick with %d, and with %d | %.1f and %.1f us: %.1f times | 10 times |\n", label,
                usual, 10 * usual, few, many, many / few);
}

} // namespace

int main() {
    printRow("lava, rocks", 4, timeRocks);
    printRow("lava, particles", 70, timeLavaParticles);
    printRow("robodash, enemies", 6, timeEnemies);
    printRow("robodash, particles", 150, timeRoboDashParticles);
    return 0;
}
