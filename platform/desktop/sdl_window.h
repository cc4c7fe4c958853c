#pragma once

#include "engine/core/result.h"
#include "engine/platform/window.h"

#include <SDL.h>

#include <vector>

namespace kiln {

/// The system's, best first.
std::vector<std::string> preferredLanguages();

/// SDL's window and GL context, and its events as the engine's.
class SdlWindow : public Window {
public:
    SdlWindow() = default;
    SdlWindow(const SdlWindow&) = delete;
    SdlWindow& operator=(const SdlWindow&) = delete;
    ~SdlWindow() override;

    std::optional<WindowEvent> nextEvent() override;
    glm::ivec2 size() const override;
    void* findGlFunction(const char* name) const override;
    std::string keyLabel(Key key) const override;

protected:
    /// SDL's video must have been started. The error is SDL's own wording.
    /// With `es` false it asks for OpenGL 3.3 in place of GLES 3.0. It may be called again after a failure.
    Result<> create(const std::string& title, glm::ivec2 size, Uint32 flags, bool es = true);
    /// Nothing for an event that games have no use for.
    virtual std::optional<WindowEvent> translate(const SDL_Event& event);

    SDL_Window* handle() const { return window_; }

private:
    glm::vec2 toPixels(int x, int y) const;

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
};

} // namespace kiln
