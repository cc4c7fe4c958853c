#include "lava/match/status.h"

#include "engine/core/fixed_step.h"
#include "engine/core/hash.h"

namespace lava {

void describeStage(const Stage& stage, kiln::JsonObject& status) {
    // The game's own arenas are named by their keys in the string table.
    constexpr std::string_view prefix = "arena.";
    const std::string_view arena = stage.arena.name;
    status.text("arena", arena.substr(arena.starts_with(prefix) ? prefix.size() : 0))
        .text("variants", stage.variants.format());
}

void describeState(const State& state, std::span<const Seat> seats, bool usingTouch,
                   kiln::JsonObject& status) {
    constexpr std::array<std::string_view, 5> phaseNames = {"countdown", "fight", "deciding", "scores",
                                                            "over"};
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
            .integer("wins", score.wins)
            .integer("knockOuts", score.knockOuts)
            .integer("throws", score.throws)
            .integer("shoves", score.shoves)
            .integer("pickups", score.pickups);
    }
    status.text("hash", kiln::formatHash(hashState(state)))
        .integer("rules", rulesVersion)
        .integer("round", state.round)
        .text("phase", phaseNames[static_cast<int>(state.phase)])
        .objects("seats", described);
}

} // namespace lava
