// Four views of an arena that is strewn with everything the renderer draws.

#include "engine/core/random.h"
#include "lava/content/content.h"
#include "rendering/studio.h"

namespace rendering {
namespace {

lava::Pose strewnPose(kiln::Random& random, float size) {
    const glm::vec3 position{random.between(-14, 14), random.between(0, 5), random.between(-14, 14)};
    const glm::vec3 angles{random.between(0, 6), random.between(0, 6), random.between(0, 6)};
    return {.transform = {position, kiln::facing(angles.x, angles.y, angles.z), glm::vec3(size)},
            .tint = angles / 6.0F,
            .shy = random.chance(0.5F)};
}

lava::Scenery strew(const Studio& studio, const lava::Arena& arena, std::span<lava::Pose> figures) {
    kiln::Random random(1);
    lava::Scenery scenery{.hour = 16, .lavaLevel = -7};
    while (scenery.pieces.size() < arena.pieces.size()) {
        const float tilt = random.between(-0.1F, 0.1F);
        scenery.pieces.push_back({.transform = {{tilt * 10, tilt, 0}, kiln::facing(tilt, tilt)}});
    }
    for (int seat = 0; seat < lava::maxSeats; ++seat) {
        lava::GolemPoses& golem = scenery.golems[seat].emplace();
        golem.body.fill(strewnPose(random, 1));
        golem.ownHands = {golem.body[0], golem.body[0]};
        const glm::vec3 position = golem.body[0].transform.position;
        scenery.lights.push_back({position, 7, {2, 1, 1}, seat});
        scenery.spotLights.push_back({position, glm::normalize(-position), 9, 0.6F, {1, 1, 2}, seat});
        scenery.sprites.push_back({.position = position});
    }
    for (int index = 0; index < 60; ++index) {
        (index % 6 == 0 ? scenery.rocks : scenery.chunks).push_back(strewnPose(random, 0.8F));
    }
    for (lava::Pose& pose : figures) {
        pose = strewnPose(random, 0.5F);
        scenery.figures.push_back({&studio.cube, {&pose, 1}});
    }
    return scenery;
}

std::vector<lava::View> quarterViews(const Studio& studio) {
    std::vector<lava::View> views;
    for (const glm::vec3 eye : {glm::vec3(0, 2, 10), {9, 3, 1}, {-3, 8, -3}, {-16, 2, 5}}) {
        const int seat = static_cast<int>(views.size());
        lava::View& view = views.emplace_back(studio.viewOf({4, 1, -4}, eye));
        view.seat = seat;
        kiln::Rect& viewport = view.camera.viewport;
        viewport.size /= 2;
        viewport.corner = viewport.size * glm::vec2(seat % 2, seat / 2);
    }
    return views;
}

int countDifferences(const Photo& first, const Photo& second) {
    int count = 0;
    for (int pixel = 0; pixel < first.image.size.x * first.image.size.y; ++pixel) {
        const glm::ivec2 place(pixel % first.image.size.x, pixel / first.image.size.x);
        count += first.at(place) == second.at(place) ? 0 : 1;
    }
    return count;
}

} // namespace

kiln::JsonObject measureFight(Studio& studio) {
    const kiln::Services& services = studio.services;
    const kiln::Result<lava::Arena> arena =
        lava::readArenaFile(services.host.assetFiles(), services.log, "assets/lava/arenas/hub.txt");
    if (!arena) {
        return kiln::JsonObject().text("error", arena.error().message);
    }
    studio.renderer.setArena(std::make_shared<lava::ArenaMesh>(
        lava::ArenaMeshBuilder(services.assets, *arena).finish(services.media->device)));
    std::array<lava::Pose, 20> figures;
    lava::Scenery scenery = strew(studio, *arena, figures);
    const std::vector<lava::View> views = quarterViews(studio);

    const Photo culled = studio.shoot(scenery, views);
    studio.renderer.setCulling(false);
    const Photo whole = studio.shoot(scenery, views);
    studio.renderer.setCulling(true);
    // Under the ground, which must not hide it.
    scenery.lines.push_back({{-9, -1, -4}, {9, -1, -4}, {0, 1, 1, 1}});
    const Photo lined = studio.shoot(scenery, views);
    return kiln::JsonObject()
        .integer("pixelsChangedByCulling", countDifferences(culled, whole))
        .integer("pixelsChangedByLine", countDifferences(culled, lined))
        .integer("vertices", culled.stats.vertices)
        .integer("verticesUnculled", whole.stats.vertices)
        .integer("drawCalls", culled.stats.drawCalls);
}

} // namespace rendering
