#pragma once

// The parts that the web host is made of.

#include "engine/platform/host.h"

namespace kiln::web {

Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc);
std::unique_ptr<Gamepads> openGamepads();
std::unique_ptr<Storage> openStorage(std::string_view game);

} // namespace kiln::web
