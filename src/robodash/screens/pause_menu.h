#pragma once

#include "robodash/screens/screen.h"

namespace robodash {

/// Resume, restart and leave, beside the robot's parts and the controls.
class PauseMenu {
public:
    explicit PauseMenu(Context& context) : context_(context) {}

    /// Returns whether to resume.
    bool handleInput();
    void draw();

private:
    enum Item { Resume, Restart, Leave };

    void drawControls(const Area& stage) const;

    Context& context_;
    kiln::Menu menu_{Leave + 1};
    bool opened_ = false;
};

} // namespace robodash
