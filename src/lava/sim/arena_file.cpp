#include "lava/sim/arena_file.h"

#include "engine/core/fields.h"
#include "engine/core/text.h"

namespace lava {
namespace {

using kiln::Error;
using kiln::Fields;
using kiln::Result;

constexpr Fields::Range coordinates{-40, 40};
constexpr float lowestGround = -3;
constexpr float highestGround = 12;
constexpr std::size_t maxPropsOnPiece = 16;
constexpr std::size_t maxSpawns = 16;
constexpr std::size_t maxNameBytes = 60;
// Where a bridge overlaps an island it lies just below, so that the two tops do not flicker.
constexpr float bridgeSag = 0.05F;

Result<> checkHeight(float height) {
    if (height < lowestGround || height > highestGround) {
        return Error{
            kiln::concat("the height ", height, " is not between ", lowestGround, " and ", highestGround)};
    }
    return {};
}

Piece makePiece(std::vector<glm::vec2> outline, float height, float depth) {
    glm::vec2 sum(0);
    for (const glm::vec2 corner : outline) {
        sum += corner;
    }
    const glm::vec2 middle = sum / static_cast<float>(outline.size());
    return {.outline = std::move(outline), .center = raised(middle, height), .depth = depth};
}

// The corners are pulled in a little for a natural look, but never so far that the shape stops being convex.
std::vector<glm::vec2> raggedCircle(float radius, int sides, kiln::Random random) {
    const float step = kiln::tau / static_cast<float>(sides);
    const float slack = std::min(0.1F, 0.5F * (1 - kiln::exact::cos(step)));
    std::vector<glm::vec2> corners;
    corners.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        corners.push_back(headingOf(step * (static_cast<float>(side) + 0.5F)) * radius *
                          random.between(1 - slack, 1));
    }
    return corners;
}

// Each reader adds one copy of a line's subject, turned about the origin by `yaw`.

Result<> readIsland(Fields& fields, float yaw, Arena& arena) {
    const glm::vec3 center = fields.triple("at", coordinates);
    const float radius = fields.number("radius", {1, 30});
    const int sides = fields.integer("sides", 3, 24, 9);
    const int rings = fields.integer("rings", 0, 4, 0);
    if (Result<> valid = fields.finish(); !valid) {
        return valid;
    }
    const std::vector<glm::vec2> shore = raggedCircle(radius, sides, kiln::Random(sides));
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
    arena.pieces.push_back(makePiece(core, center.y, depth));
    for (int ring = 1; ring <= rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            arena.pieces.push_back(makePiece({corner(side, ring - 1), corner(side, ring),
                                              corner(side + 1, ring), corner(side + 1, ring - 1)},
                                             center.y, depth * (1 - 0.12F * static_cast<float>(ring))));
        }
    }
    return checkHeight(center.y);
}

Result<> readBridge(Fields& fields, float yaw, Arena& arena) {
    const glm::vec3 from = fields.triple("from", coordinates);
    const glm::vec3 to = fields.triple("to", coordinates);
    const float width = fields.number("width", {1, 20});
    if (Result<> valid = fields.finish(); !valid) {
        return valid;
    }
    const glm::vec2 start = turned(flat(from), yaw);
    const glm::vec2 end = turned(flat(to), yaw);
    const float length = glm::distance(start, end);
    if (length < 1 || std::abs(to.y - from.y) > length * 0.6F) {
        return Error{"a bridge must be at least 1 long, and rise at most 0.6 for each 1 of its length"};
    }
    const glm::vec2 along = (end - start) / length;
    const glm::vec2 side = rightOf(along) * (width / 2);
    Piece bridge = makePiece({start + side, end + side, end - side, start - side},
                             (from.y + to.y) / 2 - bridgeSag, 1.6F);
    bridge.slope = along * ((to.y - from.y) / length);
    bridge.isBridge = true;
    arena.pieces.push_back(bridge);
    const Result<> startsWell = checkHeight(from.y);
    return startsWell ? checkHeight(to.y) : startsWell;
}

Result<int> findGround(const Fields& fields, const Arena& arena, glm::vec2 spot) {
    if (const Result<> valid = fields.finish(); !valid) {
        return valid.error();
    }
    const int piece = arena.pieceAt(spot);
    if (piece == noPiece) {
        return Error{kiln::concat("there is no ground at ", std::round(spot.x * 10) / 10, " ",
                                  std::round(spot.y * 10) / 10)};
    }
    return piece;
}

Result<> readProp(Fields& fields, float yaw, Arena& arena) {
    const Prop prop{.kind = static_cast<PropKind>(fields.choice("model", propNames)),
                    .spot = turned(fields.pair("at", coordinates), yaw),
                    .size = fields.number("size", {0.3F, 3}, 1)};
    const Result<int> piece = findGround(fields, arena, prop.spot);
    if (!piece) {
        return piece.error();
    }
    std::vector<Prop>& props = arena.pieces[*piece].props;
    props.push_back(prop);
    return props.size() > maxPropsOnPiece
               ? Error{kiln::concat("a piece holds at most ", maxPropsOnPiece, " props")}
               : Result<>();
}

Result<> readSpawn(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", coordinates), yaw);
    const Result<int> piece = findGround(fields, arena, spot);
    if (!piece) {
        return piece.error();
    }
    const auto crowds = [spot](glm::vec2 other, float radius) {
        return glm::distance(other, spot) < radius + golemRadius;
    };
    if (std::ranges::any_of(arena.spawns,
                            [&](glm::vec3 other) { return crowds(flat(other), golemRadius); }) ||
        std::ranges::any_of(arena.pieces[*piece].props,
                            [&](const Prop& prop) { return crowds(prop.spot, prop.radius()); })) {
        return Error{"a golem would start inside a prop or another golem"};
    }
    arena.spawns.push_back(raised(spot, arena.pieces[*piece].heightAt(spot)));
    return arena.spawns.size() > maxSpawns
               ? Error{kiln::concat("an arena has at most ", maxSpawns, " spawns")}
               : Result<>();
}

using Reader = Result<> (*)(Fields&, float, Arena&);

Result<> readCopies(std::string_view text, Reader read, Arena& arena) {
    Fields line(text);
    const int copies = std::max(1, line.integer("copies", 1, 16, 1));
    for (int copy = 0; copy < copies; ++copy) {
        Fields fields = line;
        if (Result<> added =
                read(fields, kiln::tau * static_cast<float>(copy) / static_cast<float>(copies), arena);
            !added) {
            return added;
        }
        if (arena.pieces.size() > maxPieces) {
            return Error{kiln::concat("an arena has at most ", maxPieces, " pieces of ground")};
        }
    }
    return {};
}

Result<> readLooks(const kiln::KeyValueFile& file, Arena& arena) {
    if (const kiln::KeyValue* name = file.find("name")) {
        if (name->value.size() > maxNameBytes) {
            return file.errorAt(name->line, kiln::concat("a name has at most ", maxNameBytes, " bytes"));
        }
        arena.name = name->value;
    }
    if (const kiln::KeyValue* colours = file.find("colours")) {
        Fields fields(colours->value);
        arena.palette = {fields.color("ground"), fields.color("rim"), fields.color("cliff"),
                         fields.color("leaves"), fields.color("crystal")};
        if (const Result<> valid = fields.finish(); !valid) {
            return file.errorAt(colours->line, valid.error().message);
        }
    }
    return {};
}

// From the outside in, so that the fight is pressed together.
void orderCrumbling(std::vector<Piece>& pieces) {
    constexpr float sameDistance = 1;
    const auto distance = [](const Piece& piece) { return glm::length(flat(piece.center)); };
    const auto [innermost, outermost] = std::ranges::minmax_element(pieces, {}, distance);
    for (Piece& piece : pieces) {
        if (distance(piece) > distance(*innermost) + sameDistance) {
            piece.crumbleOrder = kiln::progress(distance(piece), distance(*outermost), distance(*innermost));
        }
    }
}

} // namespace

Result<Arena> parseArena(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    // Ground is read before what stands on it, whatever the order of the lines.
    constexpr std::array<std::string_view, 4> listKeys = {"island", "bridge", "prop", "spawn"};
    constexpr std::array<Reader, 4> readers = {readIsland, readBridge, readProp, readSpawn};
    warnings = file.audit(std::array<std::string_view, 2>{"name", "colours"}, listKeys);

    Arena arena;
    if (const Result<> looks = readLooks(file, arena); !looks) {
        return looks.error();
    }
    for (std::size_t kind = 0; kind < listKeys.size(); ++kind) {
        for (const kiln::KeyValue& entry : file.entries()) {
            const bool wanted = kiln::equalIgnoringCase(entry.key, listKeys[kind]);
            if (const Result<> read = wanted ? readCopies(entry.value, readers[kind], arena) : Result<>();
                !read) {
                return file.errorAt(entry.line, kiln::concat(listKeys[kind], ": ", read.error().message));
            }
        }
    }
    if (arena.spawns.size() < maxSeats) {
        const int lastLine = file.entries().empty() ? 1 : file.entries().back().line;
        return file.errorAt(
            lastLine, kiln::concat("an arena needs ", maxSeats, " spawns; this has ", arena.spawns.size()));
    }
    orderCrumbling(arena.pieces);
    return arena;
}

Arena standInArena() {
    constexpr std::string_view text = R"(
"colours" = "ground #ff00ff rim #ffffff cliff #303030 leaves #ff00ff crystal #ff00ff"
"island" = "at 0 0 0 radius 14 sides 12 rings 1"
"spawn" = "at 0 9 copies 4"
)";
    std::vector<std::string> warnings;
    return *parseArena(*kiln::KeyValueFile::parse("stand-in arena", text), warnings);
}

} // namespace lava
