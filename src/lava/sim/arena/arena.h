#pragma once

#include "lava/sim/state.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lava {

/// Scenery that stops golems and rocks. The names are those of its model and of arena files.
enum class PropKind { Tree, Pine, Crystal, Column, Boulder, Palm, Cactus, Toadstool, Statue, Brazier };
inline constexpr auto propNames = std::to_array<std::string_view>(
    {"tree", "pine", "crystal", "column", "boulder", "palm", "cactus", "toadstool", "statue", "brazier"});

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

    bool turns() const { return orbitSeconds != 0 || tilt != 0; }
    bool operator==(const Motion&) const = default;
};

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
};

/// sRGB.
struct Palette {
    glm::vec4 ground = kiln::rgb(0x74B83C);
    glm::vec4 rim = kiln::rgb(0xF2DFA0);
    glm::vec4 cliff = kiln::rgb(0x8C6A5A);
    glm::vec4 leaves = kiln::rgb(0x4FA83A);
    glm::vec4 crystal = kiln::rgb(0xC08CFF);
};

struct Arena {
    /// A key in the string table, or the text itself.
    std::string name;
    Palette palette;
    std::vector<Piece> pieces;
    /// At least one for each seat.
    std::vector<glm::vec3> spawns;
    std::vector<Site> geysers;
    /// Where they may appear; at least one.
    std::vector<Site> pickups;

    /// The highest piece over a spot before anything has moved, or noPiece.
    int pieceAt(glm::vec2 spot) const;
    /// How far the ground reaches from the origin.
    float radius() const;
    float highestGround() const;
};

} // namespace lava
