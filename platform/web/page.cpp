#include "platform/web/page.h"

#include "engine/core/text.h"
#include "platform/common/folder_files.h"

#include <emscripten.h>

#include <array>
#include <cstdlib>
#include <memory>

EM_JS_DEPS(kilnPage, "$UTF8ToString,$stringToNewUTF8,$AL");

// The JavaScript here only moves values between wasm memory and the page. The logic is in web/, where it
// is linted and type-checked.
namespace kiln::page {
namespace {

std::optional<std::string> takeText(void* allocated) {
    const std::unique_ptr<char, void (*)(void*)> text(static_cast<char*>(allocated), std::free);
    return text ? std::optional<std::string>(text.get()) : std::nullopt;
}

Error refusal(const std::optional<std::string>& reason) {
    return {concat("the browser refused its storage (", reason.value_or(""), ")")};
}

} // namespace

// clang-format off
void started() {
    // Emscripten gives Web Audio only 0.1 s of a stream at a time, so a slow frame would leave a gap.
    EM_ASM(AL.QUEUE_LOOKAHEAD = 4);
    EM_ASM(Module['page'].started(AL.currentCtx ? AL.currentCtx.audioCtx : null));
}

void showMessage(const std::string& text, bool isFailure) {
    EM_ASM(Module['page'].showMessage(UTF8ToString($0), !!$1), text.c_str(), isFailure);
}

void download(const std::string& name, std::string_view bytes) {
    EM_ASM(Module['page'].download(UTF8ToString($0), HEAPU8.slice($1, $1 + $2)), name.c_str(), bytes.data(), bytes.size());
}

void listen() {
    EM_ASM(Module['page'].listen());
}

std::optional<WindowEvent> takeEvent() {
    std::array<double, 6> record{};
    if (EM_ASM_INT(return Module['page'].events.take(HEAPF64, $0 / 8), record.data()) == 0) {
        return std::nullopt;
    }
    const auto [kind, which, x, y, movedX, movedY] = record;
    const auto finger = static_cast<std::int64_t>(which);
    return WindowEvent{static_cast<WindowEvent::Kind>(kind), static_cast<Key>(finger), {x, y}, {movedX, movedY}, finger};
}

void resizeCanvas(glm::ivec2 size) {
    EM_ASM(Module['page'].resizeCanvas($0, $1), size.x, size.y);
}

std::string languages() {
    return takeText(EM_ASM_PTR(return stringToNewUTF8(navigator.languages.join(' ')))).value_or("");
}

glm::ivec2 canvasSize() {
    glm::ivec2 size(0);
    EM_ASM(HEAP32.set(Module['page'].canvasSize(), $0 / 4), &size);
    return size;
}

bool prefersReducedMotion() {
    return EM_ASM_INT(return Module['page'].prefersReducedMotion()) != 0;
}

bool prefersTouch() {
    return EM_ASM_INT(return Module['page'].prefersTouch()) != 0;
}

bool soundBlocked() {
    return EM_ASM_INT(return Module['page'].soundBlocked()) != 0;
}

void setPlaying(bool playing) {
    EM_ASM(Module['page'].fullscreen.hideButton(!!$0), playing);
}

void setLanguage(const std::string& code) {
    EM_ASM(Module['page'].setLanguage(UTF8ToString($0)), code.c_str());
}

bool canFullscreen() {
    return EM_ASM_INT(return Module['page'].fullscreen.possible) != 0;
}

bool fullscreen() {
    return EM_ASM_INT(return Module['page'].fullscreen.active()) != 0;
}

void setFullscreen(bool wanted) {
    EM_ASM(Module['page'].fullscreen.want(!!$0), wanted);
}

std::string keyLabel(Key key) {
    return takeText(EM_ASM_PTR(return stringToNewUTF8(Module['page'].keyboard.label($0)), key)).value_or("");
}

std::optional<std::string> editText(const Rect& field, const std::string& text) {
    return takeText(EM_ASM_PTR({
        const edited = Module['page'].textField.edit(Array.from(HEAPF32.subarray($0 / 4, $0 / 4 + 4)), UTF8ToString($1));
        return edited === null ? 0 : stringToNewUTF8(edited);
    }, &field, text.c_str()));
}

void stopEditingText() {
    EM_ASM(Module['page'].textField.close());
}

bool canPaste() {
    return EM_ASM_INT(return Module['page'].clipboard.readable) != 0;
}

void paste() {
    EM_ASM(Module['page'].paste());
}

void copyText(const std::string& text) {
    EM_ASM(Module['page'].clipboard.copy(UTF8ToString($0)), text.c_str());
}

int copies() {
    return EM_ASM_INT(return Module['page'].clipboard.copies);
}

std::string address() {
    return takeText(EM_ASM_PTR(return stringToNewUTF8(Module['page'].address()))).value_or("");
}

void askForFile() {
    EM_ASM(Module['page'].drops.pick());
}

bool framed() {
    return EM_ASM_INT(return Module['page'].ownTab.framed) != 0;
}

void openOwnTab(const std::string& save) {
    EM_ASM(Module['page'].ownTab.open(UTF8ToString($0)), save.c_str());
}

void offerOwnTab() {
    EM_ASM(Module['page'].ownTab.offer());
}

void wantPointerLock(bool wanted) {
    EM_ASM(Module['page'].pointer.want(!!$0), wanted);
}

bool pointerLocked() {
    return EM_ASM_INT(return Module['page'].pointer.locked()) != 0;
}

std::optional<DroppedFile> takeDroppedFile() {
    int size = 0;
    bool askedFor = false;
    const std::optional<std::string> name = takeText(EM_ASM_PTR({
        const file = Module['page'].drops.next($1);
        HEAP32[$0 / 4] = file && file.bytes ? file.bytes.length : -1;
        HEAPU8[$2] = file && file.askedFor;
        return file ? stringToNewUTF8(file.name) : 0;
    }, &size, DroppedFile::maxBytes, &askedFor));
    if (!name) {
        return std::nullopt;
    }
    std::string bytes(std::max(size, 0), ' ');
    EM_ASM(HEAPU8.set(Module['page'].drops.take(), $0), bytes.data());
    if (size < 0) {
        return DroppedFile{*name, Error{concat(*name, ": the browser could not read it as a file")}, askedFor};
    }
    return DroppedFile{*name, bytes.size() > DroppedFile::maxBytes ? Result<std::string>(overLimit(*name, DroppedFile::maxBytes)) : bytes, askedFor};
}

std::optional<std::size_t> assetSize(std::string_view name) {
    const int size = EM_ASM_INT(return Module['page'].assets.find(UTF8ToString($0, $1))?.length ?? -1, name.data(), name.size());
    return size < 0 ? std::nullopt : std::optional<std::size_t>(size);
}

void readAsset(std::string_view name, char* bytes) {
    EM_ASM(HEAPU8.set(Module['page'].assets.find(UTF8ToString($0, $1)), $2), name.data(), name.size(), bytes);
}

bool assetsComplete() {
    return EM_ASM_INT(return Module['page'].assets.complete) != 0;
}

int readGamepads(float* records, int maxRecords) {
    return EM_ASM_INT(return Module['page'].readGamepads(HEAPF32.subarray($0 / 4), $1), records, maxRecords);
}

std::string gamepadName(int id) {
    return takeText(EM_ASM_PTR(return stringToNewUTF8(Module['page'].gamepads.nameOf($0)), id)).value_or("");
}

void rumble(int id, float strength, float seconds) {
    EM_ASM(Module['page'].gamepads.rumble($0, $1, $2), id, strength, seconds);
}

Result<std::optional<std::string>> load(const std::string& key) {
    bool failed = false;
    std::optional<std::string> text = takeText(EM_ASM_PTR({
        const result = Module['page'].storage.load(UTF8ToString($0));
        HEAPU8[$1] = result.failed;
        return result.text === null ? 0 : stringToNewUTF8(result.text);
    }, key.c_str(), &failed));
    if (failed) {
        return refusal(text);
    }
    return text;
}

Result<> save(const std::string& key, const std::string& text) {
    const std::optional<std::string> failure = takeText(EM_ASM_PTR({
        const reason = Module['page'].storage.save(UTF8ToString($0), UTF8ToString($1));
        return reason === null ? 0 : stringToNewUTF8(reason);
    }, key.c_str(), text.c_str()));
    return failure ? refusal(failure) : Result<>();
}

Result<> move(const std::string& key, const std::string& newKey) {
    const std::optional<std::string> failure = takeText(EM_ASM_PTR({
        const reason = Module['page'].storage.move(UTF8ToString($0), UTF8ToString($1));
        return reason === null ? 0 : stringToNewUTF8(reason);
    }, key.c_str(), newKey.c_str()));
    return failure ? refusal(failure) : Result<>();
}

int storageLane() {
    return EM_ASM_INT(return Module['page'].storage.lane);
}

int storageChanges() {
    return EM_ASM_INT(return Module['page'].storage.changes);
}

bool storageLasts() {
    return EM_ASM_INT(return Module['page'].storage.lasts) != 0;
}
// clang-format on

} // namespace kiln::page
