// What a guardian does: it takes up a place, signals, attacks and rests, and is harmless but for the attack.

#include "engine/core/exact_math.h"
#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

// The aim is fixed for the end of the signal, so that moving then is a dodge.
constexpr int aimLockTicks = toTicks(0.4F);
constexpr float chargeSpeed = 15;
constexpr float waveSpeed = 9;
constexpr int mostMinions = 3;

glm::vec2 turned(glm::vec2 direction, float angle) {
    return direction * kiln::exact::cos(angle) +
           glm::vec2(-direction.y, direction.x) * kiln::exact::sin(angle);
}

class Champion {
public:
    Champion(const Tick& tick, Robot& robot, const Lair& lair)
        : tick_(tick), robot_(robot), mind_(robot.mind), duel_(tick.state.duel), lair_(lair),
          kind_(guardianOf(tick.stage.section.zone())), target_(tick.state.player.robot.center()),
          fury_(duel_.phase + std::min(tick.stage.section.number / sectionsPerLap, 2)) {}

    void act() {
        robot_.ticksSinceHit += 1;
        robot_.numbTicks = std::max(0, robot_.numbTicks - 1);
        weaken();
        if (++mind_.ticks >= duel_.actTicks && (mind_.phase != Phase::Idle || tick_.state.player.alive())) {
            beginNextAct();
        }
        const glm::vec2 feet = duel_.path.at(mind_.ticks);
        robot_.runner = {.position = feet, .velocity = (feet - robot_.runner.position) / tickSeconds};
        if (mind_.phase == Phase::Idle ||
            (mind_.phase == Phase::Signal && mind_.ticks <= duel_.actTicks - aimLockTicks)) {
            takeAim();
        }
        if (mind_.phase == Phase::Attack) {
            attack();
        } else if (mind_.ticks == duel_.path.ticks && duel_.path.from.y > duel_.path.to.y + 1) {
            tick_.emit({Event::Kind::Slammed, feet});
        }
    }

private:
    float floor() const { return lair_.floor.left.y; }
    float heading() const { return static_cast<float>(mind_.heading); }
    /// The nearest place at which its body is between the gates.
    glm::vec2 within(float x, float height) const {
        const float half = kind_.size.x / 2;
        return {std::clamp(x, lair_.floor.left.x + half, lair_.floor.at(1).x - half), floor() + height};
    }
    int hastened(float seconds) const { return toTicks(seconds * (1 - 0.1F * static_cast<float>(fury_))); }

    void weaken() {
        const float lost = 1 - kiln::saturate(robot_.health / robot_.fullHealth);
        const int phase = std::min(static_cast<int>(lost * Guardian::phases), Guardian::phases - 1);
        if (phase > duel_.phase) {
            duel_.phase = phase;
            duel_.turns = 0;
            spillScrap(tick_, robot_.center(), 5);
            tick_.emit({.kind = Event::Kind::Enraged, .position = robot_.center(), .size = kind_.size});
        }
    }

    void begin(Phase phase, int ticks, const Path& path) {
        mind_.phase = phase;
        mind_.ticks = 0;
        duel_.actTicks = ticks;
        duel_.path = path;
    }

    void beginNextAct() {
        const glm::vec2 feet = duel_.path.to;
        switch (mind_.phase) {
        case Phase::Idle: {
            const auto& attacks = kind_.attacks[duel_.phase];
            duel_.attack = attacks[duel_.turns++ % attacks.size()];
            tick_.emit({Event::Kind::WoundUp, robot_.center()});
            return begin(Phase::Signal, hastened(1.1F), {feet, feet});
        }
        case Phase::Signal:
            return begin(Phase::Attack, duel_.strike.ticks, duel_.strike);
        case Phase::Attack:
            return begin(Phase::Rest, hastened(1.7F), {feet, within(feet.x, 0), 0, toTicks(0.3F)});
        case Phase::Rest:
            break;
        }
        // It backs away to the side that has more room, so that its next attack is seen coming.
        const float side = target_.x < lair_.floor.at(0.5F).x ? 1 : -1;
        const glm::vec2 post = within(target_.x + side * 11, kind_.hover);
        const int ticks = hastened(0.7F + 0.05F * std::abs(post.x - feet.x));
        begin(Phase::Idle, ticks, {feet, post, 0, ticks});
    }

    void takeAim() {
        mind_.mark = target_;
        mind_.heading = target_.x < robot_.center().x ? -1 : 1;
        robot_.aim = kiln::directionOr(target_ - robot_.center(), {heading(), 0});
        duel_.strike = planStrike();
    }

    Path planStrike() const {
        const glm::vec2 feet = robot_.runner.position;
        switch (duel_.attack) {
        case Attack::Charge: {
            const glm::vec2 end = within(feet.x + heading() * Lair::width, kind_.hover);
            return {feet, end, -kind_.hover, toTicks(0.3F + std::abs(end.x - feet.x) / chargeSpeed)};
        }
        case Attack::Leap:
            return {feet, within(mind_.mark.x, 0), kind_.hover > 0 ? 3.5F : 6.5F, toTicks(0.95F)};
        case Attack::Ray:
        case Attack::Summon:
            return {feet, feet, 0, toTicks(0.7F)};
        default:
            return {feet, feet, 0, toTicks(1.5F)};
        }
    }

    /// Which of `count` evenly spaced moments of the attack this tick is, or -1.
    int beat(int count) const {
        const int spacing = duel_.actTicks / count;
        return mind_.ticks % spacing == 0 && mind_.ticks / spacing < count ? mind_.ticks / spacing : -1;
    }

    void attack() {
        const bool ends = mind_.ticks == duel_.actTicks - 1;
        switch (duel_.attack) {
        case Attack::Charge:
            return ends ? tick_.emit({Event::Kind::Slammed, duel_.path.to}) : void();
        case Attack::Leap:
            return ends ? land() : void();
        case Attack::Sweep:
            return beat(2 + fury_ / 2) >= 0 ? wave(heading()) : void();
        case Attack::Volley:
            return volley(beat(2 + std::min(fury_, 1)));
        case Attack::Bombs:
            return bomb(beat(3 + fury_));
        case Attack::Rain:
            return rain(beat(7 + fury_));
        case Attack::Ring:
            return ring(beat(2 + fury_ / 2));
        case Attack::Ray:
            return ray();
        case Attack::Summon:
            return summon(beat(2));
        }
    }

    Blow blow() const { return {.side = Side::Enemies, .cause = causeOf(robot_)}; }

    void launch(Shot::Look look, glm::vec2 from, glm::vec2 velocity, float gravity = 0) const {
        tick_.state.shots.add({.base = look == Shot::Look::Bomb ? Base::Lobber : Base::Bolt,
                               .look = look,
                               .blow = blow(),
                               .position = from,
                               .velocity = velocity,
                               .gravity = gravity,
                               .ticksLeft = toTicks(5)});
    }
    void reportLaunch() const { tick_.emit({Event::Kind::Launched, robot_.center(), robot_.aim}); }

    void wave(float direction) const {
        const float edge = robot_.center().x + direction * (kind_.size.x / 2 - 0.3F);
        launch(Shot::Look::Wave, {edge, floor() + Shot::waveHeight}, {direction * waveSpeed, 0});
        reportLaunch();
    }

    void land() const {
        wave(-1);
        wave(1);
        tick_.emit({Event::Kind::Slammed, duel_.path.to});
    }

    // A fan at the mark, and then one at wherever the player has gone.
    void volley(int burst) const {
        if (burst < 0) {
            return;
        }
        robot_.aim = burst == 0 ? robot_.aim : kiln::directionOr(target_ - robot_.center(), robot_.aim);
        for (const float angle : {-0.33F, 0.0F, 0.33F}) {
            launch(Shot::Look::Scrap, robot_.center(), turned(robot_.aim, angle) * 10.5F);
        }
        reportLaunch();
    }

    void bomb(int index) const {
        constexpr float gravity = 16;
        constexpr float seconds = 1.4F;
        constexpr std::array<float, 4> misses = {0, -4.5F, 4.5F, 0};
        if (index >= 0) {
            const glm::vec2 goal(target_.x + misses[index % misses.size()], floor());
            launch(Shot::Look::Bomb, robot_.center(),
                   (goal - robot_.center()) / seconds + glm::vec2(0, gravity * seconds / 2), gravity);
            reportLaunch();
        }
    }

    void rain(int index) const {
        if (index >= 0) {
            const float x = index % 3 == 0 ? target_.x : lair_.floor.at(tick_.state.random.between(0, 1)).x;
            launch(Shot::Look::Falling, {x, floor() + 15}, {0, -8}, 8);
            reportLaunch();
        }
    }

    // Each has its shots where the last had its gaps.
    void ring(int index) const {
        constexpr int shots = 12;
        for (int shot = 0; shot < shots && index >= 0; ++shot) {
            const float angle = kiln::tau * static_cast<float>(2 * shot + index) / (2 * shots);
            launch(Shot::Look::Plain, robot_.center(), turned(robot_.aim, angle) * 7.5F);
        }
        if (index >= 0) {
            reportLaunch();
        }
    }

    void ray() const {
        const auto victim = trace(tick_, robot_.center(), robot_.aim * Duel::rayLength, Side::Enemies);
        robot_.arms[0].beamLength = Duel::rayLength * (victim ? victim->impact.fraction : 1);
        if (victim && victim->robot != nullptr) {
            strike(tick_, *victim->robot, blow(), robot_.center());
        }
        if (mind_.ticks == 0) {
            tick_.emit({Event::Kind::Rayed, robot_.center(), robot_.aim});
        }
    }

    void summon(int index) const {
        if (index < 0 || tick_.state.enemies.count() > mostMinions) {
            return;
        }
        Robot minion(lair_.minion, robot_.center(), tick_.tuning);
        minion.health = minion.fullHealth = healthOf(lair_.minion, tick_.stage.section.number) / 2;
        minion.mind.home = lair_.floor.at(0.5F) + glm::vec2(0, minion.gait.flies ? 4 : 0);
        minion.runner.knock({heading() * static_cast<float>(5 + 4 * index), 9}, toTicks(0.9F));
        tick_.state.enemies.add(minion);
        reportLaunch();
    }

    const Tick& tick_;
    Robot& robot_;
    Mind& mind_;
    Duel& duel_;
    const Lair& lair_;
    const Guardian& kind_;
    glm::vec2 target_;
    /// From 0 to 4. It grows with each phase, and at the last guardian of each lap.
    int fury_;
};

} // namespace

void moveGuardian(const Tick& tick, Robot& guardian) {
    if (const std::optional<Lair>& lair = tick.stage.section.lair) {
        Champion(tick, guardian, *lair).act();
    }
}

} // namespace robodash
