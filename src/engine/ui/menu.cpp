#include "engine/ui/menu.h"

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
    if (step == glm::ivec2(0) || (step.x != 0 && items_[focus_].divide)) {
        return focus_;
    }
    const auto offsetOf = [this](int item) {
        return items_[item].rect.center() - items_[focus_].rect.center();
    };
    const auto cheapest = [this](auto fits, auto costOf) {
        int best = focus_;
        for (int item = 0; item < itemCount(); ++item) {
            best =
                has(item) && item != focus_ && fits(item) && (best == focus_ || costOf(item) < costOf(best))
                    ? item
                    : best;
        }
        return best;
    };
    // A step off one edge comes in at the other, so what lies behind counts last.
    const int next = cheapest([&](int item) { return shareRow(item, focus_) == (step.y == 0); },
                              [&](int item) {
                                  const float ahead = glm::dot(offsetOf(item), glm::vec2(step));
                                  return std::pair(ahead < 0, ahead);
                              });
    return step.y == 0 || next == focus_
               ? next
               : cheapest([&](int item) { return shareRow(item, next); },
                          [&](int item) { return std::round(std::abs(offsetOf(item).x)); });
}

bool Menu::shareRow(int item, int other) const {
    // As a share of the lower one's height.
    constexpr float slack = 0.4F;
    const Rect& one = items_[item].rect;
    const Rect& two = items_[other].rect;
    return std::abs(one.center().y - two.center().y) < slack * std::min(one.size.y, two.size.y);
}

MenuEvent Menu::activate(int step, DeviceId device) const {
    return {items_[focus_].divide ? MenuEvent::Kind::Adjusted : MenuEvent::Kind::Chosen, focus_, step,
            device};
}

} // namespace kiln
