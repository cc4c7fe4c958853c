#pragma once

#include "lava/screens/screen.h"

namespace lava {

/// Golems posed for the camera on an island of their own, behind the lobby and the results.
class Podium {
public:
    explicit Podium(Context& context);

    /// Drops a seat's golem onto a spot, facing the camera. x is to the camera's right; y is toward it.
    void enter(int seat, glm::vec2 spot);
    void remove(int seat);
    void crown(int seat);
    bool has(int seat) const { return simulation_.state().golems[seat].alive; }

    void tick();
    /// Shows the podium left of the screen's middle, which leaves room for a panel. Returns the camera.
    kiln::Camera draw(const Area& stage);

private:
    Context& context_;
    Simulation simulation_;
};

} // namespace lava
