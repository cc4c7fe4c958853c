#pragma once

#include "engine/app/game.h"
#include "engine/save/save_bundle.h"

namespace kiln {

/// Takes all that a game has saved out to a file or to another tab, and merges such a file back in.
class SaveTransfer {
public:
    /// `preferences` are saved beside the game's own files.
    SaveTransfer(Host& host, Storage& storage, const Log& log, const GameDesc& desc, SavedFormat preferences);

    std::string fileName() const { return game_ + "-save.txt"; }
    /// Returns where the player will find the file. A failure has been logged.
    Result<std::string> exportFile() const;
    void openOwnTab(Window& window) const;

    /// After a failure, which has been logged, the error is a key of the string table.
    Result<SaveBundle> read(const DroppedFile& file) const;
    Result<> import(const SaveBundle& bundle) const;

private:
    Result<std::string> pack() const;

    Host& host_;
    Storage& storage_;
    const Log& log_;
    std::string game_;
    std::vector<SavedFormat> formats_;
};

} // namespace kiln
