#include "lava/screens/editor/arena_handles.h"

namespace lava {
namespace {

std::optional<Site> groundUnder(const Arena& arena, const kiln::Camera& camera, glm::vec2 pixel) {
    const glm::vec3 direction = camera.directionAt(pixel);
    std::optional<Site> nearest;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(arena.pieces); ++index) {
        const Piece& piece = arena.pieces[index];
        const float descent = glm::dot(piece.slope, flat(direction)) - direction.y;
        const float distance =
            (camera.position.y - piece.heightAt(flat(camera.position))) / std::max(descent, 1e-4F);
        if (const glm::vec3 point = camera.position + direction * distance;
            distance > 0 && distance < least && piece.covers(flat(point))) {
            nearest = {index, point};
            least = distance;
        }
    }
    return nearest;
}

} // namespace

std::vector<Handle> listHandles(const Editor& editor) {
    std::vector<Handle> handles;
    const Survey& survey = editor.survey();
    for (int index = 0; index < std::ssize(editor.blueprint().things); ++index) {
        const Thing& thing = editor.blueprint().things[index];
        const bool built = std::ranges::count(survey.owners, index) > 0;
        for (int copy = 0; copy < thing.copies(); ++copy) {
            const auto add = [&](Grip::Part part, glm::vec3 point) {
                const glm::vec2 spot = turned(flat(point), thing.yawOfCopy(copy));
                handles.push_back(
                    {{index, copy, part},
                     raised(spot, thing.isGround() ? point.y : survey.heightAt(spot).value_or(0))});
            };
            if (thing.kind() == ThingKind::Bridge && editor.selection() == index) {
                add(Grip::Part::Start, thing.start());
                add(Grip::Part::End, thing.end());
            }
            if (!built) {
                add(Grip::Part::Whole, thing.middle());
            }
        }
    }
    return handles;
}

std::optional<Handle> pickThing(const Editor& editor, const kiln::Camera& camera, glm::vec2 pixel,
                                float reach) {
    std::optional<Handle> nearest;
    for (const Handle& handle : listHandles(editor)) {
        if (const std::optional<glm::vec2> shown = camera.toScreen(handle.point);
            shown && glm::distance(*shown, pixel) <= reach) {
            reach = glm::distance(*shown, pixel);
            nearest = handle;
        }
    }
    const std::optional<Site> ground =
        nearest ? std::nullopt : groundUnder(editor.survey().arena, camera, pixel);
    if (!ground) {
        return nearest;
    }
    // A thing's pieces are made copy by copy, in equal shares but for tiles that yield to other ground.
    const std::vector<int>& owners = editor.survey().owners;
    const int thing = owners[ground->piece];
    const auto place = ground->piece - (std::ranges::find(owners, thing) - owners.begin());
    const auto copy = place * editor.blueprint().things[thing].copies() / std::ranges::count(owners, thing);
    return Handle{{thing, static_cast<int>(copy)}, ground->point};
}

glm::vec2 spotAtHeight(const kiln::Camera& camera, glm::vec2 pixel, float height) {
    const glm::vec3 direction = camera.directionAt(pixel);
    const float distance = (height - camera.position.y) / std::min(direction.y, -0.01F);
    return glm::clamp(flat(camera.position + direction * std::max(distance, 0.0F)), -60.0F, 60.0F);
}

glm::vec3 pointUnder(const Survey& survey, const kiln::Camera& camera, glm::vec2 pixel) {
    const std::optional<Site> ground = groundUnder(survey.arena, camera, pixel);
    return ground ? ground->point : raised(spotAtHeight(camera, pixel, 0), 0);
}

} // namespace lava
