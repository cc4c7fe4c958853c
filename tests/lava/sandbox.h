#pragma once

#include "engine/core/fixed_step.h"
#include "lava/content/content.h"
#include "lava/sim/arena/arena_file.h"
#include "lava/sim/simulation.h"
#include "support/fakes.h"

namespace lava::test {

using Kind = Event::Kind;

inline kiln::Result<Arena> readArena(std::string_view text) {
    std::vector<std::string> warnings;
    return parseArena(*kiln::KeyValueFile::parse("test.txt", text), warnings);
}

/// The game's own files.
struct ShippedAssets : support::RecordingLog {
    std::unique_ptr<kiln::Host> host = support::createHost();
    kiln::AssetCache assets{host->assetFiles(), log};
};

/// The rules of a match on the game's own arenas, or on one of them.
inline MatchRules shippedRules(std::uint32_t seed, std::optional<int> arena = {}) {
    ShippedAssets shipped;
    kiln::AssetCache& assets = shipped.assets;
    return {.seed = seed,
            .arenas = arena ? loadArena(assets, *arena, seed) : loadArenas(assets, seed),
            .tuning = *loadTuning(assets)};
}

inline constexpr Command forward{.forward = 127};
inline constexpr Command backward{.forward = -127};
inline constexpr Command jump{.jump = true};
inline constexpr Command throwRock{.throwRock = true};
inline constexpr Command shove{.shove = true};

/// Golems placed by hand in a fight that has begun.
class Sandbox {
public:
    /// Perfectly flat, 20 wide and 80 long: the edges are at x = ±10 and z = ±40.
    static constexpr std::string_view runway =
        "\"bridge\" = \"from 0 0.05 40 to 0 0.05 -40 width 20\"\n\"spawn\" = \"at 0 8 copies 4\"\n";

    /// Each faces -z until it is told otherwise.
    explicit Sandbox(const std::vector<glm::vec2>& spots, std::string_view arena = runway,
                     Variants variants = {Variant::NoPickups, Variant::NoWisps}, Mode mode = Mode::LastGolem)
        : simulation({.seats = static_cast<int>(spots.size()),
                      .winsNeeded = 2,
                      .arenas = {*readArena(arena)},
                      .tuning = builtInTuning(),
                      .variants = variants,
                      .mode = mode}) {
        edit([&spots](State& state) {
            state.phase = Phase::Fight;
            for (std::size_t seat = 0; seat < spots.size(); ++seat) {
                state.golems[seat] = {.alive = true, .position = raised(spots[seat], 0)};
            }
        });
        run(30);
        events.clear();
    }

    template <class Change>
    void edit(Change change) {
        State state = simulation.state();
        change(state);
        simulation.restore(state);
    }

    void face(int seat, float yawDegrees, float pitchDegrees = 0) {
        edit([&](State& state) {
            state.golems[seat].yawUnits =
                static_cast<std::int16_t>(std::lround(kiln::radians(yawDegrees) / radiansPerAngleUnit));
            state.golems[seat].pitchUnits =
                static_cast<std::int16_t>(kiln::radians(pitchDegrees) / radiansPerAngleUnit);
        });
    }

    void run(int ticks, const Commands& commands = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.step(commands);
            events.insert(events.end(), simulation.events().begin(), simulation.events().end());
        }
    }

    /// Returns the ticks that it took.
    template <class Condition>
    int runUntil(Condition holds, const Commands& commands = {}) {
        int ticks = 0;
        for (; !holds() && ticks < 10'000; ++ticks) {
            run(1, commands);
        }
        EXPECT_TRUE(holds()) << "it never happened";
        return ticks;
    }

    int count(Event::Kind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
    Event last(Event::Kind kind) const {
        const auto found = std::find_if(events.rbegin(), events.rend(),
                                        [kind](const Event& event) { return event.kind == kind; });
        return found == events.rend() ? Event{} : *found;
    }
    const State& state() const { return simulation.state(); }
    const Golem& golem(int seat = 0) const { return state().golems[seat]; }

    /// The greatest height that a golem's feet reach in this many ticks.
    float peak(int ticks, int seat = 0) {
        float highest = golem(seat).position.y;
        for (int tick = 0; tick < ticks; ++tick) {
            run(1);
            highest = std::max(highest, golem(seat).position.y);
        }
        return highest;
    }

    Simulation simulation;
    std::vector<Event> events;
};

} // namespace lava::test
