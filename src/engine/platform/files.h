#pragma once

#include "engine/core/result.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// Read-only files. Errors begin with the file's name.
class Files {
public:
    virtual ~Files() = default;

    /// Whether there is such a file, however large.
    virtual bool has(std::string_view name) const {
        return static_cast<bool>(read(name, std::string_view::npos / 2));
    }
    /// A file over `maxBytes` is refused without reading the rest of it.
    virtual Result<std::string> read(std::string_view name, std::size_t maxBytes) const = 0;
    /// False while a web game's LATER files are still on their way. Until then they are missing.
    virtual bool complete() const { return true; }
};

/// Named pieces of text that one game keeps for the player between runs. Every running copy of the game
/// shares them.
class Storage {
public:
    static constexpr std::size_t maxBytes = 1'000'000;

    virtual ~Storage() = default;

    /// Succeeds with nothing when the name was never saved. Of a text over `maxBytes`, it may give only
    /// enough to show that.
    virtual Result<std::optional<std::string>> load(std::string_view name) const = 0;
    /// Replaces the text whole or not at all, even through a power cut.
    virtual Result<> save(std::string_view name, std::string_view text) = 0;
    /// Gives a text of any length another name.
    virtual Result<> move(std::string_view name, std::string_view newName) = 0;

    /// Keeps other copies waiting meanwhile, where that can be done. It must not be nested.
    virtual void withLock(const std::function<void()>& work) { work(); }
    /// Where it cannot, a number that no other running copy has.
    virtual int lane() const { return 0; }
    /// Rises when another copy has saved, where that can be known.
    virtual int changes() const { return 0; }
    /// False where what is saved will be gone once the browser has closed.
    virtual bool lasting() const { return true; }
};

} // namespace kiln
