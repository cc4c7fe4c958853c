#pragma once

#include "lava/sim/state.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lava {

inline constexpr int maxPieces = 96;

/// Scenery that stops golems and rocks. The names are those of its model and of arena files.
enum class PropKind { Tree, Pine, Crystal, Column, Boulder };
inline constexpr std::array<std::string_view, 5> propNames = {"tree", "pine", "crystal", "column", "boulder"};

struct Prop {
    PropKind kind{};
    glm::vec2 spot{};
    float size = 1;

    /// Of the upright prism that it collides as.
    float radius() const;
    float height() const;
};

/// One slab of ground, which crumbles as a whole.
struct Piece {
    /// Convex, and anticlockwise seen from above.
    std::vector<glm::vec2> outline;
    /// On the top.
    glm::vec3 center{};
    /// The rise per metre along x and z.
    glm::vec2 slope{};
    /// From the top to the tip of the underside.
    float depth = 0;
    bool isBridge = false;
    /// From 0 for the first to crumble to 1 for the last. The innermost have none: the lava has to take them.
    std::optional<float> crumbleOrder;
    std::vector<Prop> props;

    float heightAt(glm::vec2 spot) const { return center.y + glm::dot(slope, spot - flat(center)); }
    /// How far inside the outline a spot is; negative outside.
    float inset(glm::vec2 spot) const;
    bool covers(glm::vec2 spot) const;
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

    /// The highest piece over a spot, or noPiece.
    int pieceAt(glm::vec2 spot) const;
    /// How far the ground reaches from the origin.
    float radius() const;
    float highestGround() const;
};

} // namespace lava
