#include "engine/app/save_bundle.h"

#include "engine/app/saved_file.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view bundleKey = "kiln save";
constexpr std::string_view lastKey = "end";

Result<> checkHeading(const KeyValueFile& file, std::string_view game) {
    const KeyValue* version = file.find(bundleKey);
    const KeyValue* owner = file.find("game");
    if (version == nullptr || owner == nullptr) {
        return file.errorAt(1, "this is not an exported save");
    }
    if (version->value != "1") {
        return file.errorAt(version->line,
                            concat("version '", version->value, "' is not one that this release can read"));
    }
    if (!equalIgnoringCase(owner->value, game)) {
        return file.errorAt(owner->line, concat("this save is for '", owner->value, "', and not for ", game));
    }
    return file.find(lastKey) == nullptr ? file.errorAt(file.entries().back().line, "the save is cut off")
                                         : Result<>();
}

} // namespace

Result<std::string> SaveBundle::pack(const Storage& storage, std::string_view game,
                                     std::span<const SavedName> files) {
    std::vector<KeyValue> entries = {{.key = std::string(bundleKey), .value = "1"},
                                     {.key = "game", .value = std::string(game)}};
    for (const SavedName& saved : files) {
        const Result<std::optional<std::string>> text = storage.load(saved.name);
        const Result<KeyValueFile> file =
            text ? KeyValueFile::parse(saved.name, text->value_or("")) : text.error();
        if (!file) {
            return file.error();
        }
        for (const KeyValue& entry : file->entries()) {
            entries.push_back({.key = concat(saved.name, "/", entry.key), .value = entry.value});
        }
    }
    entries.push_back({.key = std::string(lastKey)});
    return writeKeyValues(entries);
}

bool SaveBundle::resembles(std::string_view text) {
    constexpr std::size_t heading = 200;
    return toLowerCase(text.substr(0, heading)).find(bundleKey) != std::string::npos;
}

Result<SaveBundle> SaveBundle::parse(const std::string& name, std::string_view text, std::string_view game,
                                     std::span<const SavedName> files) {
    const Result<KeyValueFile> file = KeyValueFile::parse(name, text);
    if (const Result<> headed = file ? checkHeading(*file, game) : file.error(); !headed) {
        return headed.error();
    }
    SaveBundle bundle;
    for (const KeyValue& entry : file->entries()) {
        const std::size_t slash = entry.key.find('/');
        if (slash == std::string::npos) {
            continue;
        }
        // Only the game's own names ever reach the storage.
        const auto saved =
            std::ranges::find(files, toLowerCase(entry.key.substr(0, slash)), &SavedName::name);
        if (saved == files.end()) {
            return file->errorAt(entry.line,
                                 concat("this release keeps no file '", entry.key.substr(0, slash), "'"));
        }
        const KeyValue* version = file->find(concat(saved->name, "/version"));
        if (version == nullptr || !parseInteger(version->value, 1, saved->version)) {
            return file->errorAt(entry.line,
                                 concat(saved->name, " has no version that this release can read"));
        }
        bundle.files_[saved->name].push_back({.key = entry.key.substr(slash + 1), .value = entry.value});
    }
    return bundle;
}

Result<> SaveBundle::unpack(Storage& storage) const {
    for (const auto& [name, entries] : files_) {
        const Result<std::string> text = writeKeyValues(entries);
        const Result<std::string> kept = text ? keepAside(storage, name) : text.error();
        if (Result<> saved = kept ? storage.save(name, *text) : kept.error(); !saved) {
            return saved;
        }
    }
    return {};
}

} // namespace kiln
