#include "engine/core/exact_math.h"
#include "robodash/sim/prop_shapes.h"
#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float barrelRadius = 3.6F;
// A prop that comes at a robot faster than this hurts it, and one that hits anything faster is damaged.
constexpr float crushingSpeed = 5.5F;
constexpr float breakingSpeed = 13;

physics::Convex convexOf(PropKind kind) {
    const glm::vec2 size = shapeOf(kind).size;
    return kind == PropKind::Boulder ? physics::Convex::circle(size.x / 2) : physics::Convex::box(size);
}

physics::BodyId addProp(const Tick& tick, PropKind kind, const physics::Pose& pose, int lift = 0) {
    const PropShape shape = shapeOf(kind);
    const bool isDeck = kind >= PropKind::Plank;
    const physics::Layers loose = layer::prop | layer::scrap;
    const auto body = tick.stage.world.add(
        {.kind = kind == PropKind::Lift ? physics::BodyKind::Kinematic : physics::BodyKind::Dynamic,
         .pose = pose,
         .layers = isDeck ? layer::deck : layer::prop,
         .collidesWith = isDeck ? loose : physics::Layers{0xFFFF},
         .density = shape.mass / (shape.size.x * shape.size.y),
         .tag = 1},
        std::array{convexOf(kind)});
    if (body) {
        tick.state.props.add(
            {.kind = kind, .body = *body, .motion = {pose}, .health = shape.health, .lift = lift});
    }
    return body.value_or(physics::BodyId{});
}

physics::BodyId addAnchor(const Tick& tick) {
    return tick.stage.world.add({.kind = physics::BodyKind::Static}, {}).value_or(physics::BodyId{});
}

// It is hung already sagging, as a parabola, so that it starts nearly at rest.
void hangBridge(const Tick& tick, const Bridge& bridge) {
    constexpr float sag = 0.6F;
    const glm::vec2 plank = shapeOf(PropKind::Plank).size;
    const int count = static_cast<int>(glm::distance(bridge.from, bridge.to) / plank.x);
    const auto joint = [&](int index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        return glm::mix(bridge.from, bridge.to, share) -
               glm::vec2(0, plank.y / 2 + sag * 4 * share * (1 - share));
    };
    const physics::BodyId anchor = addAnchor(tick);
    physics::BodyId last = anchor;
    for (int index = 0; index < count; ++index) {
        const glm::vec2 along = joint(index + 1) - joint(index);
        const physics::BodyId next = addProp(
            tick, PropKind::Plank, {joint(index) + along / 2.0F, kiln::exact::atan2(along.y, along.x)});
        tick.stage.world.hinge(last, next, joint(index));
        last = next;
    }
    tick.stage.world.hinge(last, anchor, joint(count));
}

void driveLift(const Tick& tick, const Prop& prop) {
    const Lift& lift = tick.stage.section.lifts[prop.lift];
    const float turn =
        static_cast<float>(tick.state.tick % (2 * lift.ticksEachWay)) / static_cast<float>(lift.ticksEachWay);
    const glm::vec2 wanted =
        glm::mix(lift.from, lift.to, glm::smoothstep(0.0F, 1.0F, 1 - std::abs(1 - turn))) -
        glm::vec2(0, shapeOf(PropKind::Lift).size.y / 2);
    const glm::vec2 velocity = kiln::limitLength((wanted - prop.motion.pose.position) / tickSeconds, 8.0F);
    tick.stage.world.setMotion(prop.body, {prop.motion.pose, velocity});
}

// The player's body arrives where the robot is by the end of the step, so it throws what it meets.
void drivePlayerBody(const Tick& tick) {
    const Player& player = tick.state.player;
    const glm::vec2 center = player.robot.center();
    const glm::vec2 velocity = player.robot.runner.dashing() ? glm::vec2(0) : player.robot.runner.velocity;
    tick.stage.world.setMotion(player.body, {{center - velocity * tickSeconds}, velocity});
}

void crush(const Tick& tick, const Prop& prop) {
    const glm::vec2 velocity = prop.motion.velocity;
    if (prop.kind >= PropKind::Plank || glm::length(velocity) < crushingSpeed) {
        return;
    }
    // Only stone is heavy enough to hurt the player.
    const bool stone = prop.kind == PropKind::Boulder || prop.kind == PropKind::Block;
    forEachFoe(tick, stone ? Side::Nobody : Side::Player, [&](kiln::Handle, Robot& robot) {
        const auto impact =
            physics::sweep(convexOf(prop.kind), prop.motion.pose, velocity * (2 * tickSeconds),
                           physics::Convex::box(robot.gait.size), {robot.center()});
        if (impact && -glm::dot(velocity, impact->normal) > crushingSpeed && robot.ticksSinceHit > 10) {
            const float damage = shapeOf(prop.kind).mass * glm::length(velocity) * 2.5F;
            strike(tick, robot, {.damage = damage, .push = 9, .cause = Cause::Crushed},
                   prop.motion.pose.position);
        }
    });
}

void feelCollisions(const Tick& tick) {
    for (const physics::Collision& collision : tick.stage.world.collisions()) {
        bool heard = false;
        for (const physics::BodyId body : collision.bodies) {
            Prop* prop = collision.speed > 3 ? findProp(tick, body) : nullptr;
            if (prop != nullptr && prop->kind < PropKind::Plank) {
                const bool byScrap = glm::length(prop->motion.velocity) < 2;
                prop->health -= byScrap ? 0 : std::max(0.0F, collision.speed - breakingSpeed) * 8;
                heard = heard || !byScrap;
            }
        }
        if (heard) {
            tick.emit({.kind = Event::Kind::Thudded, .position = collision.point, .speed = collision.speed});
        }
    }
}

void breakOpen(const Tick& tick, PropKind kind, glm::vec2 center) {
    kiln::Random& random = tick.state.random;
    tick.emit({.kind = Event::Kind::Smashed, .position = center, .size = shapeOf(kind).size});
    if (kind == PropKind::Barrel) {
        explode(tick, center, barrelRadius, {.damage = 65, .push = 14, .cause = Cause::Barrel});
    } else if (kind == PropKind::Crate) {
        spillScrap(tick, center, 2);
    } else if (kind == PropKind::Chest) {
        spillScrap(tick, center, 10);
        const Base base = rollBase(random, static_cast<Family>(random.below(3)));
        const Rarity rarity = std::max(Rarity::Fine, rollRarity(random, tick.stage.section.number));
        dropLoot(tick, center,
                 random.chance(0.5F) ? std::optional(rollPart(random, base, rarity)) : std::nullopt);
    }
}

} // namespace

void placeProps(const Tick& tick) {
    const Section& section = tick.stage.section;
    for (const PropPlan& plan : section.props) {
        const bool isSeeSaw = plan.kind == PropKind::SeeSaw;
        const glm::vec2 center =
            plan.base + glm::vec2(0, isSeeSaw ? axleHeight : shapeOf(plan.kind).size.y / 2 + 0.02F);
        const physics::BodyId body = addProp(tick, plan.kind, {center});
        if (isSeeSaw) {
            tick.stage.world.hinge(addAnchor(tick), body, center, 0.27F);
        }
    }
    for (const Bridge& bridge : section.bridges) {
        hangBridge(tick, bridge);
    }
    for (std::size_t index = 0; index < section.lifts.size(); ++index) {
        addProp(tick, PropKind::Lift, {section.lifts[index].from}, static_cast<int>(index));
    }
    // A little smaller than the box that the robot moves by, so that walking on a prop does not disturb it.
    Player& player = tick.state.player;
    player.robot.runner.floor.reset();
    player.body = tick.stage.world
                      .add({.kind = physics::BodyKind::Kinematic,
                            .pose = {player.robot.center()},
                            .layers = layer::player,
                            .collidesWith = layer::prop},
                           std::array{physics::Convex::box(player.robot.gait.size - 0.14F)})
                      .value_or(physics::BodyId{});
}

Prop* findProp(const Tick& tick, physics::BodyId body) {
    Prop* found = nullptr;
    tick.state.props.forEach([&](kiln::Handle, Prop& prop) { found = prop.body == body ? &prop : found; });
    return found;
}

float reachOf(const Prop& prop) {
    return shapeOf(prop.kind).size.x / 2;
}

void shove(const Tick& tick, const Prop& prop, glm::vec2 speed, glm::vec2 point) {
    // Heavier props give less, though not in proportion.
    tick.stage.world.push(prop.body, speed * std::sqrt(shapeOf(prop.kind).mass), point);
}

void moveProps(const Tick& tick) {
    State& state = tick.state;
    drivePlayerBody(tick);
    state.props.forEach([&](kiln::Handle, const Prop& prop) {
        prop.kind == PropKind::Lift ? driveLift(tick, prop) : crush(tick, prop);
    });
    tick.stage.world.step(tickSeconds);
    feelCollisions(tick);
    state.props.forEach([&](kiln::Handle handle, Prop& prop) {
        prop.motion = tick.stage.world.motion(prop.body).value_or(prop.motion);
        prop.ticksSinceHit += 1;
        const glm::vec2 center = prop.motion.pose.position;
        const bool lost = tick.stage.section.inPit(center + glm::vec2(0, 8));
        if (prop.health > 0 && !lost) {
            return;
        }
        const PropKind kind = prop.kind;
        tick.stage.world.remove(prop.body);
        state.props.remove(handle);
        if (!lost) {
            breakOpen(tick, kind, center);
        }
    });
}

} // namespace robodash
