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
bool prefersReducedMotion();
bool prefersTouch();
bool soundBlocked();
void setPlaying(bool playing);
void setLanguage(const std::string& code);
/// Odd while the graphics are lost.
int graphicsChanges();
bool canFullscreen();
bool fullscreen();
void setFullscreen(bool wanted);
/// Of the key that has this label on a US keyboard.
std::string keyLabel(const std::string& usLabel);
/// Nothing unless the player has changed the text.
std::optional<std::string> editText(const Rect& field, const std::string& text);
void stopEditingText();
bool canPaste();
void paste();
void copyText(const std::string& text);
int copies();
std::string address();
void askForFile();
bool framed();
void openOwnTab(const std::string& save);
void offerOwnTab();
void wantPointerLock(bool wanted);
bool pointerLocked();
bool takePointerLockLoss();
glm::vec2 takeMouseMotion();
std::optional<DroppedFile> takeDroppedFile();

int readGamepads(float* records, int maxRecords);
std::string gamepadName(int id);
void rumble(int id, float strength, float seconds);

Result<std::optional<std::string>> load(const std::string& key);
Result<> save(const std::string& key, const std::string& text);
Result<> move(const std::string& key, const std::string& newKey);
int storageLane();
int storageChanges();
bool storageLasts();

} // namespace kiln::page
