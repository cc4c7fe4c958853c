#pragma once

#include "lava/sim/arena/house_rules.h"
#include "lava/sim/state.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lava {

/// Of each kind: geysers, arms, hammers and places for pickups.
inline constexpr std::size_t maxSites = 16;

/// Scenery that stops golems and rocks. The names are those of its model and of arena files.
enum class PropKind {
    Tree,
    Pine,
    Crystal,
    Column,
    Boulder,
    Palm,
    Cactus,
    Toadstool,
    Statue,
    Brazier,
    Turret,
    Mast,
    Anvil,
    Barrel
};
inline constexpr auto propNames =
    std::to_array<std::string_view>({"tree", "pine", "crystal", "column", "boulder", "palm", "cactus",
                                     "toadstool", "statue", "brazier", "turret", "mast", "anvil", "barrel"});

struct Prop {
    PropKind kind{};
    glm::vec2 spot{};
    float size = 1;

    /// Of the upright prism that it collides as.
    float radius() const;
    float height() const;
};

/// How a piece moves during a fight. It starts where the file puts it.
struct Motion {
    /// For one turn about the origin, to the left; zero for none.
    float orbitSeconds = 0;
    /// In metres up and then down again, and the seconds that takes.
    float bob = 0;
    float bobSeconds = 1;
    /// The most that it tips about the origin under the golems' weight, in radians.
    float tilt = 0;
    /// It drops this long after being trodden on, and comes back later; zero for never.
    float brittleSeconds = 0;
    /// It floats toward +z along a stretch this long, with its middle at z = 0, in these seconds. It sinks at
    /// the end and rises at the start. Zero for never.
    float drift = 0;
    float driftSeconds = 1;

    bool turns() const { return orbitSeconds != 0 || tilt != 0; }
    /// Whether it ever leaves its place on the map.
    bool travels() const { return orbitSeconds != 0 || drift != 0; }
    bool operator==(const Motion&) const = default;
};

/// What a piece is made of. Masonry has sheer walls down into the lava, and timber is a flat deck of logs.
enum class Fabric { Rock, Masonry, Timber };
inline constexpr auto fabricNames = std::to_array<std::string_view>({"rock", "masonry", "timber"});

/// One slab of ground, which crumbles as a whole.
struct Piece {
    /// Convex, and anticlockwise seen from above.
    std::vector<glm::vec2> outline;
    /// On the top.
    glm::vec3 center{};
    /// From there to the farthest corner.
    float reach = 0;
    /// The rise per metre along x and z.
    glm::vec2 slope{};
    /// From the top to the tip of the underside.
    float depth = 0;
    Motion motion;
    Fabric fabric{};
    bool isBridge = false;
    /// From 0 for the first to crumble to 1 for the last. The innermost have none: the lava has to take them.
    std::optional<float> crumbleOrder;
    std::vector<Prop> props;

    float heightAt(glm::vec2 spot) const { return center.y + glm::dot(slope, spot - flat(center)); }
    /// How far inside the outline a spot is; negative outside.
    float inset(glm::vec2 spot) const;
    bool covers(glm::vec2 spot) const;
};

/// A point on a piece, which goes where the piece does.
struct Site {
    int piece = 0;
    glm::vec3 point{};

    static void visit(auto& self, auto& fields) { fields(kiln::upTo(self.piece, maxPieces - 1), self.point); }
};

/// A beam that turns about its hub at the height of a golem's knees.
struct Arm {
    Site hub;
    /// In metres, and in radians at the start of a fight.
    float reach = 0;
    float yaw = 0;
    /// For one turn to the left, or to the right if negative.
    float turnSeconds = 0;
};

/// A trip hammer, whose pivot stands away from the origin.
struct Hammer {
    /// Where it strikes, and how far round that it throws golems, in metres.
    Site target;
    float radius = 0;
    /// From one blow to the next, and the share of that which has gone at the start of a fight.
    float seconds = 0;
    float phase = 0;
};

/// What lies round an arena. It changes no rule.
enum class Landscape { Caldera, Cavern, City, Glacier, Canyon };
inline constexpr auto landscapeNames =
    std::to_array<std::string_view>({"caldera", "cavern", "city", "glacier", "canyon"});

/// sRGB.
struct Palette {
    glm::vec4 ground = kiln::rgb(0x74B83C);
    glm::vec4 rim = kiln::rgb(0xF2DFA0);
    glm::vec4 cliff = kiln::rgb(0x8C6A5A);
    glm::vec4 leaves = kiln::rgb(0x4FA83A);
    glm::vec4 crystal = kiln::rgb(0xC08CFF);

    bool operator==(const Palette&) const = default;
};

struct Arena {
    /// A key in the string table, or the text itself.
    std::string name;
    /// Its file's entries, for a room, a recording or the editor.
    std::string source;
    Palette palette;
    Landscape landscape{};
    HouseRules houseRules;
    std::vector<Piece> pieces;
    /// At least one for each seat.
    std::vector<glm::vec3> spawns;
    std::vector<Site> geysers;
    std::vector<Arm> arms;
    std::vector<Hammer> hammers;
    /// Where they may appear; at least one.
    std::vector<Site> pickups;

    /// The highest piece over a spot before anything has moved, or noPiece.
    int pieceAt(glm::vec2 spot) const;
    /// How far the ground reaches from the origin.
    float radius() const;
    float highestGround() const;
};

} // namespace lava
