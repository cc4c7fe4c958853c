#include "lava/bots/ground_map.h"

#include "lava/sim/arena/machines.h"

#include <limits>

namespace lava {
namespace {

// In metres, between the spots that are looked at along a line.
constexpr float stride = 0.75F;

} // namespace

std::optional<float> GroundMap::heightAt(glm::vec2 spot) const {
    const int piece = ground_.pieceAt(spot);
    return piece == noPiece ? std::nullopt : ground_.heightOn(piece, spot);
}

bool GroundMap::isSafe(glm::vec2 spot) const {
    for (int piece = 0; piece < std::ssize(arena_.pieces); ++piece) {
        if (ground_[piece].steady() && ground_.heightOn(piece, spot) > ground_.lavaLevel()) {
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

GroundMap::Crossing GroundMap::survey(glm::vec3 from, glm::vec2 to) const {
    const int steps = static_cast<int>(glm::distance(flat(from), to) / stride) + 1;
    Crossing crossing;
    float last = from.y;
    for (int step = 1; step <= steps; ++step) {
        const std::optional<float> height =
            heightAt(kiln::moveToward(flat(from), to, stride * static_cast<float>(step)));
        crossing.gaps += height ? 0 : stride;
        crossing.highestStep = std::max(crossing.highestStep, height.value_or(last) - last);
        last = height.value_or(last);
    }
    return crossing;
}

bool GroundMap::isBlocked(glm::vec2 from, glm::vec2 to) const {
    const glm::vec2 heading = kiln::directionOr(to - from, {1, 0});
    for (int piece = 0; piece < std::ssize(arena_.pieces); ++piece) {
        for (const Prop& prop : arena_.pieces[piece].props) {
            const glm::vec2 spot = flat(find({piece, raised(prop.spot, 0)}));
            const float along = std::min(glm::dot(spot - from, heading), glm::distance(from, to));
            if (ground_[piece].stands() && along > 0 &&
                glm::distance(from + heading * along, spot) < prop.radius() + golemRadius) {
                return true;
            }
        }
    }
    return false;
}

bool GroundMap::armIsUpon(const Golem& golem) const {
    // Long enough for a jump to rise over it.
    constexpr float warning = 0.2F;
    const glm::vec3 soon = golem.position + raised(flat(golem.velocity) * warning, 0);
    return std::ranges::any_of(arena_.arms, [&](const Arm& arm) {
        return Sweep(arm, ground_, ground_.seconds() + warning).touches(soon);
    });
}

std::optional<glm::vec2> GroundMap::wayFromHammer(glm::vec3 feet) const {
    constexpr float warning = 0.7F;
    for (const Hammer& hammer : arena_.hammers) {
        const float time = hammerTime(hammer, ground_.seconds());
        if ((time < hammerRestSeconds || time > hammer.seconds - warning) &&
            isUnder(hammer, ground_, feet, golemRadius)) {
            const glm::vec2 target = flat(find(hammer.target));
            const glm::vec2 away = kiln::directionOr(flat(feet) - target, {1, 0});
            const bool room = isSafe(target + away * (hammer.radius + 2 * golemRadius));
            return room ? away : kiln::directionOr(-flat(feet), away);
        }
    }
    return std::nullopt;
}

Site GroundMap::refugeFrom(glm::vec2 spot) const {
    constexpr float margin = 1.5F;
    Site nearest{0, arena_.pieces.front().center};
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(arena_.pieces); ++index) {
        const Piece& piece = arena_.pieces[index];
        const glm::vec2 own = flat(ground_[index].toPiece(raised(spot, piece.center.y)));
        const glm::vec2 inside =
            kiln::moveToward(own, flat(piece.center), std::max(0.0F, margin - piece.inset(own)));
        const Site refuge{index, raised(inside, piece.heightAt(inside))};
        if (isSafe(refuge) && glm::distance(own, inside) < least) {
            least = glm::distance(own, inside);
            nearest = refuge;
        }
    }
    return nearest;
}

Site GroundMap::siteAt(glm::vec2 spot) const {
    const int piece = ground_.pieceAt(spot);
    if (piece == noPiece) {
        return refugeFrom(spot);
    }
    return {piece, ground_[piece].toPiece(raised(spot, ground_.heightOn(piece, spot).value_or(0)))};
}

} // namespace lava
