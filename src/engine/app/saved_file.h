#pragma once

#include "engine/core/key_value.h"
#include "engine/core/log.h"
#include "engine/platform/files.h"

namespace kiln {

/// Copies a stored file to NAME.kept-1, or the next such name that is free. Returns that name, or nothing if
/// there was no file.
Result<std::string> keepAside(Storage& storage, std::string_view name);

/// One versioned key-value file in the player's storage. One that cannot be understood is reported and kept
/// aside. A damaged one is then begun anew; a newer release's stays in place, and the game plays on from
/// memory.
class SavedFile {
public:
    /// `keys` are the ones this release knows. Others are reported, and kept when the file is saved.
    SavedFile(Storage& storage, const Log& log, std::string name, int version,
              std::span<const std::string_view> keys);
    SavedFile(Storage& storage, const Log& log, std::string name, int version,
              const std::vector<std::string>& keys)
        : SavedFile(storage, log, std::move(name), version,
                    std::vector<std::string_view>(keys.begin(), keys.end())) {}

    bool has(std::string_view key) const;
    /// A value that is not valid is reported, and the fallback used.
    int integer(std::string_view key, int lowest, int highest, int fallback) const;
    int choice(std::string_view key, std::span<const std::string_view> choices, int fallback) const;

    /// For any other kind of value; `parse` takes the text and returns a Result.
    template <class Value, class Parse>
    Value parsed(std::string_view key, Parse parse, Value fallback) const {
        const KeyValue* entry = loaded_.find(key);
        if (entry == nullptr) {
            return fallback;
        }
        const auto value = parse(entry->value);
        if (!value) {
            log_.warning("storage", loaded_.errorAt(entry->line, value.error().message).message);
            return fallback;
        }
        return static_cast<Value>(*value);
    }

    void set(std::string_view key, std::string_view value);
    /// Writes the file if anything was set to a new value.
    void save();
    /// Writes it even if nothing was.
    void rewrite();

private:
    void load(int version, std::span<const std::string_view> keys);
    void setAside(const Error& cause, bool newer);
    void giveUp(const Error& error);

    Storage& storage_;
    const Log& log_;
    std::string name_;
    KeyValueFile loaded_;
    std::vector<KeyValue> entries_;
    bool changed_ = false;
    bool writable_ = true;
};

} // namespace kiln
