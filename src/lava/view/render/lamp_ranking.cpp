#include "lava/view/render/lamp_ranking.h"

#include "engine/scene/frustum.h"
#include "lava/view/render/render_level.h"

namespace lava {
namespace {

// In metres. A shadow map needs some depth beyond its near plane.
constexpr float shortestLampRange = 0.25F;
// So that two lamps of like brightness do not trade a shadow map back and forth.
constexpr float shadowHolderAdvantage = 1.5F;

float visibilityOf(const Lamp& lamp, const kiln::Camera& camera, const kiln::Frustum& frustum) {
    if (!frustum.touches(lamp.position, lamp.range)) {
        return 0;
    }
    const glm::vec3 heart = lamp.position + lamp.direction * (lamp.range / 2);
    const float coverage = lamp.range / (lamp.range + glm::distance(heart, camera.position));
    // Its fringe may show when its heart does not.
    const float facing = frustum.touches(heart, lamp.range / 4) ? 1 : 0.3F;
    return std::max({lamp.color.r, lamp.color.g, lamp.color.b}) * coverage * coverage * facing;
}

} // namespace

LampRanking::LampRanking() {
    candidates_.reserve(64);
    shadowed_.reserve(maxShadowedLamps);
    chosen_.reserve(maxLamps);
}

void LampRanking::clear() {
    candidates_.clear();
}

void LampRanking::add(const Lamp& lamp) {
    if (lamp.range >= shortestLampRange) {
        candidates_.push_back({lamp});
    }
}

void LampRanking::chooseShadowed(std::span<const View> views, int most) {
    for (const View& view : views) {
        const kiln::Frustum frustum(view.camera.viewProjection());
        for (Candidate& candidate : candidates_) {
            candidate.score += visibilityOf(candidate.lamp, view.camera, frustum);
        }
    }
    for (Candidate& candidate : candidates_) {
        const bool holder = std::ranges::any_of(shadowed_, [&](const Lamp& last) {
            return last.owner == candidate.lamp.owner &&
                   glm::distance(last.position, candidate.lamp.position) < 1;
        });
        candidate.score *= holder ? shadowHolderAdvantage : 1;
    }
    shadowed_.clear();
    while (std::ssize(shadowed_) < most) {
        Candidate* best = takeBest();
        if (best == nullptr) {
            break;
        }
        best->shadowed = true;
        shadowed_.push_back(best->lamp);
    }
}

std::span<const Lamp> LampRanking::chooseFor(const View& view, int most) {
    const kiln::Frustum frustum(view.camera.viewProjection());
    for (Candidate& candidate : candidates_) {
        candidate.score = candidate.shadowed ? 0 : visibilityOf(candidate.lamp, view.camera, frustum);
    }
    chosen_.assign(shadowed_.begin(), shadowed_.end());
    while (std::ssize(chosen_) < most) {
        const Candidate* best = takeBest();
        if (best == nullptr) {
            break;
        }
        chosen_.push_back(best->lamp);
    }
    return chosen_;
}

bool LampRanking::anyShowsIn(const View& view) const {
    const kiln::Frustum frustum(view.camera.viewProjection());
    return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
        return visibilityOf(candidate.lamp, view.camera, frustum) > 0;
    });
}

LampRanking::Candidate* LampRanking::takeBest() {
    const auto best = std::ranges::max_element(candidates_, {}, &Candidate::score);
    return best != candidates_.end() && std::exchange(best->score, 0.0F) > 0 ? &*best : nullptr;
}

} // namespace lava
