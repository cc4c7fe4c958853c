#include "lava/sim/arena/arena_file.h"

#include "engine/core/text.h"
#include "lava/sim/arena/arena_shapes.h"

namespace lava {
namespace {

using kiln::Fields;
using kiln::Result;
using Flaw = ArenaFlaw::Kind;

constexpr std::size_t maxPropsOnPiece = 16;
// Between the axes, where spawns are seldom put.
constexpr float startingArmYaw = kiln::pi / 4;

std::string nameOfSpot(glm::vec2 spot) {
    // Adding zero turns -0 into 0.
    spot = glm::round(spot * 10.0F) / 10.0F + 0.0F;
    return kiln::concat(spot.x, " ", spot.y);
}

/// The ground under a spot. One that falls in the seam between two tiles is moved onto the nearer.
MaybeFlaw findGround(const Fields& fields, const Arena& arena, glm::vec2 spot, Site& site) {
    constexpr float halfSeam = 0.07F;
    if (MaybeFlaw flaw = checkFields(fields)) {
        return flaw;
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
        return ArenaFlaw{Flaw::NoGround, kiln::concat("there is no ground at ", nameOfSpot(spot))};
    }
    site = {piece, raised(spot, arena.pieces[piece].heightAt(spot))};
    return {};
}

template <class Thing>
MaybeFlaw addWithinLimit(std::vector<Thing>& things, const Thing& thing, std::string_view name = "of these") {
    if (things.size() == maxSites) {
        return ArenaFlaw{Flaw::TooMany, kiln::concat("an arena has at most ", maxSites, " ", name)};
    }
    things.push_back(thing);
    return {};
}

MaybeFlaw readProp(Fields& fields, float yaw, Arena& arena) {
    const auto kind = static_cast<PropKind>(fields.choice("model", propNames));
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float size = fields.number("size", {0.3F, 3}, 1);
    Site site;
    if (MaybeFlaw flaw = findGround(fields, arena, spot, site)) {
        return flaw;
    }
    std::vector<Prop>& props = arena.pieces[site.piece].props;
    if (props.size() == maxPropsOnPiece) {
        return ArenaFlaw{Flaw::TooMany, kiln::concat("a piece holds at most ", maxPropsOnPiece, " props")};
    }
    props.push_back({kind, flat(site.point), size});
    return {};
}

MaybeFlaw checkRoomForGolem(const Arena& arena, glm::vec3 feet) {
    const auto crowds = [feet](glm::vec2 other, float radius) {
        return glm::distance(other, flat(feet)) < radius + golemRadius;
    };
    if (std::ranges::any_of(arena.spawns,
                            [&](glm::vec3 other) { return crowds(flat(other), golemRadius); })) {
        return ArenaFlaw{Flaw::Crowded,
                         kiln::concat("a golem would start inside another at ", nameOfSpot(flat(feet)))};
    }
    // A prop can reach far beyond the piece that it stands on.
    for (const Piece& piece : arena.pieces) {
        for (const Prop& prop : piece.props) {
            const float base = piece.heightAt(prop.spot);
            if (crowds(prop.spot, prop.radius()) && feet.y < base + prop.height() &&
                feet.y + golemHeight > base) {
                return ArenaFlaw{Flaw::Crowded, kiln::concat("a golem would start inside the ",
                                                             propNames[static_cast<int>(prop.kind)], " at ",
                                                             nameOfSpot(prop.spot))};
            }
        }
    }
    return {};
}

MaybeFlaw readSpawn(Fields& fields, float yaw, Arena& arena) {
    Site site;
    if (MaybeFlaw flaw = findGround(fields, arena, turned(fields.pair("at", arenaCoordinates), yaw), site)) {
        return flaw;
    }
    if (MaybeFlaw flaw = checkRoomForGolem(arena, site.point)) {
        return flaw;
    }
    return addWithinLimit(arena.spawns, site.point, "spawns");
}

template <std::vector<Site> Arena::*sites>
MaybeFlaw readSite(Fields& fields, float yaw, Arena& arena) {
    Site site;
    if (MaybeFlaw flaw = findGround(fields, arena, turned(fields.pair("at", arenaCoordinates), yaw), site)) {
        return flaw;
    }
    return addWithinLimit(arena.*sites, site);
}

MaybeFlaw readArm(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float reach = fields.number("reach", {2, 30});
    const float turnSeconds = fields.number("turn", {-600, 600});
    Site hub;
    if (MaybeFlaw flaw = findGround(fields, arena, spot, hub)) {
        return flaw;
    }
    if (std::abs(turnSeconds) < std::max(4.0F, reach / 2)) {
        return ArenaFlaw{Flaw::TooFast, "a turn takes at least 4 seconds, and 1 for each 2 metres of reach"};
    }
    return addWithinLimit(arena.arms, {hub, reach, yaw + startingArmYaw, turnSeconds});
}

// Its copies strike in turn.
MaybeFlaw readHammer(Fields& fields, float yaw, Arena& arena) {
    const glm::vec2 spot = turned(fields.pair("at", arenaCoordinates), yaw);
    const float radius = fields.number("radius", {1.5F, 5}, 3);
    const float seconds = fields.number("every", {3, 60}, 6);
    Site target;
    if (MaybeFlaw flaw = findGround(fields, arena, spot, target)) {
        return flaw;
    }
    return addWithinLimit(arena.hammers, {target, radius, seconds, yaw / kiln::tau});
}

using Reader = MaybeFlaw (*)(Fields&, float, Arena&);

MaybeFlaw readCopies(std::string_view text, Reader read, Arena& arena) {
    Fields line(text);
    const int copies = std::max(1, line.integer("copies", 1, 16, 1));
    const std::size_t piecesBefore = arena.pieces.size();
    for (int copy = 0; copy < copies; ++copy) {
        Fields fields = line;
        MaybeFlaw flaw =
            read(fields, kiln::tau * static_cast<float>(copy) / static_cast<float>(copies), arena);
        if (!flaw && arena.pieces.size() > maxPieces) {
            flaw = {Flaw::TooManyPieces,
                    kiln::concat("an arena has at most ", maxPieces, " pieces of ground")};
        }
        if (flaw) {
            arena.pieces.resize(piecesBefore);
            return flaw;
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

ArenaDraft draftArena(const kiln::KeyValueFile& file, Arena heading, std::size_t mostFlaws) {
    constexpr std::array<Reader, thingNames.size()> readers = {
        readIsland, readBridge, readRing,
        readTiles,  readProp,   readSite<&Arena::geysers>,
        readArm,    readHammer, readSite<&Arena::pickups>,
        readSpawn};
    ArenaDraft draft{std::move(heading)};
    Arena& arena = draft.arena;
    for (std::size_t kind = 0; kind < thingNames.size(); ++kind) {
        for (const kiln::KeyValue& entry : file.entries()) {
            const bool wanted =
                kiln::equalIgnoringCase(entry.key, thingNames[kind]) && draft.flaws.size() < mostFlaws;
            if (const MaybeFlaw flaw =
                    wanted ? readCopies(entry.value, readers[kind], arena) : std::nullopt) {
                draft.flaws.push_back(
                    {flaw->kind, kiln::concat(thingNames[kind], ": ", flaw->message), entry.line});
            }
            draft.pieceLines.resize(arena.pieces.size(), entry.line);
        }
    }
    if (arena.spawns.size() < maxSeats) {
        draft.flaws.push_back(
            {Flaw::FewSpawns,
             kiln::concat("an arena needs ", maxSeats, " spawns; this has ", arena.spawns.size()),
             file.entries().back().line});
    }
    if (arena.pickups.empty()) {
        for (const glm::vec3 spawn : arena.spawns) {
            arena.pickups.push_back({arena.pieceAt(flat(spawn)), spawn});
        }
    }
    orderCrumbling(arena.pieces);
    return draft;
}

Result<Arena> parseArena(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    Result<Arena> heading = parseArenaHeading(file, warnings);
    if (!heading) {
        return heading;
    }
    ArenaDraft draft = draftArena(file, std::move(*heading), 1);
    if (!draft.flaws.empty()) {
        return file.errorAt(draft.flaws.front().line, draft.flaws.front().message);
    }
    return std::move(draft.arena);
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
