#pragma once

#include "engine/gfx/mesh.h"
#include "engine/scene/transform.h"
#include "lava/match/outfit.h"
#include "lava/sim/arena/arena.h"

#include <optional>
#include <vector>

namespace lava {

/// The shaders' clock wraps after this many seconds, so that it never loses precision.
inline constexpr float timeWrap = 480;

/// Where one solid part is, and how it is coloured.
struct Pose {
    kiln::Transform transform;
    /// sRGB, for the materials that take a tint.
    glm::vec3 tint{1};
    /// From 0 to 1: toward glowing all over in the tint, and toward shining by itself.
    float flash = 0;
    float glow = 0;
    /// It shrinks away when an eye comes near.
    bool shy = false;
};

/// By seat.
using Hats = std::array<Hat, maxSeats>;

struct GolemPoses {
    enum Part { Torso, Head, LeftHand, RightHand, LeftFoot, RightFoot, Headwear, Crown, PartCount };

    std::array<Pose, PartCount> body;
    /// As its own player sees them; left, then right.
    std::array<Pose, 2> ownHands;
};

struct PointLight {
    glm::vec3 position{};
    float radius = 1;
    /// Linear, and may be brighter than 1.
    glm::vec3 color{};
    /// The golem that carries it, which casts no shadow from it.
    int owner = noSeat;
};

struct SpotLight {
    glm::vec3 position{};
    /// A unit vector.
    glm::vec3 direction{};
    float range = 1;
    /// In radians, from the middle of the cone to its edge.
    float spread = 0.5F;
    glm::vec3 color{};
    int owner = noSeat;
};

/// A mesh from SolidBuilder, with a pose for each of its parts. Both must live until the frame is drawn.
struct Figure {
    const kiln::Mesh* mesh = nullptr;
    std::span<const Pose> poses;
};

/// Of the physics debug view. It shows through everything.
struct Line {
    glm::vec3 from{};
    glm::vec3 to{};
    glm::vec4 color{1};
};

/// A glow, a ring or a beam.
struct Sprite {
    glm::vec3 position{};
    /// Zero to face the eye.
    glm::vec3 normal{};
    float radius = 1;
    /// As a share of the radius; zero for a glow.
    float ringWidth = 0;
    glm::vec4 color{1};
    /// Above zero it is a beam of light this long, which fades away along the normal.
    float length = 0;
    /// It fades away before it would fill a view.
    bool shy = false;
};

/// A glyph of the canvas's font that stands out from a surface. Nothing hides it. The shader reads this as it
/// is.
struct Letter {
    /// The top left.
    glm::vec3 corner{};
    /// The length over which the glyph's distance field changes by 1.
    float fieldLength = 1;
    /// Its top and left edges, from the corner.
    glm::vec3 across{};
    glm::vec3 down{};
    float depth = 0;
    /// In the font's atlas.
    kiln::Rect region;
    /// Of its face. The alpha is the opacity of its dark sides.
    glm::vec4 color{1};
};

/// Everything in the world at one moment, which all the views of a frame share.
struct Scenery {
    float hour = 12;
    float seconds = 0;
    float lavaLevel = 0;
    Landscape landscape{};
    /// By seat: the spot where a golem has broken the lava's crust, and as z how molten that is, up to 1.
    std::array<glm::vec4, maxSeats> melts{};

    /// The parts of the arena's mesh.
    std::vector<Pose> pieces;
    std::array<std::optional<GolemPoses>, maxSeats> golems;
    Hats hats{};
    std::vector<Pose> rocks;
    /// Debris, smoke and fire.
    std::vector<Pose> chunks;
    /// Pickups, wisps and the menu's slabs.
    std::vector<Figure> figures;
    std::vector<Letter> letters;
    std::vector<Sprite> sprites;
    std::vector<Line> lines;
    std::vector<PointLight> lights;
    std::vector<SpotLight> spotLights;

    /// For the most that a fight shows, so that no frame has to.
    void reserve() {
        pieces.reserve(maxPieces + 2 * maxSites);
        rocks.reserve(maxRocks);
        chunks.reserve(1024);
        figures.reserve(32);
        letters.reserve(512);
        sprites.reserve(1024);
        lights.reserve(64);
        spotLights.reserve(32);
    }

    /// Empties the lists and keeps their memory.
    void clear() {
        pieces.clear();
        golems = {};
        melts = {};
        rocks.clear();
        chunks.clear();
        sprites.clear();
        figures.clear();
        letters.clear();
        lines.clear();
        lights.clear();
        spotLights.clear();
    }
};

} // namespace lava
