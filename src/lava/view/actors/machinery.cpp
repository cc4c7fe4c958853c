#include "lava/view/actors/machinery.h"

#include "lava/sim/arena/machines.h"

namespace lava {
namespace {

// In metres, as the models are made: an arm's reach, and the radius of a hammer's blow with the place of its
// pivot from there.
constexpr float modelReach = 10;
constexpr float modelBlow = 3;
constexpr glm::vec3 modelPivot(0, 2.6F, -10.5F);
constexpr float highestSwing = kiln::radians(42);
constexpr glm::vec4 dangerColor = kiln::rgb(0xFF3C14);

kiln::Transform pivotOf(const Hammer& hammer) {
    const kiln::Transform target{hammer.target.point,
                                 kiln::facing(yawOf(kiln::directionOr(flat(hammer.target.point), {0, -1}))),
                                 glm::vec3(hammer.radius / modelBlow)};
    return target.place({modelPivot});
}

// It is wound up quickly to above head height, draws back as it warns, and falls in an instant.
float swingOf(const Hammer& hammer, float time) {
    constexpr float fallSeconds = 0.16F;
    const float left = hammer.seconds - time;
    const float wound = kiln::progress(time, hammerRestSeconds * 0.7F, 1.2F);
    const float fallen = kiln::progress(left, fallSeconds, 0);
    const float drawn = 1 - glm::smoothstep(fallSeconds, hammerWarningSeconds, left);
    return highestSwing * (0.7F * wound * (2 - wound) + 0.3F * drawn) * (1 - fallen * fallen);
}

void addHammer(Scenery& scenery, const Hammer& hammer, float seconds) {
    const kiln::Transform piece = scenery.pieces[hammer.target.piece].transform;
    const float time = hammerTime(hammer, seconds);
    const float threat = kiln::progress(hammer.seconds - time, hammerWarningSeconds, 0);
    const float heat = std::max(threat, kiln::progress(time, 1, 0));
    scenery.pieces.push_back(
        {.transform = piece.place(pivotOf(hammer)).place({{}, kiln::facing(0, -swingOf(hammer, time))}),
         .tint = glm::mix(kiln::rgb(0x802818), kiln::rgb(0xFFB040), heat)});

    // A ring always marks the place, and a second one fills it as the blow comes.
    const glm::vec3 target = piece.apply(hammer.target.point) + up * 0.2F;
    scenery.sprites.push_back(
        {target, up, hammer.radius, 0.07F + 0.1F * threat, kiln::faded(dangerColor, 0.55F + 0.45F * threat)});
    if (threat > 0) {
        scenery.sprites.push_back(
            {target, up, hammer.radius * (0.1F + 0.9F * threat), 1, kiln::faded(dangerColor, 0.8F)});
    }
}

} // namespace

void buildMachines(SolidBuilder& builder, const Arena& arena) {
    auto part = static_cast<int>(arena.pieces.size());
    for (const Arm& arm : arena.arms) {
        builder.addModel("arm", {part++, {.scale = {1, 1, arm.reach / modelReach}}});
    }
    for (const Hammer& hammer : arena.hammers) {
        builder.addModel("hammer_frame", {hammer.target.piece, pivotOf(hammer)});
        builder.addModel("hammer", {part++});
    }
}

void addMachines(Scenery& scenery, const Arena& arena, float seconds) {
    for (const Arm& arm : arena.arms) {
        const kiln::Transform beam = scenery.pieces[arm.hub.piece].transform.place(
            {arm.hub.point, kiln::facing(yawOfArm(arm, seconds))});
        scenery.pieces.push_back({beam});
        // Its glow runs ahead of it, and shows at a golem's feet before it comes from behind.
        const float ahead = -glm::sign(arm.turnSeconds) * 1.5F;
        scenery.lights.push_back(
            {beam.apply({ahead, 1, -arm.reach * 0.65F}), arm.reach * 0.6F, {2, 0.45F, 0.08F}});
        scenery.sprites.push_back(
            {beam.apply(up * 0.2F), up, arm.reach + golemRadius / 2, 0.02F, kiln::faded(dangerColor, 0.7F)});
    }
    for (const Hammer& hammer : arena.hammers) {
        addHammer(scenery, hammer, seconds);
    }
}

} // namespace lava
