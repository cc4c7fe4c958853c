#pragma once

#include "engine/core/key_value.h"
#include "engine/core/log.h"
#include "engine/platform/files.h"

namespace kiln {

/// One versioned key-value file in the player's storage. A file that cannot be understood is reported and
/// never overwritten; the game then plays on from memory.
class SavedFile {
public:
    /// `keys` are the ones this release knows. Others are reported, and kept when the file is saved.
    SavedFile(Storage& storage, const Log& log, std::string name, int version,
              std::span<const std::string_view> keys);

    /// A value that is not valid is reported, and the fallback used.
    int integer(std::string_view key, int lowest, int highest, int fallback) const;
    int choice(std::string_view key, std::span<const std::string_view> choices, int fallback) const;

    void set(std::string_view key, std::string_view value);
    /// Writes the file if anything was set to a new value.
    void save();

private:
    Result<> load(int version, std::span<const std::string_view> keys);
    void giveUp(const Error& error);
    template <class Parse>
    int read(std::string_view key, int fallback, Parse parse) const;

    Storage& storage_;
    const Log& log_;
    std::string name_;
    KeyValueFile loaded_;
    std::vector<KeyValue> entries_;
    bool changed_ = false;
    bool writable_ = true;
};

} // namespace kiln
