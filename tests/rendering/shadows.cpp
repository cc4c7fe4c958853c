// A floor with blocks over it, seen from above. Rays to the light say where the shadows must be, and a second
// picture without the blocks says where they are.

#include "rendering/studio.h"

namespace rendering {
namespace {

constexpr float blockHalf = 0.5F;
// Spots whose ray passes this near to a block's edge are not judged.
constexpr float edgeMargin = 0.2F;
constexpr glm::vec3 overhead(0, 30, 0.1F);
constexpr glm::vec3 lampColor(1.5F);
constexpr lava::Pose floorPose{.transform = {.position = {0, -1, 0}, .scale = {15, 1, 15}}};

bool crossesBlock(glm::vec3 from, glm::vec3 to, std::span<const glm::vec3> blocks, float margin) {
    return std::ranges::any_of(blocks, [&](glm::vec3 block) {
        const glm::vec3 low = (block - (blockHalf + margin) - from) / (to - from);
        const glm::vec3 high = (block + (blockHalf + margin) - from) / (to - from);
        const glm::vec3 enter = glm::min(low, high);
        const glm::vec3 leave = glm::max(low, high);
        return std::max({enter.x, enter.y, enter.z, 0.0F}) < std::min({leave.x, leave.y, leave.z, 1.0F});
    });
}

lava::Scenery floorAt(const Studio& studio, float hour) {
    return {.hour = hour, .lavaLevel = -40, .figures = {{&studio.cube, {&floorPose, 1}}}};
}

/// One light, and the square of floor that it is judged on.
struct Trial {
    glm::vec3 light;
    glm::vec3 middle;
    float reach;
    std::vector<glm::vec3> blocks;
};

/// Counts the spots that must be in shadow or in the light, and how many of each the blocks darken.
kiln::JsonObject compare(const Photo& open, const Photo& blocked, const lava::View& view,
                         const Trial& trial) {
    glm::ivec2 shaded(0);
    glm::ivec2 lit(0);
    constexpr int steps = 40;
    for (int step = 0; step < steps * steps; ++step) {
        const glm::vec3 spot =
            trial.middle +
            (glm::vec3(step % steps, steps / 2, step / steps) * (2.0F / steps) - 1.0F) * trial.reach;
        const std::optional<glm::vec2> pixel = view.camera.toScreen(spot);
        if (!pixel || crossesBlock(spot, overhead, trial.blocks, edgeMargin)) {
            continue;
        }
        const glm::ivec2 sample(1, open.brightnessAt(*pixel) - blocked.brightnessAt(*pixel) > 12);
        if (crossesBlock(spot, trial.light, trial.blocks, -edgeMargin)) {
            shaded += sample;
        } else if (!crossesBlock(spot, trial.light, trial.blocks, edgeMargin)) {
            lit += sample;
        }
    }
    return kiln::JsonObject()
        .integer("shaded", shaded.x)
        .integer("shadedDarkened", shaded.y)
        .integer("lit", lit.x)
        .integer("litDarkened", lit.y);
}

std::vector<kiln::JsonObject> judge(Studio& studio, lava::Scenery scenery, std::span<const Trial> trials) {
    const lava::View view = studio.viewOf({}, overhead);
    const Photo open = studio.shoot(scenery, view);
    std::vector<lava::Pose> poses;
    for (const Trial& trial : trials) {
        for (const glm::vec3 block : trial.blocks) {
            poses.push_back({.transform = {.position = block, .scale = glm::vec3(blockHalf)}});
        }
    }
    for (const lava::Pose& pose : poses) {
        scenery.figures.push_back({&studio.cube, {&pose, 1}});
    }
    const Photo blocked = studio.shoot(scenery, view);
    std::vector<kiln::JsonObject> results;
    for (const Trial& trial : trials) {
        results.push_back(compare(open, blocked, view, trial));
    }
    return results;
}

std::vector<kiln::JsonObject> judgeSun(Studio& studio) {
    constexpr float hour = 9;
    const Trial trial{lava::daylightAt(hour).toLight * 1000.0F,
                      {},
                      9,
                      {{4, 3, 0}, {-2, 2, 4}, {1, 5, -3}, {-3, 3, -2}, {6, 2, 6}}};
    return judge(studio, floorAt(studio, hour), {&trial, 1});
}

// The moon's shadows would be mistaken for a lamp's, so this hour is the one at which sun and moon trade
// places.
lava::Scenery darkFloor(const Studio& studio) {
    float darkest = 18;
    for (int minute = 0; minute < 90; minute += 2) {
        const float hour = 18 + static_cast<float>(minute) / 60;
        darkest = lava::daylightAt(hour).direct.b < lava::daylightAt(darkest).direct.b ? hour : darkest;
    }
    return floorAt(studio, darkest);
}

// Four lamps in the four quarters, each brighter than the next. The blocks lie toward different faces of a
// cube.
std::vector<kiln::JsonObject> judgeLamps(Studio& studio, lava::Scenery scenery, bool spots) {
    std::vector<Trial> trials;
    glm::vec3 color = lampColor * 2.0F;
    for (const glm::vec3 middle : {glm::vec3(-7, 0, -7), {7, 0, -7}, {-7, 0, 7}, {7, 0, 7}}) {
        const glm::vec3 light = middle + glm::vec3(0, 2.6F, 0);
        if (spots) {
            scenery.spotLights.push_back({light, {0, -1, 0}, 8, 1.25F, color});
        } else {
            scenery.lights.push_back({light, 8, color});
        }
        trials.push_back({light,
                          middle,
                          3.2F,
                          {light + glm::vec3(1.3F, -1.4F, 0.2F), light + glm::vec3(-1.3F, -1.4F, -0.3F),
                           light + glm::vec3(0.1F, -1.4F, 1.4F), light + glm::vec3(0.2F, -1.4F, -1.4F)}});
        color *= 0.8F;
    }
    return judge(studio, scenery, trials);
}

// How much a golem's torso darkens the floor beyond it, in a light of each kind that someone carries.
int darkeningByGolem(Studio& studio, lava::Scenery scenery, int owner) {
    const lava::View view = studio.viewOf({4, 0, 0}, {4, 10, 6});
    const glm::ivec2 middle = studio.device.screenSize() / 2;
    const glm::vec3 light(-2, 3, 0);
    scenery.lights = {{light, 14, lampColor, owner}};
    scenery.spotLights = {{light, glm::normalize(glm::vec3(2, -1, 0)), 14, 0.6F, lampColor, owner}};
    const int open = studio.shoot(scenery, view).brightnessAt(middle);
    lava::GolemPoses golem;
    golem.body.fill({.transform = {.position = {0, 2, 0}}});
    scenery.golems[1] = golem;
    return open - studio.shoot(scenery, view).brightnessAt(middle);
}

} // namespace

kiln::JsonObject measureShadows(Studio& studio) {
    const lava::Scenery dark = darkFloor(studio);
    kiln::JsonObject report;
    report.objects("sun", judgeSun(studio));
    report.objects("spot", judgeLamps(studio, dark, true));
    report.objects("point", judgeLamps(studio, dark, false));
    report.integer("darkenedByOwner", darkeningByGolem(studio, dark, 1));
    report.integer("darkenedByOther", darkeningByGolem(studio, dark, 2));
    return report;
}

} // namespace rendering
