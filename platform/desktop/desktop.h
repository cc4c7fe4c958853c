#pragma once

// The parts that the desktop host is made of.

#include "engine/platform/host.h"

namespace kiln::desktop {

Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc);
std::unique_ptr<Gamepads> openGamepads();
std::unique_ptr<Storage> openStorage(std::string_view game, const std::string& folder);
/// Whether anyone can see what is printed. On Windows, not after a double click.
bool attachConsole();

/// The path of a file of this name in the player's home folder.
std::string inHomeFolder(const std::string& name);

} // namespace kiln::desktop
