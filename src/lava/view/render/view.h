#pragma once

#include "engine/scene/camera.h"
#include "lava/sim/command.h"

namespace lava {

/// One part of the split screen.
struct View {
    kiln::Camera camera;
    /// The golem whose eyes these are, which shows only its hands.
    int seat = noSeat;
    bool hands = true;
};

} // namespace lava
