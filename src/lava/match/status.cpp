#include "lava/match/status.h"

#include "engine/core/fixed_step.h"
#include "engine/core/hash.h"
#include "lava/sim/modes/standings.h"

namespace lava {

void describeMatch(const Snapshot& snapshot, kiln::JsonObject& status) {
    const Stage& stage = *snapshot.stage;
    const State& state = snapshot.state;
    // The game's own arenas are named by their keys in the string table.
    constexpr std::string_view prefix = "arena.";
    const std::string_view arena = stage.arena.name;
    status.text("arena", arena.substr(arena.starts_with(prefix) ? prefix.size() : 0))
        .text("variants", stage.variants.format());
    constexpr auto lessonNames = std::to_array<std::string_view>({"throw", "shove", "brace", "jump", "done"});
    if (state.phase == Phase::Warmup) {
        status.text("lesson", lessonNames[static_cast<int>(state.lesson)]);
    }
    if (stage.mode != Mode::LastGolem) {
        status.number("secondsLeft", kiln::toSeconds(std::max(0, ticksLeft(state, stage))));
    }
    if (stage.mode == Mode::Trial) {
        status.integer("tally", stage.course.tally(state))
            .text("medal", medalNames[static_cast<int>(stage.course.medalFor(stage.course.result(state)))]);
    }
    if (const std::optional<glm::vec3> goal = state.crown.inPlay ? state.crown.position : state.beacon) {
        status.numbers("goal", std::array{goal->x, goal->y, goal->z});
    }
}

void describeState(const State& state, Mode mode, std::span<const Seat> seats, bool usingTouch,
                   kiln::JsonObject& status) {
    constexpr std::array<std::string_view, 6> phaseNames = {"countdown", "fight", "deciding",
                                                            "scores",    "over",  "warmup"};
    std::vector<kiln::JsonObject> described;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (seats[seat].isVacant()) {
            continue;
        }
        const Golem& golem = state.golems[seat];
        const Score& score = state.scores[seat];
        described.emplace_back()
            .text("kind", seats[seat].kindName(usingTouch))
            .integer("golem", seat)
            .flag("needsPad", seats[seat].isPerson() && !seats[seat].device)
            .flag("alive", golem.alive)
            .flag("wisp", golem.wisp)
            .text("power",
                  golem.alive && golem.charges > 0 ? powerNames[static_cast<int>(golem.power)] : "none")
            .numbers("position", std::array{golem.position.x, golem.position.y, golem.position.z})
            .number("yaw", golem.yaw())
            .number("pitch", golem.pitch())
            .flag("grounded", golem.grounded())
            .number("throwCooldown", kiln::toSeconds(golem.throwCooldown))
            .number("shoveCooldown", kiln::toSeconds(golem.shoveCooldown))
            .flag("crowned", state.crown.wearer == seat)
            .text("hat", hatNames[static_cast<int>(seats[seat].outfit.hat)])
            .integer("points", pointsOf(state, mode, seat))
            .integer("wins", score.wins)
            .integer("knockOuts", score.knockOuts)
            .integer("throws", score.throws)
            .integer("shoves", score.shoves)
            .integer("pickups", score.pickups);
    }
    status.text("hash", kiln::formatHash(hashState(state)))
        .integer("rules", rulesVersion)
        .text("mode", modeNames[static_cast<int>(mode)])
        .integer("round", state.round)
        .text("phase", phaseNames[static_cast<int>(state.phase)])
        .objects("seats", described);
}

} // namespace lava
