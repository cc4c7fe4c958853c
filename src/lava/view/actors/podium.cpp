#include "lava/view/actors/podium.h"

#include "lava/view/cast.h"
#include "lava/view/meshes/meshes.h"

namespace lava {

Podium::Podium(kiln::Device& device, kiln::AssetCache& assets, const kiln::Transform& ground)
    : ground_(ground), mesh_(buildGolems(device, assets)) {}

void Podium::enter(int seat, glm::vec2 spot, bool champion) {
    constexpr float dropHeight = 2.5F;
    if (std::optional<Actor>& actor = actors_[seat];
        !actor || actor->spot != spot || actor->champion != champion) {
        actor = {spot, champion, {.position = positionOf(spot) + up * dropHeight, .grounded = false}};
    }
}

void Podium::hop(int seat) {
    if (std::optional<Actor>& actor = actors_[seat]; actor && actor->stance.grounded) {
        actor->stance.velocity.y = 6;
        actor->stance.grounded = false;
    }
}

void Podium::advance(float seconds, glm::vec3 eye, const Snapshot& snapshot) {
    constexpr float gravity = 20;
    poses_.clear();
    for (int seat = 0; seat < maxSeats; ++seat) {
        std::optional<Actor>& actor = actors_[seat];
        if (!actor) {
            poses_.insert(poses_.end(), GolemPoses::PartCount, {.transform = {.scale = {}}});
            continue;
        }
        Stance& stance = actor->stance;
        if (!stance.grounded) {
            stance.position.y += (stance.velocity.y - gravity * seconds / 2) * seconds;
            stance.velocity.y -= gravity * seconds;
        }
        if (stance.position.y < ground_.position.y) {
            actor->rig.react({.kind = Event::Kind::Landed, .seat = seat, .speed = -stance.velocity.y}, seat,
                             stance);
            stance = {.position = positionOf(actor->spot)};
        }
        stance.yaw = yawOf(flat(eye - stance.position));
        actor->rig.advance(stance, snapshot, seconds);
        const GolemPoses golem = actor->rig.pose(stance, seat, actor->champion);
        poses_.insert(poses_.end(), golem.body.begin(), golem.body.end());
    }
}

void Podium::addTo(Scenery& scenery) const {
    if (std::ranges::any_of(actors_, [](const std::optional<Actor>& actor) { return actor.has_value(); })) {
        scenery.figures.push_back({&mesh_, poses_});
    }
}

} // namespace lava
