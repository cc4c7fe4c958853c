#include "engine/ui/menu.h"

#include <tuple>

namespace kiln {

MenuEvent Menu::handle(const MenuInput& input) {
    if (input.back) {
        return {MenuEvent::Kind::Back, focus_};
    }
    const int before = focus_;
    const auto pointed =
        std::ranges::find_if(items_, [&](const Item& item) { return item.rect.contains(input.pointer); });
    if ((input.pointerMoved || input.click) && pointed != items_.end()) {
        focus_ = static_cast<int>(pointed - items_.begin());
        if (input.click) {
            return activate(input.pointer.x < pointed->divide.value_or(0) ? -1 : 1, input.device);
        }
    }
    // A direction that has been held since before the menu opened was meant for the game.
    steered_ = steered_ || (input.step != glm::ivec2(0) && !input.repeated);
    const glm::ivec2 step = steered_ ? input.step : glm::ivec2(0);
    focus_ = columns_ == noColumns ? neighbourOnBoard(step) : neighbourInGrid(step);
    if (input.confirm) {
        return activate(1, input.device);
    }
    if (step.x != 0 && focus_ == before && items_[focus_].divide) {
        return activate(step.x, input.device);
    }
    return {focus_ == before ? MenuEvent::Kind::None : MenuEvent::Kind::FocusMoved, focus_};
}

int Menu::neighbourInGrid(glm::ivec2 step) const {
    const int rows = itemCount() / columns_;
    return (focus_ / columns_ + step.y + rows) % rows * columns_ + (focus_ + step.x + columns_) % columns_;
}

int Menu::neighbourOnBoard(glm::ivec2 step) const {
    // Items whose middles are nearer than this share of their height are in one row.
    constexpr float rowSlack = 0.4F;
    const Rect& from = items_[focus_].rect;
    if (step == glm::ivec2(0) || (step.x != 0 && items_[focus_].divide)) {
        return focus_;
    }
    int nearest = focus_;
    // A step off one edge comes in at the other, so what lies behind counts last.
    std::optional<std::tuple<bool, float, float>> lowestCost;
    for (int item = 0; item < itemCount(); ++item) {
        const Rect& rect = items_[item].rect;
        const glm::vec2 offset = rect.center() - from.center();
        const bool sameRow = std::abs(offset.y) < rowSlack * std::min(rect.size.y, from.size.y);
        const float ahead = glm::dot(offset, glm::vec2(step));
        const std::tuple cost(ahead < 0, std::round(ahead), std::abs(offset.x));
        if (has(item) && item != focus_ && sameRow == (step.y == 0) && (!lowestCost || cost < *lowestCost)) {
            nearest = item;
            lowestCost = cost;
        }
    }
    return nearest;
}

MenuEvent Menu::activate(int step, DeviceId device) const {
    return {items_[focus_].divide ? MenuEvent::Kind::Adjusted : MenuEvent::Kind::Chosen, focus_, step,
            device};
}

} // namespace kiln
