// How the app keeps the game and the storage in step: imports, other copies of the game, and storage that
// will not last.

#include "engine/app/app.h"

namespace kiln {

void App::save() {
    if (game_) {
        game_->save();
    }
}

void App::openOwnTab() {
    if (shell_) {
        game_->pause();
        shell_->openOwnTab();
    }
}

void App::takeFile(const DroppedFile& file) {
    Media& media = shell_->media();
    const bool meant = file.askedFor || media.settings.isOpen();
    if (!meant && !(file.bytes && SaveBundle::resembles(*file.bytes))) {
        return game_->fileDropped(file);
    }
    Result<SaveBundle> bundle = shell_->transfer().read(file);
    if (!bundle) {
        tell(bundle.error().message);
    } else if (meant) {
        import_ = std::move(*bundle);
    } else {
        game_->pause();
        media.confirmation.ask("import", std::nullopt, [this, offered = *bundle] { import_ = offered; });
    }
}

void App::tell(std::string_view key) {
    Media& media = shell_->media();
    if (media.settings.isOpen()) {
        media.settings.tell(media.texts.format(media.scratch.memory(), key, {shell_->transfer().fileName()}));
    } else {
        notices_.show(key);
    }
}

void App::tendSaves() {
    if (const std::optional<SaveBundle> bundle = std::exchange(import_, std::nullopt)) {
        game_->save();
        const Result<> imported = shell_->transfer().import(*bundle);
        if (!reloadSaves()) {
            game_.reset();
            createGame();
        }
        tell(imported ? "import.done" : imported.error().message);
    }
    if (const int changes = storage_->changes(); std::exchange(storageChanges_, changes) != changes) {
        reloadSaves();
    }
    Window& window = shell_->media().window;
    if (!storage_->lasting() && !options_.ticks && window.framed() && !std::exchange(toldNotKept_, true)) {
        window.offerOwnTab();
    }
}

bool App::reloadSaves() {
    shell_->reloadPreferences();
    return game_->reloadSaves();
}

} // namespace kiln
