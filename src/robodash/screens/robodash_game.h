#pragma once

#include "engine/app/game.h"
#include "engine/platform/network.h"

namespace robodash {

/// RoboDash, as the engine runs it.
kiln::GameDesc describeOnlineGame(std::shared_ptr<kiln::Network> network);
/// The same with no way online.
inline kiln::GameDesc describeGame() {
    return describeOnlineGame(nullptr);
}

} // namespace robodash
