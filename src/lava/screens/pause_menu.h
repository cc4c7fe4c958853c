#pragma once

#include "lava/screens/context.h"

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

    void choose(int item, kiln::DeviceId device);
    void chooseOnline(int item, kiln::DeviceId device);
    std::string_view restartLabel() const;

    Context& context_;
    kiln::Menu menu_;
    std::optional<kiln::DeviceId> opener_;
    float secondsOpen_ = 0;
};

} // namespace lava
