#pragma once

#include "engine/core/math.h"
#include "engine/core/result.h"
#include "engine/platform/key.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace kiln {

struct WindowDesc {
    std::string title;
    /// In pixels. Without it, the platform picks a size to suit the display or the page.
    std::optional<glm::ivec2> size;
    bool fullscreen = false;
    /// Only the GL context is wanted, so no display is needed. A page shows its canvas regardless.
    bool hidden = false;
    /// The program ends by itself, so it may as well run where there is no display.
    bool unattended = false;
};

struct WindowEvent {
    enum class Kind {
        KeyDown,
        KeyUp,
        MouseMove,
        /// The player's attention left: another window, another tab, or Esc under pointer lock.
        FocusLost,
        FocusGained,
        Close,
    };

    Kind kind = Kind::Close;
    Key key{};
    /// In pixels of the picture.
    glm::vec2 position{};
    /// In the mouse's own counts, whatever the size of the picture.
    glm::vec2 motion{};
};

/// A file that the player has dragged onto the game.
struct DroppedFile {
    static constexpr std::size_t maxBytes = 1'000'000;

    std::string name;
    /// The error begins with the name.
    Result<std::string> bytes;
};

/// A window or canvas with a current GLES 3.0 or WebGL2 context.
class Window {
public:
    virtual ~Window() = default;

    virtual std::optional<WindowEvent> nextEvent() = 0;
    virtual std::optional<DroppedFile> takeDroppedFile() { return std::nullopt; }
    /// In pixels, and never zero.
    virtual glm::ivec2 size() const = 0;
    /// An invisible window has no pixels of its own to draw into.
    virtual bool visible() const = 0;
    virtual void* findGlFunction(const char* name) const = 0;
    virtual void present() = 0;
    virtual void setIcon(glm::ivec2 size, std::span<const std::uint8_t> rgba) = 0;

    /// Asks to hide the pointer and keep it in the window. A browser may grant it only at the next click.
    virtual void captureMouse(bool wanted) = 0;
    virtual bool mouseCaptured() const = 0;
};

} // namespace kiln
