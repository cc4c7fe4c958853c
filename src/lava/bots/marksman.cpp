#include "lava/bots/marksman.h"

#include "engine/core/fixed_step.h"

#include <limits>

namespace lava {
namespace {

// A rival that slips out of view is looked for where it was, for this many thoughts.
constexpr int patience = 5;
constexpr float onTarget = kiln::radians(4);
constexpr float roughlyOnTarget = kiln::radians(18);

// Whether a third golem is facing this rival.
bool isUnderAttack(const Glimpse& seen, int seat) {
    constexpr float facingCosine = 0.95F;
    const glm::vec3 position = seen.rivals[seat]->position;
    return std::ranges::any_of(seen.rivals, [position](const std::optional<Glimpse::Rival>& other) {
        return other && glm::dot(other->heading,
                                 kiln::directionOr(flat(position - other->position), {0, 0})) > facingCosine;
    });
}

bool shovesOnly(const Simulation& simulation) {
    return simulation.snapshot().stage->variants.has(Variant::ShoveOnly);
}

} // namespace

void Marksman::think(const Golem& self, const Glimpse& seen, kiln::Random& random) {
    if (const int seat = chooseRival(self, seen); seat != noSeat) {
        rivalSeat_ = seat;
        rival_ = seen.rivals[seat];
        rivalSeenAt_ = seen.tick;
        thoughtsWithoutRival_ = 0;
    } else if (++thoughtsWithoutRival_ == patience) {
        rival_.reset();
        searchTurn_ = random.chance(0.5F) ? 1 : -1;
    }
}

// A bot cannot tell people from bots, and leaves alone whoever is being fought already, unless for the crown.
int Marksman::chooseRival(const Golem& self, const Glimpse& seen) const {
    int chosen = noSeat;
    float least = std::numeric_limits<float>::max();
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (!seen.rivals[seat]) {
            continue;
        }
        float metres = glm::distance(seen.rivals[seat]->position, self.position);
        metres -= seat == rivalSeat_ ? 4.0F : 0.0F;
        metres -= seat == self.attacker ? 5.0F : 0.0F;
        metres += isUnderAttack(seen, seat) ? 6.0F : 0.0F;
        metres -= seen.rivals[seat]->crowned ? 25.0F : 0.0F;
        if (metres < least) {
            least = metres;
            chosen = seat;
        }
    }
    return chosen;
}

Marksman::Intent Marksman::aim(const Golem& self, const Simulation& simulation, kiln::Random& random) {
    if (hesitation_ < 0) {
        prepareThrow(random);
    }
    if (!rival_) {
        // It sweeps the horizon, but starts each round already looking the right way.
        const bool searching =
            thoughtsWithoutRival_ >= patience && simulation.state().phase != Phase::Countdown;
        return {.angles = {self.yaw() + (searching ? searchTurn_ * kiln::radians(2.5F) : 0), 0}};
    }
    Intent intent{.angles = throwingAngles(self, simulation) + aimError_};
    const float miss =
        glm::length(glm::vec2(kiln::wrapAngle(intent.angles.x - self.yaw()), intent.angles.y - self.pitch()));
    const float distance = glm::distance(rival_->position, self.position);
    const Tuning& tuning = simulation.tuning();

    if (self.throwCooldown == 0 && hesitation_ > 0 && simulation.state().undecided()) {
        --hesitation_;
    }
    const bool eager = hesitation_ == 0 && thoughtsWithoutRival_ == 0;
    const bool dashes = self.holds(Power::Dash);
    const float reach = dashes                    ? tuning.dashSpeed * tuning.dashSeconds
                        : self.holds(Power::Slam) ? tuning.slamRadius - 2
                                                  : tuning.shoveRange - 1;
    intent.shove = eager && self.alive && distance < reach && miss < (dashes ? onTarget : roughlyOnTarget) &&
                   self.shoveCooldown == 0;
    intent.throwRock =
        eager && !intent.shove && miss < onTarget && distance > tuning.blastRadius &&
        (self.wisp || !shovesOnly(simulation)) &&
        !simulation.world().castSphere(self.eye(), self.eye() + self.aim() * (tuning.blastRadius + 1),
                                       rockRadius, layer::ground);
    if (intent.throwRock || intent.shove) {
        hesitation_ = -1;
    }
    return intent;
}

std::optional<glm::vec2> Marksman::rivalSpot() const {
    return rival_ ? std::optional(flat(rival_->position)) : std::nullopt;
}

float Marksman::bestRange(const Simulation& simulation) {
    return shovesOnly(simulation) ? 4 : simulation.tuning().blastRadius + 4.5F;
}

glm::vec2 Marksman::throwingAngles(const Golem& self, const Simulation& simulation) const {
    const Tuning& tuning = simulation.tuning();
    const float flightSeconds = glm::distance(rival_->position, self.eye()) / tuning.rockSpeed;
    const float staleSeconds = kiln::toSeconds(simulation.state().tick - rivalSeenAt_);
    const glm::vec3 lead =
        raised(flat(rival_->velocity), 0) * ((staleSeconds + flightSeconds) * technique_.lead);
    const float height = aimsAtFeet_ && rival_->grounded ? 0.1F : golemHeight / 2;
    const float drop = tuning.rockGravity * flightSeconds * flightSeconds / 2;
    const glm::vec3 line = rival_->position + lead + up * (height + drop) - self.eye();
    return {yawOf(flat(line)), kiln::exact::atan2(line.y, glm::length(flat(line)))};
}

void Marksman::prepareThrow(kiln::Random& random) {
    hesitation_ = kiln::toTicks(technique_.hesitationSeconds * random.between(0.3F, 1.7F));
    aimError_.x = random.normal() * kiln::radians(technique_.aimErrorDegrees);
    // People miss less up and down than from side to side.
    aimError_.y = random.normal() * kiln::radians(technique_.aimErrorDegrees) / 2;
    aimsAtFeet_ = random.chance(technique_.aimAtFeet);
}

} // namespace lava
