#include "platform/desktop_network/ice.h"

#include "engine/core/text.h"

#ifdef _WIN32
#include <winsock2.h>
// After the sockets, or it brings in their older header.
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace kiln {

// The module is never unloaded, since GLib cannot be.
Result<std::unique_ptr<Ice>> loadIce() {
#ifdef _WIN32
    const HMODULE module = LoadLibraryExW(L"libkiln_ice.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    void* const create = module ? reinterpret_cast<void*>(GetProcAddress(module, "kilnCreateIce")) : nullptr;
    if (!create) {
        return Error{concat("libkiln_ice.dll or GLib could not be loaded (error ", GetLastError(), ")")};
    }
#else
    void* const module = dlopen("libkiln_ice.so", RTLD_NOW | RTLD_LOCAL);
    void* const create = module ? dlsym(module, "kilnCreateIce") : nullptr;
    if (!create) {
        return Error{dlerror()};
    }
#endif
    return std::unique_ptr<Ice>(reinterpret_cast<CreateIce>(create)());
}

} // namespace kiln
