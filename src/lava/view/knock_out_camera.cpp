#include "lava/view/knock_out_camera.h"

#include "lava/view/split_screen.h"

namespace lava {
namespace {

// Ahead of the victim and to one side, so that it flies at the camera with its attacker behind it.
glm::vec3 chooseViewpoint(const Highlight& highlight, const Snapshot& atBlow) {
    const glm::vec2 flight = flat(highlight.fall.position - highlight.struckAt);
    const glm::vec2 heading = kiln::directionOr(flight, {0, 1});
    const glm::vec2 ahead = heading * (glm::length(flight) * 0.6F + 3);
    glm::vec3 viewpoint{};
    for (const glm::vec2 offset : {glm::vec2(5.5F, 2.5F), glm::vec2(-5.5F, 2.5F), glm::vec2(4, 8)}) {
        viewpoint = highlight.struckAt + raised(ahead + rightOf(heading) * offset.x, offset.y);
        viewpoint.y = std::max(viewpoint.y, atBlow.ground.lavaLevel() + 3);
        const auto sees = [&](glm::vec3 point) { return !atBlow.castRay(point + up * 1.5F, viewpoint); };
        if (sees(highlight.struckAt) && sees(highlight.fall.position)) {
            break;
        }
    }
    return viewpoint;
}

float lowestHeightAt(glm::vec3 viewpoint, const Snapshot& snapshot) {
    const glm::vec3 lava = raised(flat(viewpoint), snapshot.ground.lavaLevel());
    const auto floor = snapshot.castRay(viewpoint, lava);
    // Over ground it stays high, or the edge would hide the splash.
    return floor ? viewpoint.y : lava.y + 3;
}

} // namespace

KnockOutCamera::KnockOutCamera(WorldView& world, const Highlight& highlight, const Snapshot& atBlow)
    : victim_(highlight.fall.seat), viewpoint_(chooseViewpoint(highlight, atBlow)),
      lowestHeight_(lowestHeightAt(viewpoint_, atBlow)),
      focus_(world.snapshot().state.golems[victim_].center()) {
    world.watchFrom(viewpoint_);
}

void KnockOutCamera::follow(const WorldView& world, float seconds) {
    if (world.snapshot().state.golems[victim_].wisp) {
        return;
    }
    // Below its middle, which leaves room for the scores.
    const glm::vec3 victim = world.stance(victim_).position + up * 0.9F;
    focus_ = glm::mix(victim, focus_, std::exp(-12 * seconds));
    viewpoint_.y = std::min(viewpoint_.y, std::max(focus_.y + 3, lowestHeight_));
}

View KnockOutCamera::view(const kiln::Rect& viewport, float room) const {
    const float fieldOfView = 2 * std::atan(room / std::max(6.0F, glm::distance(viewpoint_, focus_)));
    kiln::Camera camera{.position = viewpoint_,
                        .fieldOfView = fieldOfViewForSafeArea(viewport, fieldOfView),
                        .viewport = viewport};
    camera.lookAt(focus_);
    return {camera};
}

} // namespace lava
