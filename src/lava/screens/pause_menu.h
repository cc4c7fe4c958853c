#pragma once

#include "lava/screens/screen.h"

namespace lava {

/// Shown over a paused match, with the controls beside it.
class PauseMenu {
public:
    /// The split can be chosen only when there are two views. `opener` is whoever paused, if anyone did.
    PauseMenu(Context& context, bool offersSplit, std::optional<kiln::DeviceId> opener);

    /// Returns true when play should go on.
    bool handleInput(float seconds);
    void draw();

private:
    enum Item { Resume, Restart, Adjust, Leave, ChooseSplit };

    Context& context_;
    kiln::Menu menu_;
    std::optional<kiln::DeviceId> opener_;
    std::optional<float> secondsOpen_;
};

} // namespace lava
