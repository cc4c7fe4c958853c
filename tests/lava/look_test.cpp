// Pictures of the surroundings, measured as the eye would compare them.

#include "lava/sandbox.h"
#include "lava/view/actors/golem_rig.h"
#include "lava/view/actors/machinery.h"
#include "lava/view/cast.h"
#include "lava/view/render/renderer.h"
#include "support/gpu_test.h"

#include <glm/exponential.hpp>

namespace lava::test {
namespace {

/// CIELAB, in which a distance of 2 can just be seen.
glm::vec3 toLab(glm::vec3 srgb) {
    const glm::mat3 toXyz(0.434F, 0.213F, 0.018F, 0.376F, 0.715F, 0.109F, 0.19F, 0.072F, 0.873F);
    const glm::vec3 root =
        glm::pow(glm::max(toXyz * glm::pow(srgb, glm::vec3(2.2F)), 0.003F), glm::vec3(1.0F / 3));
    return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

struct Pictures : support::GpuTest {
    static constexpr int side = 64;
    using Picture = std::vector<glm::vec3>;

    std::unique_ptr<kiln::Host> host = support::createHost();
    kiln::AssetCache assets{host->assetFiles(), log};
    Renderer renderer{*device, assets, kiln::Quality::Low};

    Picture shoot(const Scenery& scenery, glm::vec3 eye, glm::vec3 target, float degrees) {
        View view{{.position = eye, .fieldOfView = kiln::radians(degrees), .viewport = {{}, {side, side}}}};
        view.camera.lookAt(target);
        device->beginFrame({side, side});
        renderer.draw(scenery, {&view, 1});
        device->endFrame();
        const kiln::Image image = device->readScreen();
        Picture picture;
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
            picture.push_back(
                toLab(glm::vec3(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]) / 255.0F));
        }
        return picture;
    }

    /// The mean distance between the pixels that differ.
    static float difference(const Picture& first, const Picture& second) {
        glm::vec2 sum(0);
        for (std::size_t pixel = 0; pixel < first.size(); ++pixel) {
            const float distance = glm::distance(first[pixel], second[pixel]);
            sum += distance > 0 ? glm::vec2(distance, 1) : glm::vec2(0);
        }
        return sum.x / std::max(sum.y, 1.0F);
    }
};

TEST_F(Pictures, EachGolemStandsOutInEachArenaAtEachHour) {
    float least = 100;
    for (const Arena& arena : shippedRules(1).arenas) {
        renderer.setArena(std::make_shared<ArenaMesh>(ArenaMeshBuilder(assets, arena).finish(*device)));
        const glm::vec3 feet = arena.spawns.front();
        const glm::vec2 inward = -glm::normalize(flat(feet));
        const glm::vec3 eye = raised(flat(feet) + inward * 8.0F, arena.highestGround() + eyeHeight);
        for (const float hour : {0.0F, 6.0F, 12.0F, 19.0F}) {
            Scenery scenery{
                .hour = hour, .lavaLevel = builtInTuning().lavaLevel, .landscape = arena.landscape};
            scenery.pieces.resize(arena.pieces.size());
            addMachines(scenery, arena, 0);
            const Picture empty = shoot(scenery, eye, feet + up, 30);
            for (int seat = 0; seat < maxSeats; ++seat) {
                scenery.golems = {};
                scenery.golems[seat] = GolemRig().pose({.position = feet, .yaw = yawOf(inward)}, seat);
                const float contrast = difference(empty, shoot(scenery, eye, feet + up, 30));
                EXPECT_GT(contrast, 28) << cast[seat].model << " in " << arena.name << " at " << hour;
                least = std::min(least, contrast);
            }
        }
    }
    RecordProperty("least", static_cast<int>(least));
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(Pictures, ThumbnailsOfTheSurroundingsDifferByDayAndByNight) {
    float least = 100;
    for (const float hour : {0.0F, 12.0F}) {
        std::vector<Picture> thumbnails;
        for (std::size_t index = 0; index < landscapeNames.size(); ++index) {
            const Scenery scenery{
                .hour = hour, .lavaLevel = -6.5F, .landscape = static_cast<Landscape>(index)};
            thumbnails.push_back(shoot(scenery, up * 2.0F, {10, 4, 0}, 50));
            for (std::size_t other = 0; other < index; ++other) {
                const float contrast = difference(thumbnails[other], thumbnails[index]);
                EXPECT_GT(contrast, 15)
                    << landscapeNames[other] << " and " << landscapeNames[index] << " at " << hour;
                least = std::min(least, contrast);
            }
        }
    }
    RecordProperty("least", static_cast<int>(least));
}

TEST_F(Pictures, EachHatShowsAndCostsNoDrawCall) {
    Scenery scenery{.lavaLevel = -6.5F};
    std::vector<Picture> portraits;
    std::vector<int> drawCalls;
    for (std::size_t index = 0; index < hatNames.size(); ++index) {
        scenery.hats[0] = static_cast<Hat>(index);
        scenery.golems[0] = GolemRig().pose({}, 0, {.hat = scenery.hats[0]});
        const Picture portrait = shoot(scenery, {0, 2.5F, -4}, up * 2.5F, 35);
        for (const Picture& other : portraits) {
            EXPECT_GT(difference(portrait, other), 20) << hatNames[index];
        }
        portraits.push_back(portrait);
        drawCalls.push_back(device->stats().drawCalls);
    }
    EXPECT_THAT(drawCalls, testing::Each(drawCalls.front()));
    EXPECT_THAT(problems, testing::IsEmpty());
}

} // namespace
} // namespace lava::test
