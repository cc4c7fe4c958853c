#include "platform/web/page.h"

#include <emscripten.h>

// Each body only moves values between wasm memory and the page; the logic is in web/, where it is linted
// and type-checked.
// clang-format off
EM_JS_DEPS(page, "$UTF8ToString,$stringToNewUTF8,$AL");

EM_JS(void, pageStarted, (), {
    Module['page'].started(AL.currentCtx ? AL.currentCtx.audioCtx : null);
});
EM_JS(void, pageShowMessage, (const char* text, bool failure), {
    Module['page'].showMessage(UTF8ToString(text), !!failure);
});
EM_JS(void, pageDownload, (const char* name, const char* bytes, std::size_t size), {
    Module['page'].download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
});

EM_JS(void, pageCanvasSize, (int* widthAndHeight), {
    HEAP32.set(Module['page'].canvasSize(), widthAndHeight / 4);
});
EM_JS(void, pageFullscreenAtFirstPress, (), { Module['page'].fullscreenAtFirstPress(); });
EM_JS(void, pageWantPointerLock, (bool wanted), { Module['page'].pointer.want(!!wanted); });
EM_JS(bool, pagePointerLocked, (), { return Module['page'].pointer.locked(); });
EM_JS(bool, pageTakePointerLockLoss, (), { return Module['page'].pointer.takeLoss(); });
EM_JS(void, pageTakeMouseMotion, (float* motion), {
    HEAPF32.set(Module['page'].pointer.takeMotion(), motion / 4);
});

EM_JS(int, pageReadGamepads, (float* values, int maxPads), {
    return Module['page'].readGamepads(HEAPF32.subarray(values / 4), maxPads);
});

EM_JS(char*, pageLoad, (const char* key, bool* failed), {
    const result = Module['page'].storage.load(UTF8ToString(key));
    HEAPU8[failed] = result.failed;
    return result.text === null ? 0 : stringToNewUTF8(result.text);
});
EM_JS(char*, pageSave, (const char* key, const char* text), {
    const failure = Module['page'].storage.save(UTF8ToString(key), UTF8ToString(text));
    return failure === null ? 0 : stringToNewUTF8(failure);
});
// clang-format on
