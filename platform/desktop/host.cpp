#include "platform/common/folder_files.h"
#include "platform/common/heap.h"
#include "platform/desktop/desktop.h"
#include "platform/desktop/disk.h"
#include "platform/desktop/sdl_window.h"

#include <SDL.h>

#include <chrono>
#include <cstdio>
#include <filesystem>

namespace kiln {
namespace {

std::string executableFolder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
    return folder ? folder.get() : "";
}

class DesktopHost final : public Host {
public:
    explicit DesktopHost(std::vector<std::string> arguments) : arguments_(std::move(arguments)) {}

    Result<> readOptions(const Flags& flags) const override { return flags.parseCommandLine(arguments_); }

    const Files& assetFiles() const override { return assetFiles_; }
    const Files& playerFiles() const override { return playerFiles_; }
    Result<> deliverFile(const std::string& path, std::string_view bytes) override {
        return desktop::writeFile(path, bytes);
    }
    // An earlier file of that name may be the only copy of a save, so it is renamed and not replaced.
    Result<std::string> offerFile(const std::string& name, std::string_view bytes) override {
        const std::string path = desktop::inHomeFolder(name);
        std::error_code failure;
        for (int number = 1; std::filesystem::exists(path, failure) && !failure; ++number) {
            if (const std::string aside = concat(path, ".", number);
                !std::filesystem::exists(aside, failure)) {
                std::filesystem::rename(path, aside, failure);
                break;
            }
        }
        const Result<> written =
            failure ? Error{concat(path, ": ", failure.message())} : desktop::writeFile(path, bytes);
        return written ? Result<std::string>(path) : written.error();
    }
    std::unique_ptr<Storage> openStorage(std::string_view game, const std::string& folder) override {
        return desktop::openStorage(game, folder);
    }

    Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc) override {
        return desktop::openWindow(desc);
    }
    std::unique_ptr<Gamepads> openGamepads() override { return desktop::openGamepads(); }

    std::vector<std::string> languages() const override { return preferredLanguages(); }

    HeapCounts heapCounts() const override { return countHeapCalls(); }
    HeapSize heapSize() const override { return measureHeap(); }

    void showText(std::string_view text) override { std::fputs(std::string(text).c_str(), stdout); }
    void showFailure(std::string_view message) override {
        std::fputs(concat(message, '\n').c_str(), stderr);
        if (!hasConsole_) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot run",
                                     std::string(message).c_str(), nullptr);
        }
    }
    bool canQuit() const override { return true; }

    void rest(double seconds) override { SDL_Delay(static_cast<Uint32>(seconds * 1000)); }

    void run(Program& program) override {
        using Clock = std::chrono::steady_clock;
        Clock::time_point last = Clock::now();
        double seconds = 0;
        while (program.frame(seconds)) {
            const Clock::time_point now = Clock::now();
            seconds = std::chrono::duration<double>(now - std::exchange(last, now)).count();
        }
    }

private:
    std::vector<std::string> arguments_;
    bool hasConsole_ = desktop::attachConsole();
    FolderFiles assetFiles_{executableFolder()};
    FolderFiles playerFiles_{""};
};

} // namespace

std::unique_ptr<Host> createHost(int argumentCount, const char* const* arguments) {
    return std::make_unique<DesktopHost>(
        std::vector<std::string>(arguments + std::min(argumentCount, 1), arguments + argumentCount));
}

} // namespace kiln
