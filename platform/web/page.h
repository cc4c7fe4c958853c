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

void listen();
std::optional<WindowEvent> takeEvent();
glm::ivec2 canvasSize();
void resizeCanvas(glm::ivec2 size);
/// With spaces between, best first.
std::string languages();
bool prefersReducedMotion();
bool prefersTouch();
bool soundBlocked();
void setPlaying(bool playing);
void setLanguage(const std::string& code);
bool canFullscreen();
bool fullscreen();
void setFullscreen(bool wanted);
std::string keyLabel(Key key);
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
std::optional<DroppedFile> takeDroppedFile();

/// Nothing if no pack that has arrived has it.
std::optional<std::size_t> assetSize(std::string_view name);
void readAsset(std::string_view name, char* bytes);
bool assetsComplete();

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
