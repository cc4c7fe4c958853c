#pragma once

#include "engine/core/flags.h"
#include "engine/platform/files.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/window.h"

#include <memory>
#include <vector>

namespace kiln {

/// What the main loop drives.
class Program {
public:
    virtual ~Program() = default;

    /// `seconds` have passed since the last frame. Returns false when the program has finished.
    virtual bool frame(double seconds) = 0;

    // For an embedding page.
    virtual std::string status() const = 0;
    virtual void pause() = 0;
    virtual void setMuted(bool muted) = 0;

    // For the page's own script.
    /// The page is being hidden, and may never have another frame.
    virtual void save() = 0;
    /// Called inside a press, since a browser opens a file picker or a tab at no other time.
    virtual void answerGesture() = 0;
    virtual void openOwnTab() = 0;
};

/// Each is zero on a system where it cannot be told.
struct HeapCounts {
    /// Calls of `new` by the engine and the game, since the start.
    std::int64_t allocations = 0;
    /// Calls of `malloc` by the libraries that are built in, such as the physics.
    std::int64_t libraryAllocations = 0;
};

/// In bytes; zero on a system where it cannot be told.
struct HeapSize {
    std::int64_t used = 0;
    /// Taken from the system. In a browser, the whole WebAssembly memory.
    std::int64_t reserved = 0;
};

/// Everything that differs between the desktop and the browser.
class Host {
public:
    virtual ~Host() = default;

    /// From the command line or the URL query.
    virtual Result<> readOptions(const Flags& flags) const = 0;
    /// The options are in an address, which may be one that the player was only sent.
    virtual bool startedByLink() const { return false; }

    /// The game's own `assets/` and `shaders/`.
    virtual const Files& assetFiles() const = 0;
    /// Files that the player names by path.
    virtual const Files& playerFiles() const = 0;
    /// Hands the player a file: written to disk, or downloaded.
    virtual Result<> deliverFile(const std::string& path, std::string_view bytes) = 0;
    /// The same, to wherever the player will find it: the home folder, or the downloads. Returns its name
    /// there.
    virtual Result<std::string> offerFile(const std::string& name, std::string_view bytes) {
        const Result<> delivered = deliverFile(name, bytes);
        return delivered ? Result<std::string>(name) : delivered.error();
    }
    /// A `folder` that is not empty replaces the usual place, where the platform has folders.
    virtual std::unique_ptr<Storage> openStorage(std::string_view game, const std::string& folder) = 0;

    virtual Result<std::unique_ptr<Window>> openWindow(const WindowDesc& desc) = 0;
    virtual std::unique_ptr<Gamepads> openGamepads() = 0;

    /// The player's, best first, such as "de" or "fr-CA".
    virtual std::vector<std::string> languages() const { return {}; }
    virtual bool prefersReducedMotion() const { return false; }
    /// A touch screen is the main way of pointing, as on a phone.
    virtual bool prefersTouch() const { return false; }

    virtual HeapCounts heapCounts() const { return {}; }
    /// It may walk the whole heap, so it is not for every frame.
    virtual HeapSize heapSize() const { return {}; }

    /// Text that was asked for, such as help.
    virtual void showText(std::string_view text) = 0;
    /// Why the game cannot run.
    virtual void showFailure(std::string_view message) = 0;
    /// False in a browser, where a Quit button would leave a dead page.
    virtual bool canQuit() const = 0;

    /// Gives the processor back for up to this long, where a program is able to.
    virtual void rest(double seconds) = 0;
    /// Runs frames until the program finishes. In a browser it never returns.
    virtual void run(Program& program) = 0;
};

/// Defined by the platform library that the executable links.
std::unique_ptr<Host> createHost(int argumentCount, const char* const* arguments);

} // namespace kiln
