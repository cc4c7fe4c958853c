#include "lava/sim/arena/arena_shapes.h"

#include "engine/core/text.h"

namespace lava {
namespace {

using kiln::Fields;
using Flaw = ArenaFlaw::Kind;

constexpr float lowestGround = -3;
constexpr float highestGround = 12;
// Where a bridge overlaps an island it lies just below, so that the two tops do not flicker.
constexpr float bridgeSag = 0.05F;

MaybeFlaw checkHeight(float height) {
    if (height < lowestGround || height > highestGround) {
        return ArenaFlaw{Flaw::TooLow, kiln::concat("the height ", height, " is not between ", lowestGround,
                                                    " and ", highestGround)};
    }
    return {};
}

/// The fields that every kind of ground has.
struct Make {
    Motion motion;
    Fabric fabric{};
};

Piece makePiece(std::vector<glm::vec2> outline, float height, float depth, const Make& make) {
    glm::vec2 sum(0);
    for (const glm::vec2 corner : outline) {
        sum += corner;
    }
    const glm::vec2 middle = sum / static_cast<float>(outline.size());
    float reach = 0;
    for (const glm::vec2 corner : outline) {
        reach = std::max(reach, glm::distance(corner, middle));
    }
    return {.outline = std::move(outline),
            .center = raised(middle, height),
            .reach = reach,
            .depth = depth,
            .motion = make.motion,
            .fabric = make.fabric};
}

// The corners are pulled in a little for a natural look, but never so far that the shape stops being convex.
std::vector<glm::vec2> raggedCircle(float radius, int sides, Fabric fabric) {
    kiln::Random random(sides);
    const float step = kiln::tau / static_cast<float>(sides);
    const float slack = fabric == Fabric::Rock ? std::min(0.1F, 0.5F * (1 - kiln::exact::cos(step))) : 0;
    std::vector<glm::vec2> corners;
    corners.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        corners.push_back(headingOf(step * (static_cast<float>(side) + 0.5F)) * radius *
                          random.between(1 - slack, 1));
    }
    return corners;
}

Make readMake(Fields& fields) {
    const glm::vec2 bob = fields.pair("bob", {-60, 60}, glm::vec2(0, 2));
    const glm::vec2 drift = fields.pair("drift", {0, 600}, glm::vec2(0, 1));
    return {{.orbitSeconds = fields.number("orbit", {-600, 600}, 0),
             .bob = bob.x,
             .bobSeconds = bob.y,
             .tilt = kiln::radians(fields.number("tilt", {0, 15}, 0)),
             .brittleSeconds = fields.number("brittle", {0.3F, 10}, 0),
             .drift = drift.x,
             .driftSeconds = drift.y},
            static_cast<Fabric>(fields.has("built") ? fields.choice("built", fabricNames) : 0)};
}

// Refuses what would move too fast to stand on.
MaybeFlaw finishLine(const Fields& fields, const Motion& motion, float height) {
    if (MaybeFlaw flaw = checkFields(fields)) {
        return flaw;
    }
    if (motion.orbitSeconds != 0 && std::abs(motion.orbitSeconds) < 10) {
        return ArenaFlaw{Flaw::TooFast, "an orbit takes at least 10 seconds"};
    }
    if (std::abs(motion.bob) > 5 || motion.bobSeconds < std::max(2.0F, std::abs(motion.bob))) {
        return ArenaFlaw{Flaw::TooFast,
                         "a bob is at most 5 metres, and takes at least 2 seconds and 1 for each metre"};
    }
    if (motion.drift != 0 && (motion.drift < 20 || motion.drift > 80 ||
                              motion.driftSeconds < std::max(10.0F, motion.drift / 5) || motion.turns())) {
        return ArenaFlaw{
            Flaw::TooFast,
            "a drift is 20 to 80 metres, takes at least 10 seconds and 1 for each 5 metres, and goes "
            "with no orbit or tilt"};
    }
    return checkHeight(height);
}

} // namespace

MaybeFlaw checkFields(const Fields& fields) {
    const kiln::Result<> valid = fields.finish();
    return valid ? MaybeFlaw() : ArenaFlaw{Flaw::Misread, valid.error().message};
}

MaybeFlaw readIsland(Fields& fields, float yaw, Arena& arena) {
    const glm::vec3 center = fields.triple("at", arenaCoordinates);
    const float radius = fields.number("radius", {1, 30});
    const int sides = fields.integer("sides", 3, 24, 9);
    const int rings = fields.integer("rings", 0, 4, 0);
    const Make make = readMake(fields);
    if (MaybeFlaw flaw = finishLine(fields, make.motion, center.y)) {
        return flaw;
    }
    const std::vector<glm::vec2> shore = raggedCircle(radius, sides, make.fabric);
    const auto corner = [&](int side, int ring) {
        const float share = static_cast<float>(ring + 1) / static_cast<float>(rings + 1);
        return turned(flat(center) + shore[side % sides] * share, yaw);
    };
    const float depth = std::min(1.8F + radius * 0.55F, 5.5F);

    std::vector<glm::vec2> core;
    core.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        core.push_back(corner(side, 0));
    }
    arena.pieces.push_back(makePiece(core, center.y, depth, make));
    for (int ring = 1; ring <= rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            arena.pieces.push_back(makePiece({corner(side, ring - 1), corner(side, ring),
                                              corner(side + 1, ring), corner(side + 1, ring - 1)},
                                             center.y, depth * (1 - 0.12F * static_cast<float>(ring)), make));
        }
    }
    return {};
}

MaybeFlaw readBridge(Fields& fields, float yaw, Arena& arena) {
    const glm::vec3 from = fields.triple("from", arenaCoordinates);
    const glm::vec3 to = fields.triple("to", arenaCoordinates);
    const float width = fields.number("width", {1, 20});
    const Make make = readMake(fields);
    if (MaybeFlaw flaw = finishLine(fields, make.motion, from.y)) {
        return flaw;
    }
    const glm::vec2 start = turned(flat(from), yaw);
    const glm::vec2 end = turned(flat(to), yaw);
    const float length = glm::distance(start, end);
    if (length < 1 || std::abs(to.y - from.y) > length * 0.6F) {
        return ArenaFlaw{Flaw::Misshapen,
                         "a bridge must be at least 1 long, and rise at most 0.6 for each 1 of its length"};
    }
    const glm::vec2 along = (end - start) / length;
    const glm::vec2 side = rightOf(along) * (width / 2);
    Piece bridge = makePiece({start + side, end + side, end - side, start - side},
                             (from.y + to.y) / 2 - bridgeSag, 1.6F, make);
    bridge.slope = along * ((to.y - from.y) / length);
    bridge.isBridge = true;
    arena.pieces.push_back(bridge);
    return checkHeight(to.y);
}

MaybeFlaw readRing(Fields& fields, float yaw, Arena& arena) {
    const glm::vec3 center = fields.triple("at", arenaCoordinates);
    const glm::vec2 radii{fields.number("inner", {1, 30}), fields.number("outer", {2, 30})};
    const int sides = fields.integer("sides", 4, 24, 8);
    const float fall = fields.number("fall", {-12, 12}, 0);
    const Make make = readMake(fields);
    if (MaybeFlaw flaw = finishLine(fields, make.motion, center.y)) {
        return flaw;
    }
    const float step = kiln::tau / static_cast<float>(sides);
    const float width = (radii.y - radii.x) * kiln::exact::cos(step / 2);
    if (width < 1 || std::abs(fall) > width * 0.6F) {
        return ArenaFlaw{Flaw::Misshapen,
                         "a ring must be at least 1 wide, and fall at most 0.6 for each 1 of its width"};
    }
    for (int side = 0; side < sides; ++side) {
        const float middle = step * static_cast<float>(side);
        const auto corner = [&](float turn, float radius) {
            return turned(flat(center) + headingOf(middle + turn * step) * radius, yaw);
        };
        Piece piece = makePiece(
            {corner(-0.5F, radii.x), corner(-0.5F, radii.y), corner(0.5F, radii.y), corner(0.5F, radii.x)},
            center.y - fall / 2, 3 + center.y * 0.8F, make);
        piece.slope = headingOf(middle + yaw) * (-fall / width);
        arena.pieces.push_back(piece);
    }
    return checkHeight(center.y - fall);
}

// Hexagons in rings around the middle, except where there is ground already.
MaybeFlaw readTiles(Fields& fields, float yaw, Arena& arena) {
    constexpr float grout = 0.06F;
    const glm::vec3 center = fields.triple("at", arenaCoordinates);
    const float size = fields.number("size", {1, 6});
    const int rings = fields.integer("rings", 1, 5);
    const Make make = readMake(fields);
    if (MaybeFlaw flaw = finishLine(fields, make.motion, center.y)) {
        return flaw;
    }
    for (int row = -rings; row <= rings; ++row) {
        for (int column = std::max(-rings, -rings - row); column <= std::min(rings, rings - row); ++column) {
            const glm::vec2 middle = flat(center) + glm::vec2(0.866F * static_cast<float>(2 * column + row),
                                                              1.5F * static_cast<float>(row)) *
                                                        size;
            std::vector<glm::vec2> outline(6);
            for (int corner = 0; corner < 6; ++corner) {
                outline[corner] = turned(
                    middle + headingOf(kiln::tau * static_cast<float>(corner) / 6) * (size - grout), yaw);
            }
            if (arena.pieceAt(turned(middle, yaw)) == noPiece) {
                arena.pieces.push_back(makePiece(std::move(outline), center.y, size, make));
            }
        }
    }
    return {};
}

} // namespace lava
