#pragma once

#include "engine/core/key_value.h"
#include "engine/core/log.h"
#include "engine/platform/files.h"

#include <cstdint>
#include <functional>
#include <memory>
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
};

/// How to load one kind of asset, and what to use when that fails.
template <class T>
struct AssetKind {
    std::function<Result<T>(AssetSource&)> load;
    std::function<T()> standIn;
};

/// A share in a cached asset. It is always usable, and follows reloads.
template <class T>
class Asset {
public:
    T& operator*() const { return slot_->value; }
    T* operator->() const { return &slot_->value; }

private:
    friend class AssetCache;
    struct Slot {
        T value;
    };

    explicit Asset(std::shared_ptr<Slot> slot) : slot_(std::move(slot)) {}

    std::shared_ptr<Slot> slot_;
};

class AssetCache {
public:
    AssetCache(const Files& files, const Log& log) : files_(files), log_(log) {}

    /// Loads on first use. A missing or broken asset logs its name and cause and yields the stand-in.
    template <class T>
    Asset<T> get(std::string_view name, const AssetKind<T>& kind) {
        using Slot = typename Asset<T>::Slot;
        if (const Entry* entry = find(name, &typeTag<T>)) {
            return Asset<T>(std::static_pointer_cast<Slot>(entry->slot));
        }
        AssetSource source(std::string(name), files_, log_);
        Result<T> loaded = kind.load(source);
        if (!loaded) {
            log_.error("assets", loaded.error().message, " (using a stand-in)");
        }
        auto slot = std::make_shared<Slot>(Slot{loaded ? std::move(*loaded) : kind.standIn()});
        const auto reload = [value = &slot->value, load = kind.load](AssetSource& again) -> Result<> {
            Result<T> reloaded = load(again);
            if (!reloaded) {
                return reloaded.error();
            }
            *value = std::move(*reloaded);
            return {};
        };
        entries_.push_back({std::move(source), &typeTag<T>, slot, reload});
        return Asset<T>(std::move(slot));
    }

    /// See Files::complete.
    bool complete() const { return files_.complete(); }

    /// Loads again each asset whose files have changed, and says whether any was replaced.
    /// One that no longer loads keeps what it had.
    bool reloadChanged();

    /// Forgets one asset, which is freed once nothing holds it. Asking for it again loads it again.
    void forget(std::string_view name) {
        std::erase_if(entries_, [name](const Entry& entry) { return entry.source.name() == name; });
    }

    /// Forgets everything. Assets that are still held live on, but are no longer reloaded.
    void clear() { entries_.clear(); }

private:
    struct Entry {
        AssetSource source;
        const void* type = nullptr;
        std::shared_ptr<void> slot;
        std::function<Result<>(AssetSource&)> reload;
    };

    // Its address tells types apart without run-time type information.
    template <class T>
    static inline char typeTag = 0;

    const Entry* find(std::string_view name, const void* type) const;

    const Files& files_;
    const Log& log_;
    std::vector<Entry> entries_;
};

} // namespace kiln
