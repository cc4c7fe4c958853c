#include "lava/bots/footwork.h"

#include "engine/core/fixed_step.h"

namespace lava {
namespace {

// In metres.
constexpr float shortestTrip = 2.2F;
constexpr float longestTrip = 9.5F;
constexpr float widestGap = 4.6F;
constexpr float highestClimb = 1.8F;
constexpr float ampleRoom = 6;
constexpr float shovingRange = 3.5F;
constexpr float arrived = 0.5F;
constexpr float takeOffDistance = 0.5F;

constexpr int spotsConsidered = 12;
// In seconds. A bot that reacts more slowly than this stands dazed where a hit has put it.
constexpr float quickWitted = 0.4F;
// After this many thoughts in one place, it will risk a way that it would not otherwise take.
constexpr int thoughtsBeforeRisk = 15;

// Until the feet come down to this height; zero if they are past it.
float secondsToFall(const Golem& self, float height, float gravity) {
    const float square = self.velocity.y * self.velocity.y + 2 * gravity * (self.position.y - height);
    return square > 0 ? std::max(0.0F, (self.velocity.y + std::sqrt(square)) / gravity) : 0;
}

bool canReach(glm::vec2 spot, const Golem& self, const GroundMap& map) {
    if (!map.isSafe(spot) || map.isBlocked(flat(self.position), spot) || map.roomAround(spot, 1) == 0) {
        return false;
    }
    const GroundMap::Crossing crossing = map.survey(self.position, spot);
    return crossing.gaps < widestGap && crossing.highestStep < highestClimb;
}

} // namespace

void Footwork::think(const Golem& self, const GroundMap& map, const Lures& lures, kiln::Random& random) {
    const glm::vec2 here = flat(self.position);
    thoughtsInPlace_ = glm::distance(here, place_) < 1.5F ? thoughtsInPlace_ + 1 : 0;
    place_ = thoughtsInPlace_ == 0 ? here : place_;
    const bool hemmedIn = thoughtsInPlace_ > thoughtsBeforeRisk;
    const bool stillGoing =
        goal_ && map.isSafe(*goal_) && glm::distance(here, flat(map.find(*goal_))) > arrived;
    if ((!self.grounded() && (!hemmedIn || reeling_)) || (--thoughtsUntilNewGoal_ > 0 && stillGoing)) {
        return;
    }
    thoughtsUntilNewGoal_ = 6 + random.below(8);
    goal_ = map.refugeFrom(here);
    float best = -1000;
    // Where there is little ground left, it looks longer and nearer.
    for (int tried = 0; tried < spotsConsidered || (best == -1000 && tried < 3 * spotsConsidered); ++tried) {
        const glm::vec2 heading = headingOf(random.between(0, kiln::tau));
        const float trip = random.between(shortestTrip, longestTrip) * (tried < spotsConsidered ? 1 : 0.45F);
        const glm::vec2 spot = tried == 0 && lures.prize ? kiln::moveToward(here, *lures.prize, longestTrip)
                                                         : here + heading * trip;
        const float whim = random.between(0, 1.5F);
        if (hemmedIn ? !map.isSafe(spot) || map.isBlocked(here, spot) : !canReach(spot, self, map)) {
            continue;
        }
        if (const float rating = rate(spot, self, map, lures) + whim; rating > best) {
            best = rating;
            goal_ = map.siteAt(spot);
        }
    }
}

// Roughly in metres of room.
float Footwork::rate(glm::vec2 spot, const Golem& self, const GroundMap& map, const Lures& lures) const {
    const std::optional<glm::vec2>& rival = lures.rival;
    const float care = technique_.positioning;
    float rating = map.roomAround(spot, ampleRoom) * (0.25F + 0.35F * care) -
                   map.survey(self.position, spot).gaps * 0.3F;
    if (lures.prize) {
        rating -= glm::distance(spot, *lures.prize) * 1.2F;
    }
    if (!rival) {
        return rating;
    }
    const glm::vec2 toRival = kiln::directionOr(*rival - spot, {1, 0});
    const float roomBehindRival = map.roomAlong(*rival, toRival, 2 * ampleRoom);
    const float roomBehindSelf = map.roomAlong(spot, -toRival, 2 * ampleRoom);
    const bool wantsToShove = lures.shoves && self.shoveCooldown == 0 && roomBehindRival < 2 * ampleRoom;
    const float beyondRange = glm::distance(spot, *rival) - (wantsToShove ? shovingRange : lures.range);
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
        goal_ = map.siteAt(here + side * sidestep);
        thoughtsUntilNewGoal_ = 5;
    }
}

void Footwork::noticeHit(kiln::Random& random) {
    reeling_ = true;
    ticksToRecover_ =
        kiln::toTicks(technique_.reactionSeconds * technique_.reactionSeconds * random.between(0, 1.1F));
    ticksDazed_ = kiln::toTicks(3 * std::max(0.0F, technique_.reactionSeconds - quickWitted));
    remembersAirJump_ = random.chance(technique_.recover);
    remembersRockJump_ = random.chance(technique_.rockJump);
}

Footwork::Step Footwork::step(const Golem& self, const GroundMap& map, const Tuning& tuning) {
    if (reeling_) {
        goal_ = map.refugeFrom(flat(self.position));
        thoughtsUntilNewGoal_ = 0;
        reeling_ = !self.grounded() || self.stagger > 0;
    }
    if (!reeling_ && ticksDazed_ > 0) {
        ticksDazed_ = self.grounded() && map.isSafe(flat(self.position)) ? ticksDazed_ - 1 : 0;
        return {};
    }
    if (!goal_) {
        return {};
    }
    if (!self.grounded() && !map.isSafe(*goal_)) {
        goal_ = map.refugeFrom(flat(self.position + self.velocity * 0.3F));
    }
    const glm::vec3 goal = map.find(*goal_);
    return self.grounded() ? walk(self, goal, map, tuning) : fly(self, goal, map, tuning);
}

Footwork::Step Footwork::walk(const Golem& self, glm::vec3 goal, const GroundMap& map,
                              const Tuning& tuning) const {
    const glm::vec2 here = flat(self.position);
    // It makes for the goal from where it would come to a stop, which on ice is far from where it is.
    const glm::vec2 slide = flat(self.velocity) * (glm::length(flat(self.velocity)) / (2 * tuning.grip()));
    const glm::vec2 move =
        map.wayFromHammer(self.position).value_or(kiln::limitLength(flat(goal) - here - slide, 1));
    const glm::vec2 way = kiln::limitLength(flat(self.velocity) * 0.3F + move * 0.5F, 1);
    // The cracks between tiles are no gap.
    const bool brink =
        !map.heightAt(here + way * takeOffDistance) && !map.heightAt(here + way * (1.5F * takeOffDistance));
    const std::optional<float> atChest = map.heightAt(here + move * (golemRadius + takeOffDistance));
    return {.move = move,
            .jump = brink || map.armIsUpon(self) || atChest > self.position.y + 1.7F * golemClearance};
}

Footwork::Step Footwork::fly(const Golem& self, glm::vec3 goal, const GroundMap& map, const Tuning& tuning) {
    const glm::vec2 here = flat(self.position);
    const float secondsLeft = secondsToFall(self, goal.y, tuning.gravity);
    Step step{
        .move = kiln::limitLength((flat(goal) - here) / (std::max(secondsLeft, 0.1F) * tuning.runSpeed), 1)};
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
