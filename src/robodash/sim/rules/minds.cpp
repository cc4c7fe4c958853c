// Enemies decide here, and then act only through commands, as the player does.

#include "engine/core/exact_math.h"
#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

struct Temper {
    float health;
    /// It attacks from this near.
    float range;
    /// In seconds.
    float signal;
    float attack;
    float rest;
    /// Of its legs' speed, while it is not attacking.
    float pace;
};

// In the order of Behaviour.
constexpr auto tempers = std::to_array<Temper>({
    {52, 12.5F, 0.6F, 0.5F, 1.3F, 0.22F}, // patrol
    {46, 10, 0.55F, 1.2F, 0.7F, 0},       // hop
    {85, 13, 0.7F, 1.1F, 1.2F, 0.12F},    // charge
    {42, 13, 0.65F, 0.45F, 1.6F, 0.45F},  // fly
    {50, 17, 1.2F, 0.3F, 1.5F, 0},        // snipe
    {14, 7, 0.55F, 0.6F, 1.1F, 0.5F},     // swarm
    {150, 8, 0.75F, 0.35F, 1.2F, 0.15F},  // guard
});

// The aim is fixed for the end of the signal, so that moving then is a dodge.
constexpr float lockSeconds = 0.35F;
constexpr float beatWidth = 4;

class Thinker {
public:
    Thinker(const Tick& tick, Robot& enemy)
        : tick_(tick), enemy_(enemy), mind_(enemy.mind),
          behaviour_(enemy.design.behaviour.value_or(Behaviour{})),
          temper_(tempers[static_cast<int>(behaviour_)]), target_(tick.state.player.robot.center()),
          onScreen_(tick.state.playArea().grown(-0.5F).contains(enemy.center()) &&
                    tick.state.player.alive() && !tick.state.riding) {}

    Command think() {
        advance();
        Command command;
        const bool engaged = mind_.phase == Phase::Signal || mind_.phase == Phase::Attack;
        command.move = Command::quantize(mind_.phase == Phase::Attack ? attackMove()
                                         : engaged                    ? glm::vec2(0)
                                                                      : idleMove());
        command.aim = Command::quantize(engaged ? aimAtMark() : glm::vec2(mind_.heading, 0));
        command.jump = behaviour_ == Behaviour::Hop && mind_.phase == Phase::Attack && mind_.ticks < 12;
        for (int arm = 0; arm < enemy_.design.armCount; ++arm) {
            command.arms[arm] = wantsArm(enemy_.design.build.arms[arm].base);
        }
        return command;
    }

private:
    void enter(Phase phase) {
        mind_.phase = phase;
        mind_.ticks = 0;
    }
    bool after(float seconds) const { return mind_.ticks >= toTicks(seconds); }
    int towardTarget() const { return target_.x < enemy_.center().x ? -1 : 1; }

    void advance() {
        mind_.ticks += 1;
        const bool interrupted = mind_.phase != Phase::Idle && mind_.phase != Phase::Rest &&
                                 (!onScreen_ || enemy_.runner.stunTicks > 0);
        if (interrupted || (mind_.phase == Phase::Attack && (after(temper_.attack) || hasLanded()))) {
            enter(Phase::Rest);
        } else if (mind_.phase == Phase::Idle && seesTarget()) {
            enter(Phase::Signal);
            tick_.emit({Event::Kind::Signalled, enemy_.center()});
        } else if (mind_.phase == Phase::Signal && after(temper_.signal)) {
            enter(Phase::Attack);
        } else if (mind_.phase == Phase::Rest &&
                   after(temper_.rest * (1 - 0.45F * difficultyOf(tick_.stage.section.number)))) {
            enter(Phase::Idle);
        }
        if (mind_.phase == Phase::Signal && !after(temper_.signal - lockSeconds)) {
            mind_.mark = target_;
            mind_.heading = towardTarget();
        }
    }

    bool hasLanded() const {
        return behaviour_ == Behaviour::Hop && mind_.ticks > 2 && enemy_.runner.grounded();
    }

    bool shoots() const { return enemy_.design.armCount > 0 && isGun(enemy_.design.build.arms[0].base); }

    float range() const {
        constexpr float lunge = 4.5F;
        return shoots()                         ? std::min(temper_.range, 0.85F * enemy_.weapon(0).reach)
               : behaviour_ == Behaviour::Guard ? lunge
                                                : temper_.range;
    }

    bool seesTarget() const {
        const glm::vec2 offset = target_ - enemy_.center();
        const bool inLine = behaviour_ != Behaviour::Charge || std::abs(offset.y) < 2.5F;
        // A guard keeps its shield up for a while between attacks.
        const bool ready =
            after(behaviour_ == Behaviour::Guard ? 1.2F : 0.1F) && enemy_.runner.stunTicks == 0;
        return onScreen_ && ready && inLine && glm::length(offset) < range() &&
               tick_.stage.inSight(enemy_.shoulder(), target_);
    }

    bool canStepToward(float direction) const {
        const float stoppingDistance = std::abs(enemy_.runner.velocity.x) * 0.15F;
        const glm::vec2 ahead =
            enemy_.center() + glm::vec2(direction * (enemy_.gait.size.x / 2 + 0.4F + stoppingDistance), 0);
        return !tick_.stage.world.castRay(enemy_.center(), ahead, layer::solid) &&
               tick_.stage.footingBelow(ahead, enemy_.gait.size.y / 2 + 1.2F);
    }

    glm::vec2 idleMove() {
        if (enemy_.gait.flies) {
            return hover();
        }
        const bool stalks = behaviour_ == Behaviour::Guard || temper_.pace == 0;
        if (stalks && mind_.phase == Phase::Idle && onScreen_) {
            mind_.heading = towardTarget();
        }
        const auto heading = static_cast<float>(mind_.heading);
        if (temper_.pace == 0 || mind_.phase == Phase::Rest) {
            return {};
        }
        if ((enemy_.runner.position.x - mind_.home.x) * heading < beatWidth && canStepToward(heading)) {
            return {heading * temper_.pace, 0};
        }
        if (!stalks && mind_.ticks % 30 == 0) {
            mind_.heading = -mind_.heading;
        }
        return {};
    }

    // Above and beside the player while that is near its home, and bobbing on a beat of its own.
    glm::vec2 hover() {
        constexpr float territory = 16;
        const bool hunting = onScreen_ && std::abs(target_.x - mind_.home.x) < territory;
        mind_.heading = towardTarget();
        const glm::vec2 post =
            hunting ? target_ + glm::vec2(-0.5F * range() * static_cast<float>(mind_.heading), 3)
                    : mind_.home;
        const float beat =
            static_cast<float>(tick_.state.tick % 3600) * kiln::tau / 150 + mind_.home.x * 2.5F;
        const glm::vec2 bob(kiln::exact::cos(beat) * 1.2F, kiln::exact::sin(2 * beat) * 0.8F);
        return kiln::limitLength((post + bob - enemy_.center()) * 0.5F, 1.0F) * temper_.pace;
    }

    glm::vec2 attackMove() const {
        const auto heading = static_cast<float>(mind_.heading);
        const glm::vec2 toMark = mind_.mark - enemy_.center();
        switch (behaviour_) {
        case Behaviour::Charge:
        case Behaviour::Guard:
            return {!shoots() && canStepToward(heading) ? heading : 0, 0};
        case Behaviour::Hop:
            return {tick_.stage.footingBelow(mind_.mark, 6) ? std::clamp(toMark.x * 0.6F, -0.8F, 0.8F) : 0,
                    0};
        case Behaviour::Swarm:
            return kiln::limitLength(toMark, 1.0F);
        default:
            return {};
        }
    }

    glm::vec2 aimAtMark() const {
        return shoots() ? enemy_.weapon(0).aimAt(mind_.mark - enemy_.shoulder())
                        : glm::vec2(mind_.heading, 0);
    }

    bool wantsArm(Base base) const {
        switch (base) {
        case Base::Shield:
            return mind_.phase == Phase::Idle && enemy_.runner.stunTicks == 0;
        case Base::Piston:
            // It winds up through the signal, and lets go once it is near enough or out of time.
            return mind_.phase == Phase::Signal ||
                   (mind_.phase == Phase::Attack && !after(temper_.attack - 0.05F) &&
                    glm::distance(target_, enemy_.center()) > 2.5F);
        default:
            return mind_.phase == Phase::Attack;
        }
    }

    const Tick& tick_;
    Robot& enemy_;
    Mind& mind_;
    Behaviour behaviour_;
    const Temper& temper_;
    glm::vec2 target_;
    bool onScreen_;
};

} // namespace

float healthOf(const Design& design, int section) {
    constexpr float eliteToughness = 3.5F;
    // It climbs steeply late in the first lap, as the player's arms and their modifiers multiply.
    const float late = difficultyOf(section) * difficultyOf(section);
    return tempers[static_cast<int>(design.behaviour.value_or(Behaviour{}))].health *
           (design.elite ? eliteToughness : 1) *
           (1 + 0.12F * static_cast<float>(section - 1) + 4.5F * late * late * late);
}

Command think(const Tick& tick, Robot& enemy) {
    return Thinker(tick, enemy).think();
}

} // namespace robodash
