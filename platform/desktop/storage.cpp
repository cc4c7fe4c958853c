#include "engine/core/text.h"
#include "platform/common/folder_files.h"
#include "platform/desktop/desktop.h"
#include "platform/desktop/disk.h"

#include <SDL.h>

#include <filesystem>

namespace kiln::desktop {
namespace {

/// One file a name. It touches the disk only when it is used.
class FolderStorage final : public Storage {
public:
    FolderStorage(std::string_view game, std::string folder) : game_(game), folder_(std::move(folder)) {}

    Result<std::optional<std::string>> load(std::string_view name) const override {
        const Result<std::string> folder = findFolder();
        if (!folder) {
            return folder.error();
        }
        const std::string path = concat(*folder, name);
        std::error_code failure;
        if (!std::filesystem::exists(path, failure) && !failure) {
            return {};
        }
        const Result<std::string> text = FolderFiles("").readStart(path, maxBytes + 1);
        return text ? Result(std::optional(*text)) : text.error();
    }

    // Written beside the old file and renamed over it, so a crash leaves one or the other whole.
    Result<> save(std::string_view name, std::string_view text) override {
        const Result<std::string> folder = makeFolder();
        const std::string draft = concat(name, ".new");
        const Result<> written = folder ? writeFile(*folder + draft, text) : folder.error();
        return written ? move(draft, name) : written;
    }

    Result<> move(std::string_view name, std::string_view newName) override {
        const Result<std::string> folder = findFolder();
        return folder ? renameFile(concat(*folder, name), concat(*folder, newName)) : folder.error();
    }

    void withLock(const std::function<void()>& work) override {
        const Result<std::string> folder = makeFolder();
        const FileLock lock(folder ? *folder + ".lock" : "");
        work();
    }

private:
    /// It ends with a separator.
    Result<std::string> findFolder() const {
        if (!folder_.empty()) {
            return folder_ + "/";
        }
        const std::unique_ptr<char, void (*)(void*)> usual(SDL_GetPrefPath("kiln", game_.c_str()), SDL_free);
        if (!usual) {
            return Error{concat("there is no folder for saved data: ", SDL_GetError())};
        }
        return std::string(usual.get());
    }

    Result<std::string> makeFolder() const {
        Result<std::string> folder = findFolder();
        if (std::error_code failure; folder) {
            std::filesystem::create_directories(*folder, failure);
        }
        return folder;
    }

    std::string game_;
    std::string folder_;
};

} // namespace

std::unique_ptr<Storage> openStorage(std::string_view game, const std::string& folder) {
    return std::make_unique<FolderStorage>(game, folder);
}

std::string inHomeFolder(const std::string& name) {
    const char* home = SDL_getenv("HOME") != nullptr ? SDL_getenv("HOME") : SDL_getenv("USERPROFILE");
    return home != nullptr ? concat(home, "/", name) : name;
}

} // namespace kiln::desktop
