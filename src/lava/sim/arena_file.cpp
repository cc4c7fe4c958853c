#include "lava/sim/arena_file.h"

#include "engine/core/text.h"
#include "lava/sim/arena_shapes.h"

namespace lava {
namespace {

using kiln::Error;
using kiln::Fields;
using kiln::Result;

constexpr std::size_t maxPropsOnPiece = 16;
constexpr std::size_t maxSpawns = 16;
constexpr std::size_t maxSites = 16;
constexpr std::size_t maxNameBytes = 60;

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
                    .spot = turned(fields.pair("at", arenaCoordinates), yaw),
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
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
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

template <std::vector<Site> Arena::*sites>
Result<> readSite(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const Result<int> piece = findGround(fields, arena, spot);
    if (!piece) {
        return piece.error();
    }
    (arena.*sites).push_back({*piece, raised(spot, arena.pieces[*piece].heightAt(spot))});
    return (arena.*sites).size() > maxSites
               ? Error{kiln::concat("an arena has at most ", maxSites, " of these")}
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
    constexpr std::array<std::string_view, 8> listKeys = {"island", "bridge", "ring",   "tiles",
                                                          "prop",   "geyser", "pickup", "spawn"};
    constexpr std::array<Reader, 8> readers = {readIsland,
                                               readBridge,
                                               readRing,
                                               readTiles,
                                               readProp,
                                               readSite<&Arena::geysers>,
                                               readSite<&Arena::pickups>,
                                               readSpawn};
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
    if (arena.pickups.empty()) {
        for (const glm::vec3 spawn : arena.spawns) {
            arena.pickups.push_back({arena.pieceAt(flat(spawn)), spawn});
        }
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
