#include "engine/app/screen_switcher.h"

namespace kiln {

void ScreenSwitcher::followRequests() {
    while (const std::optional<int> next = std::exchange(next_, std::nullopt)) {
        current_ = *next;
        opened_ += 1;
        input_.usePresses();
        log_.debug("screens", "screen: ", currentName());
        screen_.reset();
        screen_ = entries_.at(current_).open();
    }
}

} // namespace kiln
