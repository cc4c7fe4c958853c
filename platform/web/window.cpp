#include "platform/web/page.h"
#include "platform/web/provoking_vertex.h"
#include "platform/web/web.h"

#include <emscripten/html5_webgl.h>

namespace kiln::web {
namespace {

/// The page's canvas, with the WebGL2 context that the page has made.
class CanvasWindow final : public Window {
public:
    Result<> open(const WindowDesc& desc) {
        fixedSize_ = desc.size;
        followPage();
        EmscriptenWebGLContextAttributes wanted;
        emscripten_webgl_init_context_attributes(&wanted);
        wanted.majorVersion = 2;
        wanted.enableExtensionsByDefault = EM_FALSE;
        const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &wanted);
        if (context == 0) {
            return Error{"This game needs WebGL2, which this browser does not have or has turned off. "
                         "Try a current browser with hardware acceleration on."};
        }
        emscripten_webgl_make_context_current(context);
        page::listen();
        if (desc.fullscreen) {
            page::setFullscreen(true);
        }
        return {};
    }

    std::optional<WindowEvent> nextEvent() override {
        const std::optional<WindowEvent> event = page::takeEvent();
        if (!event) {
            followPage();
        }
        return event;
    }
    glm::ivec2 size() const override { return size_; }

    std::optional<DroppedFile> takeDroppedFile() override { return page::takeDroppedFile(); }

    void askForFile(const std::string&) override { page::askForFile(); }
    bool hasFilePicker() const override { return true; }
    bool framed() const override { return page::framed(); }
    void openOwnTab(const std::string& save) override { page::openOwnTab(save); }
    void offerOwnTab() override { page::offerOwnTab(); }

    bool visible() const override { return true; }
    void* findGlFunction(const char* name) const override {
        return std::string_view(name) == "glProvokingVertex" ? findProvokingVertex() : nullptr;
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

    std::string keyLabel(Key key) const override { return page::keyLabel(key); }
    bool canFullscreen() const override { return page::canFullscreen(); }
    bool fullscreen() const override { return page::fullscreen(); }
    void setFullscreen(bool wanted) override { page::setFullscreen(wanted); }
    void setPlaying(bool playing) override { page::setPlaying(playing); }
    void setLanguage(std::string_view code) override { page::setLanguage(std::string(code)); }
    bool soundBlocked() const override { return page::soundBlocked(); }

private:
    void followPage() {
        const glm::ivec2 wanted = fixedSize_.value_or(page::canvasSize());
        if (std::exchange(size_, wanted) != wanted) {
            page::resizeCanvas(wanted);
        }
    }

    std::optional<glm::ivec2> fixedSize_;
    glm::ivec2 size_{};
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
