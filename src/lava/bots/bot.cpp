#include "lava/bots/bot.h"

#include "engine/core/fixed_step.h"
#include "lava/sim/powers.h"

namespace lava {
namespace {

constexpr int ticksPerThought = 6;
// In metres above the lava: close enough for a blast on it to lift a golem well.
constexpr float rockJumpHeight = 3;
constexpr float farthestFetch = 15;
constexpr float fleeingRange = 12;

} // namespace

Bot::Bot(int seat, BotStyle style, std::uint32_t seed)
    : seat_(seat), style_(style), technique_(techniqueOf(style.skill)),
      random_(std::uint64_t{seed} << 8 | (seat + 1)), mind_(technique_) {}

void Bot::followLevel() {
    technique_ = techniqueOf(style_.skill, kiln::saturate(level_));
    mind_.footwork.retune(technique_);
    mind_.marksman.retune(technique_);
}

Command Bot::command(const Simulation& simulation, glm::vec2 turning) {
    followLevel();
    const State& state = simulation.state();
    const Golem& self = state.golems[seat_];
    // The warm-up counts as a round of its own.
    const int round = state.phase == Phase::Warmup ? 0 : state.round;
    if (std::exchange(round_, round) != round || self.ticksFallen == 1) {
        mind_ = Mind(technique_);
        ticksUntilThought_ = random_.below(ticksPerThought);
    }
    const Command& last = state.commands[seat_];
    if (!self.alive && !self.wisp) {
        return {.yaw = last.yaw, .pitch = last.pitch};
    }
    const GroundMap map(simulation.ground());
    if (self.stagger > std::exchange(mind_.lastStagger, self.stagger)) {
        mind_.footwork.noticeHit(random_);
    }
    if (--ticksUntilThought_ < 0) {
        ticksUntilThought_ += ticksPerThought;
        think(simulation, map);
    }

    const Footwork::Step step =
        self.wisp || !style_.moves() ? Footwork::Step{} : mind_.footwork.step(self, map, simulation.tuning());
    Marksman::Intent intent = mind_.marksman.aim(self, simulation, random_);
    if (step.needsRockJump) {
        intent = {.angles = {self.yaw(), -steepestPitch},
                  .throwRock = self.position.y < simulation.lavaLevel() + rockJumpHeight};
    }

    // It lets go between two jumps.
    Command command{.jump = step.jump && !last.jump,
                    .throwRock = intent.throwRock && style_.attacks(),
                    .shove = (intent.shove || mind_.returnRockAt == state.tick) &&
                             style_.manner == Manner::Fights};
    const glm::vec2 turn(kiln::wrapAngle(intent.angles.x - self.yaw() - turning.x),
                         intent.angles.y - self.pitch() - turning.y);
    command.turnFrom(
        last, kiln::limitLength(turn, kiln::radians(technique_.turnDegreesPerSecond) * kiln::tickSeconds));
    const glm::vec2 heading = headingOf(self.yaw() + turning.x +
                                        static_cast<float>(command.turnSince(last).x) * radiansPerAngleUnit);
    command.setMove({glm::dot(step.move, rightOf(heading)), glm::dot(step.move, heading)});
    return command;
}

void Bot::think(const Simulation& simulation, const GroundMap& map) {
    const State& state = simulation.state();
    const Golem& self = state.golems[seat_];
    level_ = handicap_.levelIn(simulation.snapshot());
    followLevel();

    mind_.perception.notice(glimpse(simulation, seat_));
    const Glimpse seen = mind_.perception.recall(state.tick - kiln::toTicks(technique_.reactionSeconds));
    mind_.marksman.think(self, seen, random_);
    if (self.wisp) {
        return;
    }
    const bool flees = style_.manner == Manner::Runs || state.crown.wearer == seat_;
    mind_.footwork.think(self, map,
                         {.rival = mind_.marksman.rivalSpot(),
                          .prize = wantedPrize(simulation, seen),
                          .range = flees ? fleeingRange : Marksman::bestRange(simulation),
                          .shoves = !flees},
                         random_);
    if (seen.rock && std::exchange(mind_.lastRock, seen.rock->id) != seen.rock->id) {
        meetRock(simulation, map, seen);
    }
}

std::optional<glm::vec2> Bot::wantedPrize(const Simulation& simulation, const Glimpse& seen) {
    if (seen.goal) {
        return flat(*seen.goal);
    }
    const Golem& self = simulation.state().golems[seat_];
    int& site = mind_.pickup;
    site = seen.pickup != noSite ? seen.pickup : site;
    site = std::ranges::count(simulation.state().pickups, site) > 0 ? site : noSite;
    if (site == noSite || self.charges > 0) {
        return std::nullopt;
    }
    const glm::vec2 spot = flat(pickupPosition(simulation.ground(), site));
    return glm::distance(spot, flat(self.position)) < farthestFetch ? std::optional(spot) : std::nullopt;
}

void Bot::meetRock(const Simulation& simulation, const GroundMap& map, const Glimpse& seen) {
    const Golem& self = simulation.state().golems[seat_];
    const glm::vec2 line = flat(self.position - seen.rock->position);
    const glm::vec2 heading = kiln::directionOr(flat(seen.rock->velocity), {1, 0});
    const float metresToCone = glm::dot(line, heading) - simulation.tuning().shoveRange;
    const int entersCone =
        seen.tick + kiln::toTicks(std::max(0.0F, metresToCone) / simulation.tuning().rockSpeed);
    const int now = simulation.state().tick;
    const int slack = kiln::toTicks(simulation.tuning().shoveSeconds);
    if (std::abs(glm::dot(line, rightOf(heading))) > simulation.tuning().blastRadius ||
        entersCone + slack < now) {
        return;
    }
    const bool canShove = self.shoveCooldown == 0 && !self.holds(Power::Slam) && !self.holds(Power::Dash);
    if (canShove && random_.chance(technique_.returnRock)) {
        mind_.returnRockAt = std::max(now, entersCone);
    } else if (random_.chance(technique_.dodge)) {
        mind_.footwork.dodge(self, map, heading);
    }
}

} // namespace lava
