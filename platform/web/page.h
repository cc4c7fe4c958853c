#pragma once

// Calls into the page's script, web/page.js, which documents each.

#include <cstddef>

extern "C" {
void pageStarted();
void pageShowMessage(const char* text, bool failure);
void pageDownload(const char* name, const char* bytes, std::size_t size);

void pageCanvasSize(int* widthAndHeight);
void pageFullscreenAtFirstPress();
void pageWantPointerLock(bool wanted);
bool pagePointerLocked();
bool pageTakePointerLockLoss();
void pageTakeMouseMotion(float* motion);

int pageReadGamepads(float* values, int maxPads);

/// The text, which the caller frees, or null. Sets `failed` if the text is the reason for a failure.
char* pageLoad(const char* key, bool* failed);
/// Null, or the reason for a failure, which the caller frees.
char* pageSave(const char* key, const char* text);
}
