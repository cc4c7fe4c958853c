#pragma once

#include "engine/core/random.h"
#include "robodash/gen/fork.h"
#include "robodash/gen/zone.h"

#include <span>
#include <vector>

namespace robodash {

// What the weakest robot can do without a dash, with room to spare. The route never asks for more.
inline constexpr float highestStep = 2.2F;
/// The widest gap to a foothold that is this much higher.
constexpr float widestGap(float rise) {
    return 5 - 0.6F * std::max(rise, 0.0F);
}

/// The world begins at the foot of a cliff, this far along, and each junction is a tunnel through one.
inline constexpr float firstCliff = -6;
inline constexpr float cliffHeight = 70;

/// Of the set pieces: a shaft, and a piece of the cart's track that holds an obstacle.
inline constexpr float shaftWidth = 13;
inline constexpr float cartStraight = 17;

/// In the air, a set piece carries the robot.
enum class Footing { Land, Rock, Girder, Air };

/// What is under the gap between two pieces of land.
enum class Hollow { Floor, Ditch, Spikes, Pit };

struct Foothold {
    glm::vec2 from{};
    glm::vec2 to{};
    Footing footing = Footing::Land;
    /// For land: under the gap before it, if there is one.
    Hollow hollow = Hollow::Floor;

    float width() const { return to.x - from.x; }
    glm::vec2 at(float share) const { return glm::mix(from, to, share); }
};

/// What a stretch of the route is for, which decides what is built on it.
enum class Motif {
    Junction,
    Lessons,
    Hills,
    Terraces,
    Tower,
    Plunge,
    Chute,
    Pillars,
    Islands,
    Ferry,
    HighRoad,
    Gorge,
    SeeSaw,
    Arena,
    Trial,
    Rest,
    Gauntlet,
    Shrine,
    Lair,
    Sprint,
    Surge,
    DroneLine,
    Prize,
    // Each of these belongs to one zone.
    Heaps,
    Furrows,
    Barn,
    Ziggurat,
    Cloister,
    Rooftops,
    Underpass,
    Stairway,
    Skyway,
    // The set pieces, in the order of SetPiece::Kind.
    Bridge,
    Cart,
    Stampede,
    Windmills,
    Flood,
    Bells,
    Lift,
    Awnings,
    Gale,
    Eye,
};

struct Stretch {
    Motif motif{};
    int first = 0;
    int count = 0;
};

/// The way through a section, which is laid before anything else.
struct Route {
    std::vector<Foothold> footholds;
    std::vector<Stretch> stretches;
    glm::ivec2 exit{};

    std::span<const Foothold> of(const Stretch& stretch) const {
        return std::span(footholds).subspan(stretch.first, stretch.count);
    }
};

Route layRoute(kiln::Random& random, int section, Branch branch);

} // namespace robodash
