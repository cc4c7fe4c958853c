#include "platform/desktop/desktop.h"

#include <cstdio>

#ifdef _WIN32
#include <windows.h>
#endif

namespace kiln::desktop {

bool attachConsole() {
#ifdef _WIN32
    // A windowed program starts with no output at all, unless that was redirected.
    if (GetStdHandle(STD_OUTPUT_HANDLE) == nullptr) {
        return AttachConsole(ATTACH_PARENT_PROCESS) != 0 && std::freopen("CONOUT$", "w", stdout) != nullptr &&
               std::freopen("CONOUT$", "w", stderr) != nullptr;
    }
#endif
    return true;
}

} // namespace kiln::desktop
