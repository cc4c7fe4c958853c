#include "robodash/sim/stage.h"

namespace robodash {
namespace {

// Lighter than a robot's, so that a thrown crate hangs long enough to be seen.
constexpr float propGravity = 28;
constexpr float girderThickness = 0.25F;

void addBox(physics::World& world, physics::Layers layers, glm::vec2 center, glm::vec2 size) {
    world.add({.kind = physics::BodyKind::Static, .pose = {center}, .layers = layers},
              std::array{physics::Convex::box(size)});
}

} // namespace

Stage::Stage(Section plan) : section(std::move(plan)), world({0, -propGravity}) {
    for (const Mass& mass : section.masses) {
        world.addOutline({.kind = physics::BodyKind::Static, .layers = layer::ground}, mass.outline());
    }
    for (const Span& girder : section.girders) {
        addBox(world, layer::girder, girder.at(0.5F) - glm::vec2(0, girderThickness / 2),
               {girder.width, girderThickness});
    }
    if (section.number > 1) {
        shutDoor(hall::innerDoor, hall::height);
    }
    // Only the high exit leads to its section.
    if (section.lane == Lane::High) {
        shutDoor(hall::exitDoors, hall::gallery.left.y - hall::galleryThickness);
    }
}

void Stage::shutDoor(float x, float height) {
    addBox(world, layer::ground, {x, height / 2}, {hall::doorWidth, height});
}

std::optional<glm::vec2> Stage::footingBelow(glm::vec2 point, float depth) const {
    const auto hit = world.castRay(point, point - glm::vec2(0, depth), layer::ground | layer::girder);
    if (!hit || section.inSpikes(hit->impact.point, 1)) {
        return std::nullopt;
    }
    return hit->impact.point;
}

} // namespace robodash
