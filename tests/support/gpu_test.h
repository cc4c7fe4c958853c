#pragma once

#include "engine/gfx/device.h"
#include "support/fakes.h"

#include <cstdlib>

namespace support {

inline constexpr glm::ivec3 black(0, 0, 0);
inline constexpr glm::ivec3 red(255, 0, 0);
inline constexpr glm::ivec3 green(0, 255, 0);

/// Under CTest, Mesa checks every call but paints nothing, unless a test's first window is this one.
inline std::unique_ptr<kiln::Window> openPaintedWindow() {
    unsetenv("GALLIUM_NOOP");
    return std::move(*createHost()->openWindow({.hidden = true, .unattended = true}));
}

/// A real GL context with a screen of 64 by 64 pixels.
struct GpuTest : testing::Test, RecordingLog {
    std::unique_ptr<kiln::Window> window = openPaintedWindow();
    std::unique_ptr<kiln::Device> device = std::move(
        *kiln::Device::create([this](const char* name) { return window->findGlFunction(name); }, log, true));
    MemoryFiles files;
    kiln::AssetCache cache{files, log};

    void begin() const {
        device->beginFrame({64, 64});
        device->beginPass({.clearColor = glm::vec4(0, 0, 0, 1)});
    }
    glm::ivec3 pixel(int x, int y) const {
        const kiln::Image image = device->readScreen();
        const int at = (y * image.size.x + x) * 4;
        return {image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]};
    }
};

} // namespace support
