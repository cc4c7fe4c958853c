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
    const int rows = itemCount() / columns_;
    focus_ = (focus_ / columns_ + step.y + rows) % rows * columns_ + (focus_ + step.x + columns_) % columns_;
    if (input.confirm) {
        return activate(1, input.device);
    }
    if (step.x != 0 && items_[focus_].divide) {
        return activate(step.x, input.device);
    }
    return {focus_ == before ? MenuEvent::Kind::None : MenuEvent::Kind::FocusMoved, focus_};
}

MenuEvent Menu::activate(int step, DeviceId device) const {
    return {items_[focus_].divide ? MenuEvent::Kind::Adjusted : MenuEvent::Kind::Chosen, focus_, step,
            device};
}

} // namespace kiln
