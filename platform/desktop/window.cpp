#include "engine/core/text.h"
#include "platform/common/folder_files.h"
#include "platform/desktop/desktop.h"
#include "platform/desktop/sdl_window.h"

namespace kiln::desktop {
namespace {

constexpr glm::ivec2 usualSize(1280, 720);

// With no display SDL quietly falls back to drawing into memory, where a game would run unseen for ever.
bool displayIsMissing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && (driver == "offscreen" || driver == "dummy");
}

class DesktopWindow final : public SdlWindow {
public:
    Result<> open(const WindowDesc& desc) {
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
            return Error{concat("The display could not be opened: ", SDL_GetError())};
        }
        if (!desc.unattended && displayIsMissing()) {
            return Error{"There is no display to open a window on. --headless and --screenshot need none."};
        }
        visible_ = !desc.hidden;
        const Uint32 shown = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (desc.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        const auto createWith = [&](bool es) {
            return create(desc.title, desc.size.value_or(usualSize),
                          visible_ ? shown : Uint32{SDL_WINDOW_HIDDEN}, es);
        };
        if (const Result<> created = createWith(true); !created && !createWith(false)) {
            return Error{concat(
                "This game needs OpenGL ES 3.0 or OpenGL 3.3, which the graphics driver did not provide: ",
                created.error().message)};
        }
        SDL_GL_SetSwapInterval(1);
        return {};
    }

    std::optional<DroppedFile> takeDroppedFile() override { return std::exchange(dropped_, std::nullopt); }
    void askForFile(const std::string& name) override { readDropped(inHomeFolder(name), true); }

    bool visible() const override { return visible_; }

    void present() override {
        if (visible_) {
            SDL_GL_SwapWindow(handle());
        }
    }

    void setIcon(glm::ivec2 size, std::span<const std::uint8_t> rgba) override {
        SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(
            const_cast<std::uint8_t*>(rgba.data()), size.x, size.y, 32, size.x * 4, SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(handle(), icon);
        SDL_FreeSurface(icon);
    }

    void captureMouse(bool wanted) override {
        if (std::exchange(captured_, wanted) != wanted && visible_) {
            SDL_SetRelativeMouseMode(wanted ? SDL_TRUE : SDL_FALSE);
        }
    }

    bool mouseCaptured() const override { return captured_; }

    void editText(const Rect&, std::string& text) override {
        if (SDL_IsTextInputActive() == SDL_FALSE) {
            SDL_StartTextInput();
        }
        text = std::exchange(pasted_, std::nullopt).value_or(text);
        for (const char byte : std::exchange(typed_, "")) {
            byte == '\b' ? eraseLastCharacter(text) : text.push_back(byte);
        }
    }
    void stopEditingText() override {
        SDL_StopTextInput();
        typed_.clear();
        pasted_.reset();
    }
    bool canPaste() const override { return true; }
    void paste() override {
        const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
        pasted_ = text ? text.get() : "";
        typed_.clear();
    }
    void copyText(const std::string& text) override {
        copies_ += SDL_SetClipboardText(text.c_str()) == 0 ? 1 : 0;
    }
    int copies() const override { return copies_; }

    bool canFullscreen() const override { return true; }
    bool fullscreen() const override { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }
    void setFullscreen(bool wanted) override {
        SDL_SetWindowFullscreen(handle(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

private:
    std::optional<WindowEvent> translate(const SDL_Event& event) override {
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F11 &&
            event.key.repeat == 0) {
            setFullscreen(!fullscreen());
        }
        if (event.type == SDL_DROPFILE) {
            readDropped(event.drop.file, false);
            SDL_free(event.drop.file);
        }
        if (SDL_IsTextInputActive() == SDL_TRUE) {
            noteTyping(event);
        }
        return SdlWindow::translate(event);
    }

    void noteTyping(const SDL_Event& event) {
        const SDL_Keysym key = event.type == SDL_KEYDOWN ? event.key.keysym : SDL_Keysym{};
        // On a keyboard without Latin letters, the shortcut is in V's place.
        const bool isV = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
        if (event.type == SDL_TEXTINPUT) {
            typed_ += event.text.text;
        } else if (key.scancode == SDL_SCANCODE_BACKSPACE) {
            typed_ += '\b';
        } else if ((isV && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
                   (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0)) {
            paste();
        }
    }

    void readDropped(const std::string& path, bool askedFor) {
        dropped_ = {path, FolderFiles("").read(path, DroppedFile::maxBytes), askedFor};
    }

    std::optional<DroppedFile> dropped_;
    /// Since `editText`: the last paste, and what was typed after it, with a backspace for each erasure.
    std::optional<std::string> pasted_;
    std::string typed_;
    int copies_ = 0;
    bool visible_ = true;
    bool captured_ = false;
};

} // namespace

Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc) {
    auto window = std::make_unique<DesktopWindow>();
    if (const Result<> opened = window->open(desc); !opened) {
        return opened.error();
    }
    return std::unique_ptr<Window>(std::move(window));
}

} // namespace kiln::desktop
