#include "lava/bots/ground_map.h"

#include "engine/core/fixed_step.h"

#include <limits>

namespace lava {
namespace {

// In metres, between the spots that are looked at along a line.
constexpr float stride = 0.75F;

} // namespace

GroundMap::GroundMap(const Simulation& simulation)
    : arena_(simulation.arena()), suddenDeath_(simulation.suddenDeath()),
      seconds_(kiln::toSeconds(simulation.state().clock)), lavaLevel_(simulation.lavaLevel()) {}

std::optional<float> GroundMap::heightAt(glm::vec2 spot) const {
    std::optional<float> highest;
    for (int index = 0; index < std::ssize(arena_.pieces); ++index) {
        const Piece& piece = arena_.pieces[index];
        if (stands(index) && piece.covers(spot) && piece.heightAt(spot) > highest.value_or(lavaLevel_)) {
            highest = piece.heightAt(spot);
        }
    }
    return highest;
}

bool GroundMap::isSafe(glm::vec2 spot) const {
    for (int index = 0; index < std::ssize(arena_.pieces); ++index) {
        if (isSafe(index) && arena_.pieces[index].covers(spot) &&
            arena_.pieces[index].heightAt(spot) > lavaLevel_) {
            return true;
        }
    }
    return false;
}

float GroundMap::roomAlong(glm::vec2 spot, glm::vec2 heading, float limit) const {
    float room = 0;
    while (room < limit && isSafe(spot + heading * (room + stride))) {
        room += stride;
    }
    return std::min(room, limit);
}

float GroundMap::roomAround(glm::vec2 spot, float limit) const {
    constexpr float diagonal = 0.7071F;
    constexpr std::array<glm::vec2, 4> axes = {{{1, 0}, {0, 1}, {diagonal, diagonal}, {diagonal, -diagonal}}};
    for (const glm::vec2 axis : axes) {
        limit = roomAlong(spot, axis, limit);
        limit = roomAlong(spot, -axis, limit);
    }
    return limit;
}

float GroundMap::gapsBetween(glm::vec2 from, glm::vec2 to) const {
    const int steps = static_cast<int>(glm::distance(from, to) / stride);
    float gaps = 0;
    for (int step = 1; step <= steps; ++step) {
        gaps += heightAt(kiln::moveToward(from, to, stride * static_cast<float>(step))) ? 0 : stride;
    }
    return gaps;
}

bool GroundMap::isBlocked(glm::vec2 from, glm::vec2 to) const {
    const glm::vec2 heading = kiln::directionOr(to - from, {1, 0});
    for (int index = 0; index < std::ssize(arena_.pieces); ++index) {
        for (const Prop& prop : arena_.pieces[index].props) {
            const float along = std::min(glm::dot(prop.spot - from, heading), glm::distance(from, to));
            if (stands(index) && along > 0 &&
                glm::distance(from + heading * along, prop.spot) < prop.radius() + golemRadius) {
                return true;
            }
        }
    }
    return false;
}

glm::vec2 GroundMap::refugeFrom(glm::vec2 spot) const {
    constexpr float margin = 1.5F;
    glm::vec2 nearest(0);
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(arena_.pieces); ++index) {
        const Piece& piece = arena_.pieces[index];
        const glm::vec2 refuge =
            kiln::moveToward(spot, flat(piece.center), std::max(0.0F, margin - piece.inset(spot)));
        if (isSafe(index) && glm::distance(spot, refuge) < least) {
            least = glm::distance(spot, refuge);
            nearest = refuge;
        }
    }
    return nearest;
}

} // namespace lava
