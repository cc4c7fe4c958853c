#pragma once

#include "robodash/screens/book.h"

namespace robodash {

/// Resume, the journal, the settings, restart and leave, beside the robot's parts and the controls.
class PauseMenu {
public:
    explicit PauseMenu(Context& context) : context_(context) {}

    /// Returns whether to resume.
    bool handleInput();
    void tick();
    void draw();

private:
    enum Item { Resume, Read, Adjust, Restart, Leave };

    void drawControls(const Area& safe) const;

    Context& context_;
    kiln::Menu menu_{Leave + 1};
    std::optional<Book> book_;
};

} // namespace robodash
