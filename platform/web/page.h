#pragma once

#include "engine/platform/window.h"

#include <optional>
#include <string>
#include <string_view>

/// Calls into the page's script, web/page.js, which documents each.
namespace kiln::page {

void started();
void showMessage(const std::string& text, bool isFailure);
void download(const std::string& name, std::string_view bytes);

glm::ivec2 canvasSize();
void fullscreenAtFirstPress();
void wantPointerLock(bool wanted);
bool pointerLocked();
bool takePointerLockLoss();
glm::vec2 takeMouseMotion();
std::optional<DroppedFile> takeDroppedFile();

int readGamepads(float* records, int maxRecords);

Result<std::optional<std::string>> load(const std::string& key);
Result<> save(const std::string& key, const std::string& text);

} // namespace kiln::page
