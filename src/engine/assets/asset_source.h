#pragma once

#include "engine/core/key_value.h"
#include "engine/core/log.h"
#include "engine/platform/files.h"

#include <cstdint>
#include <vector>

namespace kiln {

/// A loader's way to the files. It notes each one that is read, so a change to any of them reloads the asset.
class AssetSource {
public:
    static constexpr std::size_t maxAssetBytes = 32'000'000;

    AssetSource(std::string name, const Files& files, const Log& log);

    const std::string& name() const { return name_; }

    Result<std::string> read(std::size_t maxBytes = maxAssetBytes) { return readFile(name_, maxBytes); }
    Result<KeyValueFile> readKeyValues();
    /// Reads a key-value file and hands it to `parse`, whose warnings are logged.
    template <class T>
    Result<T> parseKeyValues(Result<T> (*parse)(const KeyValueFile&, std::vector<std::string>& warnings)) {
        const Result<KeyValueFile> file = readKeyValues();
        if (!file) {
            return file.error();
        }
        std::vector<std::string> warnings;
        Result<T> parsed = parse(*file, warnings);
        warn(warnings);
        return parsed;
    }
    /// Another file, by its path from this asset's folder.
    Result<std::string> readBeside(std::string_view path) { return readFile(beside(path)); }
    /// That file's full name, which the next two take.
    std::string beside(std::string_view path) const;
    Result<std::string> readFile(const std::string& name, std::size_t maxBytes = maxAssetBytes);
    bool has(const std::string& name);

    /// The cause, after this asset's name.
    Error error(std::string_view cause) const;
    void warn(std::span<const std::string> messages) const;

    /// Whether reading the same files again would give anything else.
    bool changed() const;
    /// Whether a file that was looked for in vain is there now.
    bool gainedAFile() const;
    /// Whether it has failed to read a file that may still be on its way; see Files::complete.
    bool awaitsAFile() const { return awaitsAFile_; }

private:
    struct Dependency {
        std::string name;
        std::size_t maxBytes = 0;
        std::uint64_t fingerprint = 0;
    };

    std::string name_;
    const Files* files_;
    const Log* log_;
    std::vector<Dependency> dependencies_;
    /// Files that were looked for and not found.
    std::vector<std::string> absent_;
    bool awaitsAFile_ = false;
};

} // namespace kiln
