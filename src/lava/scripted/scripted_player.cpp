#include "lava/scripted/scripted_player.h"

#include "lava/sim/simulation.h"

namespace lava {
namespace {

constexpr int ticksPerGlance = 6;

glm::vec2 anglesOf(glm::vec3 line) {
    return {yawOf(flat(line)), kiln::exact::atan2(line.y, glm::length(flat(line)))};
}

glm::vec2 turnTo(const Golem& self, glm::vec2 angles) {
    return {kiln::wrapAngle(angles.x - self.yaw()), angles.y - self.pitch()};
}

} // namespace

Command ScriptedPlayer::command(const Simulation& simulation) {
    const State& state = simulation.state();
    const Golem& self = state.golems[seat_];
    const Command& last = state.commands[seat_];
    if (state.tick % ticksPerGlance == 0) {
        glance(simulation);
    }
    if (self.stagger > std::exchange(lastStagger_, self.stagger)) {
        remembersAirJump_ = random_.chance(habits_.airJump);
    }
    Intent intent = decide(simulation);
    if (self.alive && !habits_.throwsAtFeet) {
        mindGround(simulation, intent);
    }

    Command command{.jump = intent.jump && !last.jump, .throwRock = intent.throwRock, .shove = intent.shove};
    command.turnFrom(last,
                     kiln::limitLength(turnTo(self, intent.angles),
                                       kiln::radians(habits_.turnDegreesPerSecond) * kiln::tickSeconds));
    const glm::vec2 heading = headingOf(self.yaw());
    command.setMove({glm::dot(intent.move, rightOf(heading)), glm::dot(intent.move, heading)});
    if (command.throwRock && self.throwCooldown <= 1) {
        nextThrow_ = state.tick + kiln::toTicks(habits_.throwSeconds * random_.between(0.6F, 1.4F));
        aimError_.x = random_.normal() * kiln::radians(habits_.aimErrorDegrees);
        aimError_.y = random_.normal() * kiln::radians(habits_.aimErrorDegrees) * 0.7F;
    }
    return command;
}

void ScriptedPlayer::glance(const Simulation& simulation) {
    const int now = simulation.state().tick;
    perception_.notice(glimpse(simulation, seat_));
    seen_ = perception_.recall(now - kiln::toTicks(habits_.reactionSeconds) + ticksPerGlance / 2);
    wantsToShove_ = random_.chance(habits_.shove);
    if (now >= nextWeave_) {
        nextWeave_ = now + kiln::toTicks(random_.between(0.5F, 1.3F));
        weave_ = static_cast<float>(random_.below(3) - 1);
        mindsEdge_ = random_.chance(habits_.mindsEdges);
    }
}

ScriptedPlayer::Intent ScriptedPlayer::decide(const Simulation& simulation) {
    const State& state = simulation.state();
    const Stage& stage = *simulation.snapshot().stage;
    const Golem& self = state.golems[seat_];
    if (habits_.throwsAtFeet) {
        return {.angles = {self.yaw(), -steepestPitch}, .throwRock = state.tick >= nextThrow_};
    }
    if (seen_.goal && state.crown.wearer == noSeat) {
        return runTo(simulation, *seen_.goal);
    }
    const auto counts = [&stage](Deed deed) {
        return stage.mode == Mode::Trial && stage.course.deed == deed;
    };
    if (const std::optional<Intent> slam = counts(Deed::Combo) ? slamAll(simulation) : std::nullopt) {
        return *slam;
    }
    const auto remoteness = [&self](const std::optional<Glimpse::Rival>& rival) {
        return rival ? (rival->crowned ? 0 : glm::distance(rival->position, self.position)) : 1000;
    };
    const std::optional<Glimpse::Rival>& nearest = *std::ranges::min_element(seen_.rivals, {}, remoteness);
    if (!nearest) {
        return search(simulation);
    }
    return counts(Deed::Returns) ? awaitRock(simulation, *nearest) : fight(simulation, *nearest);
}

ScriptedPlayer::Intent ScriptedPlayer::fight(const Simulation& simulation, const Glimpse::Rival& rival) {
    const State& state = simulation.state();
    const Golem& self = state.golems[seat_];
    const Tuning& tuning = simulation.tuning();
    const float distance = glm::distance(rival.position, self.position);
    const float flight = distance / tuning.rockSpeed;
    const glm::vec3 allowance =
        raised(flat(rival.velocity) * (flight + kiln::toSeconds(state.tick - seen_.tick)),
               tuning.rockGravity * flight * flight / 2 - golemHeight / 3);
    const glm::vec3 line = rival.position + up * (golemHeight / 2) + allowance * habits_.lead - self.eye();

    const bool rams = self.holds(Power::Dash);
    const bool shovesOnly = simulation.snapshot().stage->variants.has(Variant::ShoveOnly) ||
                            (state.phase == Phase::Warmup && state.lesson == Lesson::Shove);
    const float range = shovesOnly || self.holds(Power::Slam) ? 3 : state.crown.wearer == seat_ ? 14.0F : 8;
    const glm::vec2 toward = kiln::directionOr(flat(line), {0, 1});
    const float closing = distance > range + 1 ? 1 : distance < range - 3 ? -1.0F : 0;

    Intent intent{.angles = anglesOf(line) + aimError_,
                  .move = toward * closing + rightOf(toward) * (shovesOnly ? 0 : weave_)};
    const bool aimed = glm::length(turnTo(self, intent.angles)) < kiln::radians(habits_.aimErrorDegrees + 2);
    intent.shove = (wantsToShove_ || (shovesOnly && aimed)) &&
                   distance < (rams ? tuning.dashSpeed * tuning.dashSeconds : tuning.shoveRange) - 1;
    intent.throwRock = aimed && !shovesOnly && state.tick >= nextThrow_;
    return intent;
}

// The way that the arrow at the edge of the view points.
ScriptedPlayer::Intent ScriptedPlayer::search(const Simulation& simulation) const {
    const State& state = simulation.state();
    const Golem& self = state.golems[seat_];
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.isRival(seat_, seat)) {
            const float bearing =
                kiln::wrapAngle(yawOf(flat(state.golems[seat].position - self.position)) - self.yaw());
            return {.angles = {self.yaw() + std::clamp(bearing, -1.0F, 1.0F), 0}};
        }
    }
    return {.angles = {self.yaw(), 0}};
}

ScriptedPlayer::Intent ScriptedPlayer::runTo(const Simulation& simulation, glm::vec3 goal) const {
    constexpr float rockJumpLength = 7;
    const Golem& self = simulation.state().golems[seat_];
    const glm::vec3 line = goal - self.center();
    const float distance = glm::length(flat(line));
    Intent intent{.angles = {yawOf(flat(line)), 0}};
    // It does not run where it is not yet looking.
    if (std::abs(turnTo(self, intent.angles).x) < kiln::radians(50) || distance < 2) {
        intent.move = kiln::limitLength(flat(line), 1);
    }
    const float height = goal.y - GroundMap(simulation.ground()).heightAt(flat(goal)).value_or(goal.y);
    if (simulation.state().beacon && height > simulation.tuning().jumpHeight + golemHeight) {
        intent.angles.y = -steepestPitch;
        intent.throwRock = self.grounded() && distance < rockJumpLength && self.pitch() < kiln::radians(-75);
        // Its rock jumps come back only while it stands.
        if (self.grounded() && self.rockJumps > 0) {
            intent = {.angles = intent.angles};
        }
    } else {
        intent.jump = self.grounded() && distance < 3 && line.y > 1;
    }
    return intent;
}

ScriptedPlayer::Intent ScriptedPlayer::awaitRock(const Simulation& simulation,
                                                 const Glimpse::Rival& pitcher) const {
    const Golem& self = simulation.state().golems[seat_];
    Intent intent{.angles = anglesOf(pitcher.position - self.position) + aimError_,
                  .move = kiln::limitLength(
                      flat(simulation.snapshot().stage->course.start.point - self.position) / 2.0F, 1)};
    if (seen_.rock) {
        const glm::vec3 now = seen_.rock->position +
                              seen_.rock->velocity * kiln::toSeconds(simulation.state().tick - seen_.tick);
        intent.shove = glm::distance(now, self.eye()) < simulation.tuning().shoveRange + 2;
    }
    return intent;
}

// From just inland of the middle of those in view.
std::optional<ScriptedPlayer::Intent> ScriptedPlayer::slamAll(const Simulation& simulation) const {
    glm::vec3 sum(0);
    float count = 0;
    for (const std::optional<Glimpse::Rival>& rival : seen_.rivals) {
        sum += rival ? rival->position : glm::vec3(0);
        count += rival ? 1.0F : 0;
    }
    if (count == 0) {
        return std::nullopt;
    }
    const Golem& self = simulation.state().golems[seat_];
    const glm::vec2 middle = flat(sum) / count;
    const glm::vec2 way = kiln::moveToward(middle, {0, 0}, 4) + aimError_ * 12.0F - flat(self.position);
    return Intent{.angles = {yawOf(middle - flat(self.position)), 0},
                  .move = kiln::limitLength(way, 1),
                  .shove = glm::length(way) < 0.7F};
}

void ScriptedPlayer::mindGround(const Simulation& simulation, Intent& intent) {
    const Golem& self = simulation.state().golems[seat_];
    const GroundMap map(simulation.ground());
    const glm::vec2 here = flat(self.position);
    const bool struck = self.blame > 0 && !self.grounded();
    const bool crumbling =
        self.grounded() && !map.isSafe(here) && map.heightAt(here) && !simulation.state().beacon;
    const bool falling = !self.grounded() && !map.heightAt(here) && self.velocity.y < 0;
    ticksInTrouble_ = struck || crumbling || falling ? ticksInTrouble_ + 1 : 0;
    remembersAirJump_ = remembersAirJump_ || (self.grounded() && self.stagger == 0) ||
                        simulation.state().phase == Phase::Warmup;

    if (ticksInTrouble_ > kiln::toTicks(habits_.reactionSeconds)) {
        intent.move =
            kiln::limitLength(flat(map.find(map.refugeFrom(here + flat(self.velocity) * 0.2F))) - here, 1);
        intent.jump = falling && remembersAirJump_ && self.stagger == 0;
    } else if (!self.grounded() && !struck && intent.move != glm::vec2(0)) {
        // A leap of its own is steered toward land.
        const glm::vec2 landing = here + flat(self.velocity) * 0.4F;
        intent.move = map.isSafe(landing) || (self.rockJumps > 0 && self.velocity.y > 0)
                          ? intent.move
                          : kiln::directionOr(flat(map.find(map.refugeFrom(landing + intent.move))) - here,
                                              intent.move);
    } else if (self.grounded() && intent.move != glm::vec2(0)) {
        mindWayAhead(simulation, intent);
    }
}

void ScriptedPlayer::mindWayAhead(const Simulation& simulation, Intent& intent) const {
    const Golem& self = simulation.state().golems[seat_];
    const GroundMap map(simulation.ground());
    const glm::vec2 here = flat(self.position);
    const glm::vec2 way = glm::normalize(intent.move);
    const bool looksThere = glm::dot(way, headingOf(self.yaw())) > 0.6F;
    const float stopping = glm::dot(self.velocity, self.velocity) / (2 * simulation.tuning().grip());
    const auto ground = [&](float metres) { return map.heightAt(here + way * metres); };
    const bool brink = !ground(0.7F) && !ground(1);
    const bool landBeyond =
        map.isSafe(here + way * 6.0F) || map.isSafe(here + way * 4.0F) || map.isSafe(here + way * 2.0F);
    const bool blocked = map.isBlocked(here, here + way * 1.2F);
    if (blocked) {
        intent.move = rightOf(way) * (weave_ < 0 ? -1.0F : 1) + way * 0.3F;
    } else if (looksThere && landBeyond) {
        const bool byRock = brink && !simulation.snapshot().stage->course.canJump;
        intent.throwRock = intent.throwRock || byRock;
        intent.jump = intent.jump || brink || ground(1.4F) > self.position.y + golemClearance;
    } else if ((looksThere || mindsEdge_) && (brink || !ground(1.5F + stopping))) {
        intent.move = kiln::limitLength(flat(map.find(map.refugeFrom(here))) - here, 1);
    }
}

} // namespace lava
