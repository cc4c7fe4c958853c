#pragma once

#include "robodash/gen/design.h"
#include "robodash/gen/fork.h"
#include "robodash/gen/set_piece.h"
#include "robodash/gen/trap.h"

#include <vector>

/// Space is in metres with y up. A section's origin is on the floor in the middle of the junction before it.
namespace robodash {

/// Every junction is the same hall, which one section ends in and the next begins in. It is wider than the
/// widest view, so nothing on the screen changes when one section replaces the other.
namespace hall {
inline constexpr float left = -21;
inline constexpr float right = 40;
inline constexpr float height = 7;
/// From here on the belt has the robot.
inline constexpr float beltStart = -14;
inline constexpr float outerDoor = -16.5F;
inline constexpr float innerDoor = -2.5F;
inline constexpr float doorWidth = 1.2F;
inline constexpr float keeper = 2.5F;
inline constexpr std::array<float, 4> stands = {5, 7.4F, 9.8F, 12.2F};
/// In the order of Service.
inline constexpr std::array<float, 3> machines = {14.8F, 17.2F, 19.6F};

/// After the shop, a gallery parts the hall into a low exit and a high one, with a step up to it.
inline constexpr Span step{{22, 1.9F}, 3};
inline constexpr Span gallery{{26, 3.7F}, 11};
inline constexpr float galleryThickness = 0.5F;
/// A robot that passes the threshold has chosen, and the doors shut behind it.
inline constexpr float exitDoors = 33;
inline constexpr float threshold = 34.5F;
inline constexpr std::array<glm::vec2, 4> highWay = {
    {{23.5F, 1.9F}, {27.5F, 3.7F}, {32, 3.7F}, {36.5F, 3.7F}}};
/// The ground is the same behind both exits up to here, which is out of sight of the threshold.
inline constexpr float porchEnd = 55;
} // namespace hall

/// A shrine's memory is this far above its foot.
inline constexpr float nicheHeight = 1.4F;

/// A vertical slice through solid ground.
struct Column {
    float x = 0;
    float top = 0;
    float bottom = 0;
};

/// One piece of solid ground, from left to right. Two columns at the same x make a wall.
struct Mass {
    std::vector<Column> columns;

    /// Anticlockwise, without repeated corners.
    std::vector<glm::vec2> outline() const;
};

/// A one-way platform that goes to and fro. The points are the middle of its top.
struct Lift {
    static constexpr float width = 3;

    glm::vec2 from{};
    glm::vec2 to{};
    int ticksEachWay = 1;
};

struct Bridge {
    glm::vec2 from{};
    glm::vec2 to{};
};

enum class PropKind : std::uint8_t { Crate, Barrel, Boulder, Block, Chest, Plank, SeeSaw, Lift };

struct PropPlan {
    PropKind kind{};
    /// What it stands on.
    glm::vec2 base{};
};

struct EnemyPlan {
    Design design;
    glm::vec2 position{};
};

/// Something to stand at and take.
struct Loot {
    /// Without one, it is a repair kit.
    std::optional<Part> part;
    /// On the ground below it.
    glm::vec2 position{};
    /// In scrap.
    int price = 0;
    /// In a battery that was taken off: the full cells for which the new one had no room.
    int charge = 0;

    static void visit(auto& self, auto& fields) { fields(self.part, self.position, self.price, self.charge); }
};

/// A part for sale in this section's junction.
Loot rollWare(kiln::Random& random, Family family, int section, glm::vec2 position);

enum class Lesson { Move, Jump, HighJump, Dash, LeftArm, RightArm, Storm, Wreck };

struct Sign {
    Lesson lesson{};
    glm::vec2 position{};
};

/// A reward off the route, which these legs are made to reach.
struct Cache {
    Base legs{};
    glm::vec2 position{};
    /// Where the way to it leaves the route, and the footholds from there.
    std::vector<glm::vec2> approach;
};

/// Where a guardian is fought, between two gates that shut for the fight.
struct Lair {
    static constexpr float width = 24;

    Span floor;
    /// What the guardian calls to its aid.
    Design minion;
};

struct Section {
    int number = 1;
    /// Footholds from the start to the next junction's belt, which any robot can follow on the masses, the
    /// girders and the set piece alone. No prop, lift or drone is needed.
    std::vector<glm::vec2> route;
    /// The next section's origin, in whole metres.
    glm::ivec2 exit{};
    /// The storm keeps its distance until the player has passed this.
    float calmUntil = 0;
    /// Multiplies the storm's speed.
    float stormPace = 1;
    /// Where the storm surges.
    std::optional<Span> surge;
    /// What lies behind each exit of the junction that it begins in, and which of the two this is.
    std::optional<Fork> fork;
    Lane lane = Lane::Low;

    std::vector<Mass> masses;
    /// One-way platforms.
    std::vector<Span> girders;
    std::vector<Span> spikes;
    /// Whatever sinks below one of these is lost.
    std::vector<Span> pits;
    std::vector<Lift> lifts;
    std::vector<Bridge> bridges;
    std::vector<PropPlan> props;
    std::vector<EnemyPlan> enemies;
    /// The storm's drones, by their middles.
    std::vector<glm::vec2> drones;
    std::vector<glm::vec2> scrap;
    std::vector<Loot> loot;
    /// Where a part lies that makes a combo with what the player wears.
    std::optional<glm::vec2> gift;
    std::vector<Sign> signs;
    std::vector<Cache> caches;
    std::vector<Trap> traps;
    /// The tops of posts that hold up a roof or a trap. They stop nothing.
    std::vector<glm::vec2> struts;
    /// The foot of the shrine that holds this section's memory.
    std::optional<glm::vec2> shrine;
    std::optional<Lair> lair;
    std::optional<SetPiece> setPiece;

    Zone zone() const { return zoneOf(number); }
    /// The height of the first foothold at or beyond `x`.
    float routeHeight(float x) const;
    /// Whether a robot of this width with its feet here is in the spikes.
    bool inSpikes(glm::vec2 feet, float width) const;
    bool meetsGround(const kiln::Rect& rect) const;
    bool inPit(glm::vec2 point) const;
    bool inTrap(const kiln::Rect& rect, int tick) const;
};

/// The same for the same seed, number and lane, on every target. Numbers count from 1; the first teaches.
Section generateSection(std::uint32_t seed, int number, Lane lane = Lane::Low);

} // namespace robodash
