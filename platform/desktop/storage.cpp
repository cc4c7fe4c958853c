#include "engine/core/key_value.h"
#include "platform/common/folder_files.h"
#include "platform/desktop/desktop.h"

#include <SDL.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

namespace kiln::desktop {
namespace {

/// One file a name. It touches the disk only when it is used.
class FolderStorage final : public Storage {
public:
    FolderStorage(std::string_view game, std::string folder) : game_(game), folder_(std::move(folder)) {}

    Result<std::optional<std::string>> load(std::string_view name) const override {
        const Result<std::string> path = pathOf(name);
        if (!path) {
            return path.error();
        }
        std::error_code failure;
        if (!std::filesystem::exists(*path, failure) && !failure) {
            return {};
        }
        const Result<std::string> text = FolderFiles("").read(*path, KeyValueFile::maxBytes);
        if (!text) {
            return text.error();
        }
        return std::optional(*text);
    }

    // Written beside the old file and renamed over it, so a crash leaves one or the other whole.
    Result<> save(std::string_view name, std::string_view text) override {
        const Result<std::string> path = pathOf(name);
        if (!path) {
            return path.error();
        }
        std::error_code failure;
        std::filesystem::create_directories(std::filesystem::path(*path).parent_path(), failure);
        const std::string draft = *path + ".new";
        if (Result<> written = writeFile(draft, text); !written) {
            return written;
        }
        std::filesystem::rename(draft, *path, failure);
        return failure ? Error{concat(*path, ": ", failure.message())} : Result<>();
    }

private:
    Result<std::string> pathOf(std::string_view name) const {
        if (!folder_.empty()) {
            return concat(folder_, "/", name);
        }
        const std::unique_ptr<char, void (*)(void*)> usual(SDL_GetPrefPath("kiln", game_.c_str()), SDL_free);
        if (!usual) {
            return Error{concat("there is no folder for saved data: ", SDL_GetError())};
        }
        return concat(usual.get(), name);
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

Result<> writeFile(const std::string& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    const bool written = file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const bool closed = file != nullptr && std::fclose(file) == 0;
    return written && closed ? Result<>() : Error{concat(path, ": ", std::strerror(errno))};
}

} // namespace kiln::desktop
