#include "platform/common/sdl_window.h"
#include "platform/web/page.h"
#include "platform/web/provoking_vertex.h"
#include "platform/web/web.h"

namespace kiln::web {
namespace {

/// The page owns the canvas's size and the pointer lock; SDL only follows.
class CanvasWindow final : public SdlWindow {
public:
    Result<> open(const WindowDesc& desc) {
        fixedSize_ = desc.size;
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || !create(desc.title, wantedSize(), 0)) {
            return Error{"This game needs WebGL2, which this browser does not have or has turned off. "
                         "Try a current browser with hardware acceleration on."};
        }
        if (desc.fullscreen) {
            page::setFullscreen(true);
        }
        return {};
    }

    std::optional<WindowEvent> nextEvent() override {
        if (const std::optional<WindowEvent> event = SdlWindow::nextEvent()) {
            return event;
        }
        if (graphicsChanges_ < page::graphicsChanges()) {
            return WindowEvent{++graphicsChanges_ % 2 == 1 ? WindowEvent::Kind::GraphicsLost
                                                           : WindowEvent::Kind::GraphicsRestored};
        }
        // The page never sees the Esc that ends a pointer lock.
        if (page::takePointerLockLoss()) {
            return WindowEvent{WindowEvent::Kind::FocusLost};
        }
        if (const glm::vec2 motion = page::takeMouseMotion(); motion != glm::vec2(0)) {
            return WindowEvent{.kind = WindowEvent::Kind::MouseMove, .position = pointer_, .motion = motion};
        }
        if (const glm::ivec2 wanted = wantedSize(); wanted != size()) {
            SDL_SetWindowSize(handle(), wanted.x, wanted.y);
        }
        return std::nullopt;
    }

    std::optional<DroppedFile> takeDroppedFile() override { return page::takeDroppedFile(); }

    void askForFile(const std::string&) override { page::askForFile(); }
    bool hasFilePicker() const override { return true; }
    bool framed() const override { return page::framed(); }
    void openOwnTab(const std::string& save) override { page::openOwnTab(save); }
    void offerOwnTab() override { page::offerOwnTab(); }

    bool visible() const override { return true; }
    void* findGlFunction(const char* name) const override {
        return std::string_view(name) == "glProvokingVertex" ? findProvokingVertex()
                                                             : SdlWindow::findGlFunction(name);
    }
    // The browser presents when the frame returns, and the page links its own icon.
    void present() override {}
    void setIcon(glm::ivec2, std::span<const std::uint8_t>) override {}

    void captureMouse(bool wanted) override { page::wantPointerLock(wanted); }
    bool mouseCaptured() const override { return page::pointerLocked(); }

    void editText(const Rect& field, std::string& text) override {
        text = page::editText(field, text).value_or(text);
    }
    void stopEditingText() override { page::stopEditingText(); }
    bool canPaste() const override { return page::canPaste(); }
    void paste() override { page::paste(); }
    void copyText(const std::string& text) override { page::copyText(text); }
    int copies() const override { return page::copies(); }
    std::string address() const override { return page::address(); }

    // SDL knows only the US layout here.
    std::string keyLabel(Key key) const override {
        return page::keyLabel(SDL_GetScancodeName(static_cast<SDL_Scancode>(key)));
    }
    bool canFullscreen() const override { return page::canFullscreen(); }
    bool fullscreen() const override { return page::fullscreen(); }
    void setFullscreen(bool wanted) override { page::setFullscreen(wanted); }
    void setPlaying(bool playing) override { page::setPlaying(playing); }
    void setLanguage(std::string_view code) override { page::setLanguage(std::string(code)); }
    bool soundBlocked() const override { return page::soundBlocked(); }

private:
    // SDL scales motion by the canvas's resolution, so it comes from the page instead.
    std::optional<WindowEvent> translate(const SDL_Event& event) override {
        std::optional<WindowEvent> translated = SdlWindow::translate(event);
        if (translated && translated->kind == WindowEvent::Kind::MouseMove) {
            pointer_ = translated->position;
            translated->motion = {};
        }
        return translated;
    }

    glm::ivec2 wantedSize() const { return fixedSize_.value_or(page::canvasSize()); }

    std::optional<glm::ivec2> fixedSize_;
    glm::vec2 pointer_{};
    int graphicsChanges_ = 0;
};

} // namespace

Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc) {
    auto window = std::make_unique<CanvasWindow>();
    if (const Result<> opened = window->open(desc); !opened) {
        return opened.error();
    }
    return std::unique_ptr<Window>(std::move(window));
}

} // namespace kiln::web
