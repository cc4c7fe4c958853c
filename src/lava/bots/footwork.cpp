#include "lava/bots/footwork.h"

#include "engine/core/fixed_step.h"

namespace lava {
namespace {

// In metres.
constexpr float shortestTrip = 2.5F;
constexpr float longestTrip = 9.5F;
constexpr float widestGap = 4.6F;
constexpr float highestClimb = 1.8F;
constexpr float ampleRoom = 6;
constexpr float throwingRange = 8;
constexpr float shovingRange = 3.5F;
constexpr float arrived = 0.5F;
constexpr float takeOffDistance = 0.5F;

constexpr int spotsConsidered = 12;

// Until the feet come down to this height; zero if they are past it.
float secondsToFall(const Golem& self, float height, float gravity) {
    const float square = self.velocity.y * self.velocity.y + 2 * gravity * (self.position.y - height);
    return square > 0 ? std::max(0.0F, (self.velocity.y + std::sqrt(square)) / gravity) : 0;
}

bool canReach(glm::vec2 spot, const Golem& self, const GroundMap& map) {
    const glm::vec2 here = flat(self.position);
    return map.isSafe(spot) && map.heightAt(spot) < self.position.y + highestClimb &&
           !map.isBlocked(here, spot) && map.roomAround(spot, 1) > 0 &&
           map.gapsBetween(here, spot) < widestGap;
}

} // namespace

void Footwork::think(const Golem& self, const GroundMap& map, std::optional<glm::vec2> rival,
                     kiln::Random& random) {
    const glm::vec2 here = flat(self.position);
    const bool stillGoing = goal_ && map.isSafe(*goal_) && glm::distance(here, *goal_) > arrived;
    if (!self.grounded() || (--thoughtsUntilNewGoal_ > 0 && stillGoing)) {
        return;
    }
    thoughtsUntilNewGoal_ = 6 + random.below(8);
    goal_ = map.refugeFrom(here);
    float best = -1000;
    for (int tried = 0; tried < spotsConsidered; ++tried) {
        const glm::vec2 heading = headingOf(random.between(0, kiln::tau));
        const glm::vec2 spot = here + heading * random.between(shortestTrip, longestTrip);
        const float whim = random.between(0, 1.5F);
        if (!canReach(spot, self, map)) {
            continue;
        }
        if (const float rating = rate(spot, self, map, rival) + whim; rating > best) {
            best = rating;
            goal_ = spot;
        }
    }
}

// Roughly in metres of room.
float Footwork::rate(glm::vec2 spot, const Golem& self, const GroundMap& map,
                     std::optional<glm::vec2> rival) const {
    const float care = technique_.positioning;
    float rating = map.roomAround(spot, ampleRoom) * (0.25F + 0.35F * care) -
                   map.gapsBetween(flat(self.position), spot) * 0.3F;
    if (!rival) {
        return rating;
    }
    const glm::vec2 toRival = kiln::directionOr(*rival - spot, {1, 0});
    const float roomBehindRival = map.roomAlong(*rival, toRival, 2 * ampleRoom);
    const float roomBehindSelf = map.roomAlong(spot, -toRival, 2 * ampleRoom);
    const bool wantsToShove = self.shoveCooldown == 0 && roomBehindRival < 2 * ampleRoom;
    const float beyondRange = glm::distance(spot, *rival) - (wantsToShove ? shovingRange : throwingRange);
    // Too near is worse than too far: there it cannot throw without blasting itself.
    rating -= beyondRange > 0 ? beyondRange * 0.45F : beyondRange * -0.8F;
    return rating + (roomBehindSelf - roomBehindRival) * 0.2F * care;
}

void Footwork::dodge(const Golem& self, const GroundMap& map, glm::vec2 rockHeading) {
    constexpr float sidestep = 4;
    const glm::vec2 here = flat(self.position);
    const glm::vec2 right = rightOf(rockHeading);
    const glm::vec2 side =
        map.roomAlong(here, right, 2 * sidestep) > map.roomAlong(here, -right, 2 * sidestep) ? right : -right;
    if (self.grounded() && map.roomAlong(here, side, 2 * sidestep) > sidestep + 1) {
        goal_ = here + side * sidestep;
        thoughtsUntilNewGoal_ = 5;
    }
}

void Footwork::noticeHit(kiln::Random& random) {
    reeling_ = true;
    ticksToRecover_ = kiln::toTicks(technique_.reactionSeconds * random.between(0, 0.4F));
    remembersAirJump_ = random.chance(technique_.recover);
    remembersRockJump_ = random.chance(technique_.rockJump);
}

Footwork::Step Footwork::step(const Golem& self, const GroundMap& map, const Tuning& tuning) {
    if (reeling_) {
        goal_ = map.refugeFrom(flat(self.position));
        thoughtsUntilNewGoal_ = 0;
        reeling_ = !self.grounded() || self.stagger > 0;
    }
    if (!goal_) {
        return {};
    }
    return self.grounded() ? walk(self, map) : fly(self, map, tuning);
}

Footwork::Step Footwork::walk(const Golem& self, const GroundMap& map) const {
    const glm::vec2 here = flat(self.position);
    const glm::vec2 move = kiln::limitLength(*goal_ - here, 1);
    const std::optional<float> ahead = map.heightAt(here + move * takeOffDistance);
    const std::optional<float> atChest = map.heightAt(here + move * (golemRadius + takeOffDistance));
    return {.move = move, .jump = !ahead || atChest > self.position.y + golemClearance};
}

Footwork::Step Footwork::fly(const Golem& self, const GroundMap& map, const Tuning& tuning) {
    const glm::vec2 here = flat(self.position);
    const float landingHeight = map.heightAt(*goal_).value_or(0);
    const float secondsLeft = secondsToFall(self, landingHeight, tuning.gravity);
    Step step{.move =
                  kiln::limitLength((*goal_ - here) / (std::max(secondsLeft, 0.1F) * tuning.runSpeed), 1)};
    if (self.stagger > 0 || (reeling_ && --ticksToRecover_ > 0)) {
        return step;
    }
    const bool fallingShort = self.velocity.y < 0 && secondsLeft < 0.15F &&
                              !(map.heightAt(here + flat(self.velocity) * secondsLeft).value_or(1000) <
                                self.position.y + golemClearance);
    step.jump = fallingShort && self.hasAirJump && (remembersAirJump_ || !reeling_);
    step.needsRockJump = fallingShort && !self.hasAirJump && remembersRockJump_;
    return step;
}

} // namespace lava
