#include "lava/sim/arena/arena.h"

#include <limits>

namespace lava {
namespace {

// Radius and height at size 1, in the order of PropKind. A tree collides as its trunk.
constexpr std::array<glm::vec2, propNames.size()> propExtents = {{{0.4F, 3},
                                                                  {0.4F, 3},
                                                                  {0.6F, 1.4F},
                                                                  {0.75F, 2.8F},
                                                                  {1.25F, 2.1F},
                                                                  {0.4F, 3},
                                                                  {0.5F, 2.6F},
                                                                  {0.5F, 3},
                                                                  {1, 2.8F},
                                                                  {0.6F, 1.4F},
                                                                  {1.3F, 6},
                                                                  {0.35F, 7},
                                                                  {0.85F, 1.25F},
                                                                  {0.65F, 1.4F}}};

} // namespace

float Prop::radius() const {
    return propExtents[static_cast<int>(kind)].x * size;
}

float Prop::height() const {
    return propExtents[static_cast<int>(kind)].y * size;
}

float Piece::inset(glm::vec2 spot) const {
    float least = std::numeric_limits<float>::max();
    glm::vec2 from = outline.back();
    for (const glm::vec2 to : outline) {
        least = std::min(least, glm::dot(from - spot, rightOf(glm::normalize(to - from))));
        from = to;
    }
    return least;
}

bool Piece::covers(glm::vec2 spot) const {
    // In square metres; so that a spot on the seam between two pieces belongs to one of them.
    constexpr float tolerance = 0.01F;
    if (const glm::vec2 offset = spot - flat(center); glm::dot(offset, offset) > reach * reach + 1) {
        return false;
    }
    glm::vec2 from = outline.back();
    for (const glm::vec2 to : outline) {
        if (glm::dot(spot - from, rightOf(to - from)) > tolerance) {
            return false;
        }
        from = to;
    }
    return true;
}

int Arena::pieceAt(glm::vec2 spot) const {
    int highest = noPiece;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (pieces[index].covers(spot) &&
            (highest == noPiece || pieces[index].heightAt(spot) > pieces[highest].heightAt(spot))) {
            highest = index;
        }
    }
    return highest;
}

float Arena::radius() const {
    float farthest = 0;
    for (const Piece& piece : pieces) {
        for (const glm::vec2 corner : piece.outline) {
            farthest = std::max(farthest, glm::length(corner));
        }
    }
    return farthest;
}

float Arena::highestGround() const {
    float highest = 0;
    for (const Piece& piece : pieces) {
        for (const glm::vec2 corner : piece.outline) {
            highest = std::max(highest, piece.heightAt(corner) + std::abs(piece.motion.bob));
        }
    }
    return highest;
}

} // namespace lava
