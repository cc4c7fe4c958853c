#include "lava/screens/editor/arena_preview.h"

namespace lava {

void showArena(WorldView& world, Arena arena, const Tuning& tuning) {
    State state{.seats = std::min<int>(maxSeats, static_cast<int>(arena.spawns.size()))};
    for (int seat = 0; seat < state.seats; ++seat) {
        Golem& golem = state.golems[seat];
        golem = {
            .alive = true, .position = arena.spawns[seat], .ground = arena.pieceAt(flat(arena.spawns[seat]))};
        golem.face(yawOf(-flat(golem.position)), 0);
    }
    // The world is lit and shaded about its ground, so there has to be some: a speck under the lava.
    if (arena.pieces.empty()) {
        arena.pieces = {
            {.outline = {{0, -1}, {-1, 1}, {1, 1}}, .center = {0, -20, 0}, .reach = 2, .depth = 1}};
    }
    const MatchRules rules{.arenas = {std::move(arena)}, .tuning = tuning};
    world.dress(std::array<Outfit, maxSeats>());
    world.show({std::make_shared<Stage>(rules, 0), state});
}

void animateArena(WorldView& world, float seconds) {
    constexpr float lateMorning = 10.5F;
    world.scenery().hour = lateMorning;
    world.animate(seconds, 1);
}

} // namespace lava
