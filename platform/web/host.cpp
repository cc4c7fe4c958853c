#include "engine/core/text.h"
#include "platform/common/folder_files.h"
#include "platform/common/heap.h"
#include "platform/web/page.h"
#include "platform/web/web.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

namespace kiln {
namespace {

/// What the browser's callbacks reach. A page runs one program, and never destroys it.
struct Loop {
    Program* program = nullptr;
    double lastMilliseconds = 0;
    std::string status;
} loop;

EM_BOOL runFrame(double milliseconds, void*) {
    const double last = std::exchange(loop.lastMilliseconds, milliseconds);
    return loop.program->frame(last == 0 ? 0 : (milliseconds - last) / 1000) ? EM_TRUE : EM_FALSE;
}

/// The files of the page's packs.
class PackedFiles final : public Files {
public:
    bool has(std::string_view name) const override { return page::assetSize(name).has_value(); }
    Result<std::string> read(std::string_view name, std::size_t maxBytes) const override {
        const std::optional<std::size_t> size = page::assetSize(name);
        if (!size || *size > maxBytes) {
            return size ? overLimit(name, maxBytes) : Error{concat(name, ": No such file or directory")};
        }
        std::string bytes(*size, ' ');
        page::readAsset(name, bytes.data());
        return bytes;
    }
    bool complete() const override { return page::assetsComplete(); }
};

class WebHost final : public Host {
public:
    explicit WebHost(std::vector<std::string> parameters) : parameters_(std::move(parameters)) {}

    Result<> readOptions(const Flags& flags) const override { return flags.parseQuery(parameters_); }
    bool startedByLink() const override { return true; }

    // A page has no files but its assets.
    const Files& assetFiles() const override { return files_; }
    const Files& playerFiles() const override { return files_; }
    Result<> deliverFile(const std::string& path, std::string_view bytes) override {
        page::download(path, bytes);
        return {};
    }
    std::unique_ptr<Storage> openStorage(std::string_view game, const std::string&) override {
        return web::openStorage(game);
    }

    Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc) override {
        return web::openWindow(desc);
    }
    std::unique_ptr<Gamepads> openGamepads() override { return web::openGamepads(); }

    std::vector<std::string> languages() const override {
        const std::string all = page::languages();
        std::vector<std::string> tags;
        for (std::string_view rest = all; !rest.empty();) {
            tags.emplace_back(takeWord(rest));
        }
        return tags;
    }
    bool prefersReducedMotion() const override { return page::prefersReducedMotion(); }
    bool prefersTouch() const override { return page::prefersTouch(); }

    HeapCounts heapCounts() const override { return countHeapCalls(); }
    HeapSize heapSize() const override { return measureHeap(); }

    void showText(std::string_view text) override { page::showMessage(std::string(text), false); }
    void showFailure(std::string_view message) override { page::showMessage(std::string(message), true); }
    bool canQuit() const override { return false; }

    void rest(double) override {}

    void run(Program& program) override {
        loop.program = &program;
        emscripten_request_animation_frame_loop(runFrame, nullptr);
        page::started();
        // Leaves the callers' frames, and so the program, alive on the stack.
        emscripten_unwind_to_js_event_loop();
    }

private:
    std::vector<std::string> parameters_;
    PackedFiles files_;
};

} // namespace

// The page passes the URL's parameters as the arguments.
std::unique_ptr<Host> createHost(int argumentCount, const char* const* arguments) {
    return std::make_unique<WebHost>(std::vector<std::string>(arguments + 1, arguments + argumentCount));
}

// The page calls these, and only after page::started.
extern "C" {

EMSCRIPTEN_KEEPALIVE const char* kilnStatus() {
    loop.status = loop.program->status();
    return loop.status.c_str();
}

EMSCRIPTEN_KEEPALIVE void kilnPause() {
    loop.program->pause();
}

EMSCRIPTEN_KEEPALIVE void kilnSetMuted(bool muted) {
    loop.program->setMuted(muted);
}

EMSCRIPTEN_KEEPALIVE void kilnSave() {
    loop.program->save();
}

EMSCRIPTEN_KEEPALIVE void kilnAnswerGesture() {
    loop.program->answerGesture();
}

EMSCRIPTEN_KEEPALIVE void kilnOpenOwnTab() {
    loop.program->openOwnTab();
}
}

} // namespace kiln
