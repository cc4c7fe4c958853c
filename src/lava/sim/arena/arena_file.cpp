#include "lava/sim/arena/arena_file.h"

#include "engine/core/alphabets.h"
#include "engine/core/text.h"
#include "lava/sim/arena/arena_shapes.h"

#include <cstdio>

namespace lava {
namespace {

using kiln::Error;
using kiln::Fields;
using kiln::Result;

constexpr std::size_t maxPropsOnPiece = 16;
constexpr std::size_t maxSpawns = 16;
constexpr std::size_t maxNameLetters = 60;
// Between the axes, where spawns are seldom put.
constexpr float startingArmYaw = kiln::pi / 4;

std::string nameOfSpot(glm::vec2 spot) {
    // Adding zero turns -0 into 0.
    spot = glm::round(spot * 10.0F) / 10.0F + 0.0F;
    return kiln::concat(spot.x, " ", spot.y);
}

/// The ground under a spot. One that falls in the seam between two tiles is moved onto the nearer.
Result<Site> findGround(const Fields& fields, const Arena& arena, glm::vec2 spot) {
    constexpr float halfSeam = 0.07F;
    if (const Result<> valid = fields.finish(); !valid) {
        return valid.error();
    }
    if (arena.pieceAt(spot) == noPiece && !arena.pieces.empty()) {
        const auto inset = [spot](const Piece& piece) { return piece.inset(spot); };
        if (const auto nearest = std::ranges::max_element(arena.pieces, {}, inset);
            inset(*nearest) > -halfSeam) {
            spot += glm::normalize(flat(nearest->center) - spot) * (2 * halfSeam);
        }
    }
    const int piece = arena.pieceAt(spot);
    if (piece == noPiece) {
        return Error{kiln::concat("there is no ground at ", nameOfSpot(spot))};
    }
    return Site{piece, raised(spot, arena.pieces[piece].heightAt(spot))};
}

Result<> readProp(Fields& fields, float yaw, Arena& arena) {
    const auto kind = static_cast<PropKind>(fields.choice("model", propNames));
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float size = fields.number("size", {0.3F, 3}, 1);
    const Result<Site> site = findGround(fields, arena, spot);
    if (!site) {
        return site.error();
    }
    std::vector<Prop>& props = arena.pieces[site->piece].props;
    props.push_back({kind, flat(site->point), size});
    return props.size() > maxPropsOnPiece
               ? Error{kiln::concat("a piece holds at most ", maxPropsOnPiece, " props")}
               : Result<>();
}

Result<> checkRoomForGolem(const Arena& arena, glm::vec3 feet) {
    const auto crowds = [feet](glm::vec2 other, float radius) {
        return glm::distance(other, flat(feet)) < radius + golemRadius;
    };
    if (std::ranges::any_of(arena.spawns,
                            [&](glm::vec3 other) { return crowds(flat(other), golemRadius); })) {
        return Error{kiln::concat("a golem would start inside another at ", nameOfSpot(flat(feet)))};
    }
    // A prop can reach far beyond the piece that it stands on.
    for (const Piece& piece : arena.pieces) {
        for (const Prop& prop : piece.props) {
            const float base = piece.heightAt(prop.spot);
            if (crowds(prop.spot, prop.radius()) && feet.y < base + prop.height() &&
                feet.y + golemHeight > base) {
                return Error{kiln::concat("a golem would start inside the ",
                                          propNames[static_cast<int>(prop.kind)], " at ",
                                          nameOfSpot(prop.spot))};
            }
        }
    }
    return {};
}

Result<> readSpawn(Fields& fields, float yaw, Arena& arena) {
    const Result<Site> site = findGround(fields, arena, turned(fields.pair("at", arenaCoordinates), yaw));
    if (!site) {
        return site.error();
    }
    if (Result<> room = checkRoomForGolem(arena, site->point); !room) {
        return room;
    }
    arena.spawns.push_back(site->point);
    return arena.spawns.size() > maxSpawns
               ? Error{kiln::concat("an arena has at most ", maxSpawns, " spawns")}
               : Result<>();
}

Result<> checkSiteCount(std::size_t count) {
    return count > maxSites ? Error{kiln::concat("an arena has at most ", maxSites, " of these")}
                            : Result<>();
}

template <std::vector<Site> Arena::*sites>
Result<> readSite(Fields& fields, float yaw, Arena& arena) {
    const Result<Site> site = findGround(fields, arena, turned(fields.pair("at", arenaCoordinates), yaw));
    if (!site) {
        return site.error();
    }
    (arena.*sites).push_back(*site);
    return checkSiteCount((arena.*sites).size());
}

Result<> readArm(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float reach = fields.number("reach", {2, 30});
    const float turnSeconds = fields.number("turn", {-600, 600});
    const Result<Site> hub = findGround(fields, arena, spot);
    if (!hub) {
        return hub.error();
    }
    if (std::abs(turnSeconds) < std::max(4.0F, reach / 2)) {
        return Error{"a turn takes at least 4 seconds, and 1 for each 2 metres of reach"};
    }
    arena.arms.push_back({*hub, reach, yaw + startingArmYaw, turnSeconds});
    return checkSiteCount(arena.arms.size());
}

// Its copies strike in turn.
Result<> readHammer(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float radius = fields.number("radius", {1.5F, 5}, 3);
    const float seconds = fields.number("every", {3, 60}, 6);
    const Result<Site> target = findGround(fields, arena, spot);
    if (!target) {
        return target.error();
    }
    arena.hammers.push_back({*target, radius, seconds, yaw / kiln::tau});
    return checkSiteCount(arena.hammers.size());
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

// Without one of its lines it would be another arena than the one that was meant.
Result<> checkLines(const kiln::KeyValueFile& file, std::span<const std::string_view> listKeys,
                    std::vector<std::string>& warnings) {
    using Kind = kiln::KeyValueFile::Slip::Kind;
    warnings.clear();
    Result<> understood;
    for (auto& slip :
         file.findSlips(std::array<std::string_view, 3>{"name", "colours", "surroundings"}, listKeys)) {
        const bool isProse =
            slip.kind == Kind::Doubtful && slip.text.find_first_of("\"0123456789") == std::string_view::npos;
        if (slip.kind == Kind::Overridden || isProse || !understood) {
            warnings.push_back(std::move(slip.message));
        } else {
            understood = Error{std::move(slip.message)};
        }
    }
    return understood;
}

Result<> readName(const kiln::KeyValueFile& file, Arena& arena, std::vector<std::string>& warnings) {
    const kiln::KeyValue* entry = file.find("name");
    if (entry == nullptr) {
        return {};
    }
    if (entry->value.find(R"(" = ")") != std::string::npos) {
        return file.errorAt(entry->line, "name: the next entry needs a line of its own");
    }
    for (std::string_view rest = kiln::trim(entry->value); !rest.empty();) {
        arena.name += kiln::concat(arena.name.empty() ? "" : " ", kiln::takeWord(rest));
    }
    std::u32string letters;
    for (std::string_view rest = arena.name; !rest.empty();) {
        letters += kiln::takeCodePoint(rest);
    }
    if (letters.size() > maxNameLetters) {
        return file.errorAt(entry->line, kiln::concat("a name has at most ", maxNameLetters, " characters"));
    }
    if (const auto odd = std::ranges::find_if_not(letters, kiln::canBeShown); odd != letters.end()) {
        std::array<char, 16> code{};
        std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(*odd));
        const std::string cause =
            kiln::concat("the name is left out, since its character ", odd - letters.begin() + 1, " (",
                         code.data(), ") is not among the game's Latin, Greek and Cyrillic letters");
        warnings.push_back(file.errorAt(entry->line, cause).message);
        arena.name.clear();
    }
    return {};
}

Result<> readColours(const kiln::KeyValueFile& file, Arena& arena) {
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

Result<> readLandscape(const kiln::KeyValueFile& file, Arena& arena) {
    if (const kiln::KeyValue* entry = file.find("surroundings")) {
        const Result<int> chosen = kiln::parseChoice(kiln::trim(entry->value), landscapeNames);
        if (!chosen) {
            return file.errorAt(entry->line, kiln::concat("surroundings: ", chosen.error().message));
        }
        arena.landscape = static_cast<Landscape>(*chosen);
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
    constexpr std::array<std::string_view, 10> listKeys = {"island", "bridge", "ring",   "tiles",  "prop",
                                                           "geyser", "arm",    "hammer", "pickup", "spawn"};
    constexpr std::array<Reader, 10> readers = {readIsland, readBridge, readRing,
                                                readTiles,  readProp,   readSite<&Arena::geysers>,
                                                readArm,    readHammer, readSite<&Arena::pickups>,
                                                readSpawn};
    Arena arena;
    for (const Result<>& read : {checkLines(file, listKeys, warnings), readName(file, arena, warnings),
                                 readColours(file, arena), readLandscape(file, arena)}) {
        if (!read) {
            return read.error();
        }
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
    if (file.entries().empty()) {
        return file.errorAt(1, R"(this is not an arena, since it has no "Key" = "Value" line)");
    }
    if (arena.spawns.size() < maxSeats) {
        const int lastLine = file.entries().back().line;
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
