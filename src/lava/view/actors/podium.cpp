#include "lava/view/actors/podium.h"

#include "lava/view/cast.h"
#include "lava/view/meshes/meshes.h"

namespace lava {

Podium::Podium(kiln::Device& device, kiln::AssetCache& assets, const kiln::Transform& ground)
    : device_(device), assets_(assets), ground_(ground), mesh_(buildGolems(device, assets, {})) {}

void Podium::dress(int seat, const Outfit& outfit) {
    constexpr float secondsOfShow = 2.4F;
    const Outfit last = std::exchange(outfits_[seat], outfit);
    if (last.hat != outfit.hat) {
        Hats hats{};
        std::ranges::transform(outfits_, hats.begin(), &Outfit::hat);
        mesh_ = buildGolems(device_, assets_, hats);
    }
    if (std::optional<Actor>& actor = actors_[seat]; actor && last.pose != outfit.pose) {
        actor->secondsShowingOff = secondsOfShow;
    }
}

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
        actor->secondsShowingOff = std::max(0.0F, actor->secondsShowingOff - seconds);
        stance.cue = {actor->champion || actor->secondsShowingOff > 0 ? Cue::Act::Celebrate : Cue::Act::None,
                      stance.yaw};
        stance.crowned = actor->champion;
        actor->rig.advance(stance, snapshot, seconds);
        const GolemPoses golem = actor->rig.pose(stance, seat, outfits_[seat]);
        poses_.insert(poses_.end(), golem.body.begin(), golem.body.end());
    }
}

void Podium::showTrails(Effects& effects, int tick) const {
    constexpr int ticksPerLap = 70;
    const glm::vec2 round = headingOf(kiln::tau * static_cast<float>(tick % ticksPerLap) / ticksPerLap);
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (const std::optional<Actor>& actor = actors_[seat]) {
            effects.showTrail(outfits_[seat].trail,
                              actor->stance.position + raised(round * 1.3F, 0.6F + 0.3F * round.x), tick);
        }
    }
}

void Podium::addTo(Scenery& scenery) const {
    if (std::ranges::any_of(actors_, [](const std::optional<Actor>& actor) { return actor.has_value(); })) {
        scenery.figures.push_back({&mesh_, poses_});
    }
}

} // namespace lava
