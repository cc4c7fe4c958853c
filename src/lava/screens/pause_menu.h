#pragma once

#include "lava/screens/screen.h"

namespace lava {

/// Shown over a paused match, with the controls beside it.
class PauseMenu {
public:
    /// The split can be chosen only when there are two views.
    PauseMenu(Context& context, bool offersSplit);

    /// Returns true when play should go on.
    bool handleInput();
    void draw();

private:
    enum Item { Resume, Restart, Adjust, Leave, ChooseSplit };

    void choose(int item, kiln::DeviceId device);

    Context& context_;
    kiln::Menu menu_;
};

} // namespace lava
