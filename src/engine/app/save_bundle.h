#pragma once

#include "engine/core/key_value.h"
#include "engine/platform/files.h"

#include <map>

namespace kiln {

/// One of the files that a game keeps, and the version of it that this release writes.
struct SavedName {
    std::string name;
    int version = 1;
};

/// All of one game's saved files as a single key-value file; see docs/formats.md.
class SaveBundle {
public:
    static Result<std::string> pack(const Storage& storage, std::string_view game,
                                    std::span<const SavedName> files);

    /// Whether this is meant to be one, though it may still be refused.
    static bool resembles(std::string_view text);
    /// Refuses another game's, a newer release's and one that was cut off.
    static Result<SaveBundle> parse(const std::string& name, std::string_view text, std::string_view game,
                                    std::span<const SavedName> files);

    /// Each file that it replaces is first kept aside.
    Result<> unpack(Storage& storage) const;

private:
    std::map<std::string, std::vector<KeyValue>> files_;
};

} // namespace kiln
