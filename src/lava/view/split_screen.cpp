#include "lava/view/split_screen.h"

#include "engine/ui/area.h"

namespace lava {

int countViewports(int views) {
    return views == 3 ? 4 : views;
}

kiln::Rect viewportOf(int index, int views, glm::vec2 screenSize, Split split) {
    const int columns = views > 2 || (views == 2 && split == Split::SideBySide) ? 2 : 1;
    const glm::vec2 cells(columns, countViewports(views) / columns);
    const glm::vec2 cell(index % columns, index / columns);
    const glm::vec2 corner = glm::floor(screenSize * cell / cells);
    return {corner, glm::max(glm::floor(screenSize * (cell + 1.0F) / cells) - corner, 1.0F)};
}

float fieldOfViewFor(const kiln::Rect& viewport, float across) {
    constexpr float acrossAtBest = kiln::radians(96);
    const float upright = 2 * std::atan(std::tan(acrossAtBest / 2) * viewport.size.y / viewport.size.x);
    const float zoom = std::tan(kiln::radians(across) / 2) / std::tan(acrossAtBest / 2);
    return 2 * std::atan(zoom * std::tan(std::clamp(upright, kiln::radians(48), kiln::radians(84)) / 2));
}

float fieldOfViewForSafeArea(const kiln::Rect& screen, float onStage) {
    return 2 * std::atan(std::tan(onStage / 2) * screen.size.y / kiln::Area::safeArea(screen).rect.size.y);
}

} // namespace lava
