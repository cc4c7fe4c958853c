#pragma once

#include "lava/screens/context.h"

namespace lava {

/// To open a room, or to enter a code.
std::unique_ptr<kiln::Screen> createOnlineScreen(Context& context);
std::unique_ptr<kiln::Screen> createCodeScreen(Context& context);
/// These two need the context's room. The first waits for it, or says why it could not be had; the second is
/// where its leader locks it and removes players.
std::unique_ptr<kiln::Screen> createJoiningScreen(Context& context);
std::unique_ptr<kiln::Screen> createRoomScreen(Context& context);

} // namespace lava
