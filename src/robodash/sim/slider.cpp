#include "robodash/sim/slider.h"

namespace robodash {
namespace {

constexpr float stepHeight = 0.35F;
// Feet this far under the top of a one-way platform are lifted on to it.
constexpr float ledgeForgiveness = 0.25F;

bool isFloor(const physics::Hit& hit) {
    // About 45 degrees.
    return hit.impact.normal.y > 0.7F;
}

} // namespace

Slider::Slider(const physics::World& world, glm::vec2& feet, glm::vec2 size, physics::Layers solid)
    : world_(world), feet_(feet), size_(size), box_(physics::Convex::box(size, {0, size.y / 2})),
      solid_(solid) {}

std::optional<physics::Hit> Slider::cast(glm::vec2 from, glm::vec2 move, physics::Layers layers) const {
    return world_.castShape(box_, {from}, move, layers);
}

std::optional<physics::Hit> Slider::across(float distance) {
    constexpr int mostSlopes = 3;
    glm::vec2 move(distance, 0);
    for (int slope = 0; slope < mostSlopes && move.x != 0; ++slope) {
        const std::optional<physics::Hit> hit = cast(feet_, move, solid_);
        feet_ += move * (hit ? hit->impact.fraction : 1);
        if (!hit) {
            break;
        }
        const glm::vec2 normal = hit->impact.normal;
        const float left = move.x * (1 - hit->impact.fraction);
        if (std::abs(normal.y) <= 0.7F) {
            return stepUp(left) ? std::nullopt : hit;
        }
        move = {left, -left * normal.x / normal.y};
    }
    return std::nullopt;
}

bool Slider::stepUp(float distance) {
    const glm::vec2 lift(0, stepHeight);
    const glm::vec2 onward(std::copysign(std::max(std::abs(distance), 0.05F), distance), 0);
    if (cast(feet_, lift, solid_) || cast(feet_ + lift, onward, solid_)) {
        return false;
    }
    const std::optional<physics::Hit> top = cast(feet_ + lift + onward, -lift, solid_);
    if (!top || !isFloor(*top)) {
        return false;
    }
    feet_ += onward + lift * (1 - top->impact.fraction);
    return true;
}

bool Slider::up(float distance) {
    // A prop overhead is no ceiling: the robot's own body throws it off.
    const glm::vec2 move(0, distance);
    const std::optional<physics::Hit> hit = cast(feet_, move, layer::ground);
    if (!hit) {
        feet_ += move;
        return true;
    }
    for (const float share : {0.17F, -0.17F, 0.34F, -0.34F, 0.5F, -0.5F}) {
        const glm::vec2 aside(share * size_.x, 0);
        if (!cast(feet_ + aside, move, layer::ground) && !cast(feet_, aside, solid_)) {
            feet_ += aside + move;
            return true;
        }
    }
    feet_ += move * hit->impact.fraction;
    return false;
}

std::optional<std::pair<physics::BodyId, float>> Slider::findLedge(float depth) const {
    constexpr float thickness = 0.04F;
    const float reach = ledgeForgiveness + depth;
    const auto hit = world_.castShape(physics::Convex::box({size_.x, thickness}, {0, thickness / 2}),
                                      {feet_ + glm::vec2(0, ledgeForgiveness)}, {0, -reach}, layer::oneWay);
    if (!hit || hit->impact.fraction == 0 || !isFloor(*hit)) {
        return std::nullopt;
    }
    return std::pair(hit->body, reach * hit->impact.fraction - ledgeForgiveness);
}

std::optional<physics::BodyId> Slider::down(float distance, float snap, bool ontoLedges) {
    const float reach = distance + snap;
    const std::optional<physics::Hit> hit = cast(feet_, {0, -reach}, solid_);
    const float depth = reach * (hit ? hit->impact.fraction : 1);
    if (const auto ledge = ontoLedges ? findLedge(depth) : std::nullopt) {
        feet_.y -= ledge->second;
        return ledge->first;
    }
    if (hit && isFloor(*hit)) {
        feet_.y -= depth;
        return hit->body;
    }
    feet_.y -= std::min(depth, distance);
    if (!hit || depth >= distance) {
        return std::nullopt;
    }
    // Too steep to stand on, so it slides off. Wedged between two such faces, it can stand after all.
    const glm::vec2 rest(0, depth - distance);
    const glm::vec2 slide = rest - hit->impact.normal * glm::dot(rest, hit->impact.normal);
    const std::optional<physics::Hit> wedge = cast(feet_, slide, solid_);
    feet_ += slide * (wedge ? wedge->impact.fraction : 1);
    return wedge ? std::optional(wedge->body) : std::nullopt;
}

} // namespace robodash
