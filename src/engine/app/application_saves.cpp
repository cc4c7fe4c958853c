// How the app keeps the game and the storage in step: imports, other copies of the game, and storage that
// will not last.

#include "engine/app/application.h"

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
    notices_.forgetAnswers();
    const bool isSave = file.bytes && SaveBundle::resembles(*file.bytes);
    const bool meant = (file.askedFor && isSave) || media.settings.isOpen();
    if (!meant && !isSave) {
        return game_->fileDropped(file);
    }
    Result<SaveBundle> bundle = shell_->transfer().read(file);
    if (!bundle) {
        notices_.show(bundle.error().message, shell_->transfer().fileName(), Notices::Kind::Refusal);
    } else if (meant) {
        import_ = std::move(*bundle);
    } else {
        game_->pause();
        media.confirmation.ask("import", std::nullopt, [this, offered = *bundle] { import_ = offered; });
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
        notices_.show(imported ? "import.done" : imported.error().message, {},
                      imported ? Notices::Kind::Answer : Notices::Kind::Refusal);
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
