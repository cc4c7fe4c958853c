// A section begins as the one behind the low exit. The high exit replaces it with its own.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

// The hall is the same in both, and keeps whatever lies in it.
void changeLane(const Tick& tick, Lane lane) {
    State& state = tick.state;
    auto loot = state.loot;
    const auto inHall = [](const Loot& item) { return item.position.x < hall::threshold; };
    tick.stage = Stage(generateSection(tick.rules.seed, tick.stage.section.number, lane));
    enterSection(tick);
    loot.forEach([&](kiln::Handle handle, const Loot& item) {
        if (!inHall(item)) {
            loot.remove(handle);
        }
    });
    state.loot.forEach([&](kiln::Handle, const Loot& item) {
        if (!inHall(item)) {
            loot.add(item);
        }
    });
    state.loot = loot;
}

} // namespace

void takeExit(const Tick& tick) {
    State& state = tick.state;
    const glm::vec2 feet = state.player.robot.runner.position;
    if (!tick.stage.section.fork || state.exitTaken || feet.x < hall::threshold) {
        return;
    }
    const Lane lane = feet.y > hall::gallery.left.y - hall::galleryThickness ? Lane::High : Lane::Low;
    if (lane != tick.stage.section.lane) {
        changeLane(tick, lane);
    }
    state.exitTaken = true;
    tick.stage.shutDoor(hall::exitDoors, hall::height);
    tick.emit({Event::Kind::Forked, feet});
}

} // namespace robodash
