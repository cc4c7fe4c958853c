#pragma once

// Private to robodash/gen: the steps that build a section on its route, in order.

#include "robodash/gen/route.h"
#include "robodash/gen/section.h"

namespace robodash {

/// A place where an enemy could be.
struct Post {
    enum class Kind { Open, Perch, Air };

    Kind kind{};
    glm::vec2 position{};
    /// A fight or a risky reward is manned before anything else.
    bool urgent = false;
};

/// A drone that is this far above the ground is met by a dash along it.
inline constexpr float droneHeight = 1;

struct Builder {
    kiln::Random& random;
    const Route& route;
    Branch branch;
    Section section;
    std::vector<Post> posts;

    /// Floating ground with a level top and a ragged underside.
    void addRock(const Span& top, float thickness);
    void addScrapArc(glm::vec2 from, glm::vec2 to, float lift, int count);
    /// Anything from `least` up.
    void addPart(glm::vec2 position, Rarity least);
};

/// The ground and girders that the route stands on, and the junctions' halls.
void raiseLand(Builder& builder);
/// Detours, props, rewards and posts.
void furnish(Builder& builder, const Stretch& stretch);
/// The detour of a Trial, over level ground that begins at `start`.
void buildCache(Builder& builder, glm::vec2 start);
/// Spends the section's budget on enemies.
void populate(Builder& builder);
/// Hangs a drone wherever the route goes too long without anything to wreck.
void fillLulls(Section& section);

} // namespace robodash
