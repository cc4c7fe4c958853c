#pragma once

#include "engine/core/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// Read-only files. Errors begin with the file's name.
class Files {
public:
    virtual ~Files() = default;

    /// A file over `maxBytes` is refused without reading the rest of it.
    virtual Result<std::string> read(std::string_view name, std::size_t maxBytes) const = 0;
};

/// Named pieces of text that one game keeps for the player between runs.
class Storage {
public:
    virtual ~Storage() = default;

    /// Succeeds with nothing when the name was never saved.
    virtual Result<std::optional<std::string>> load(std::string_view name) const = 0;
    /// Replaces the text whole or not at all.
    virtual Result<> save(std::string_view name, std::string_view text) = 0;
};

} // namespace kiln
