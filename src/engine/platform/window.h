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
    /// web/events.js has them in the same order.
    enum class Kind {
        KeyDown,
        KeyUp,
        MouseMove,
        /// The player's attention left: another window, another tab, or Esc under pointer lock.
        FocusLost,
        FocusGained,
        Close,
        TouchDown,
        TouchMove,
        /// Also when the system takes the finger for a gesture of its own.
        TouchUp,
        /// Everything on the graphics card is gone, and nothing can be drawn until it is restored.
        GraphicsLost,
        GraphicsRestored,
        /// Its notches are the y of `motion`, away from the player.
        Wheel,
    };

    Kind kind = Kind::Close;
    Key key{};
    /// In pixels of the picture.
    glm::vec2 position{};
    /// In the mouse's own counts, whatever the size of the picture.
    glm::vec2 motion{};
    /// Tells the fingers of a touch apart.
    std::int64_t finger = 0;
};

/// A file that the player has dragged onto the game.
struct DroppedFile {
    static constexpr std::size_t maxBytes = 4'000'000;

    std::string name;
    /// The error begins with the name.
    Result<std::string> bytes;
    /// It has come through askForFile or openOwnTab, so the player means it to be opened.
    bool askedFor = false;
};

/// What Backspace does to UTF-8.
inline void eraseLastCharacter(std::string& text) {
    while (text.size() > 1 && (text.back() & 0xC0) == 0x80) {
        text.pop_back();
    }
    text.resize(std::max<std::size_t>(text.size(), 1) - 1);
}

/// A window or canvas with a current GLES 3.0 or WebGL2 context.
class Window {
public:
    virtual ~Window() = default;

    virtual std::optional<WindowEvent> nextEvent() = 0;
    virtual std::optional<DroppedFile> takeDroppedFile() { return std::nullopt; }
    /// Has the player pick a file, which arrives as if dropped. Where there is no picker, it is the file of
    /// this name where Host::offerFile puts them.
    virtual void askForFile(const std::string& /*name*/) {}
    virtual bool hasFilePicker() const { return false; }
    /// The game is in a frame of another page.
    virtual bool framed() const { return false; }
    /// Opens such a game in a tab of its own, where this exported save arrives as if dropped.
    virtual void openOwnTab(const std::string& /*save*/) {}
    /// Says beside such a game that its progress will not be kept, with a button for a tab of its own.
    virtual void offerOwnTab() {}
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

    /// Each frame while a field is shown there, in pixels. Applies what the player has typed, erased or
    /// pasted since the last; a paste replaces all of the text.
    virtual void editText(const Rect& /*field*/, std::string& /*text*/) {}
    virtual void stopEditingText() {}
    /// The player's own paste always works. These two are for a button.
    virtual bool canPaste() const { return false; }
    virtual void paste() {}
    /// A browser may put it off until the next press. `copies` counts those that have worked.
    virtual void copyText(const std::string& /*text*/) {}
    virtual int copies() const { return 0; }
    /// Of a page that is in no frame, without its query; otherwise empty.
    virtual std::string address() const { return {}; }

    /// What is printed on the key, as far as that can be known.
    virtual std::string keyLabel(Key /*key*/) const { return "?"; }
    virtual bool canFullscreen() const { return false; }
    virtual bool fullscreen() const { return false; }
    /// A browser may grant it only at the next click or key press.
    virtual void setFullscreen(bool /*wanted*/) {}
    /// A page keeps its own buttons out of the way meanwhile.
    virtual void setPlaying(bool /*playing*/) {}
    /// Of what a page says by itself, such as "de".
    virtual void setLanguage(std::string_view /*code*/) {}
    /// The browser is waiting for a gesture before it makes any sound.
    virtual bool soundBlocked() const { return false; }
};

} // namespace kiln
