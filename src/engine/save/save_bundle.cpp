#include "engine/save/save_bundle.h"

#include <algorithm>

namespace kiln {
namespace {

using Refusal = SaveBundle::Refusal;

constexpr std::string_view bundleKey = "kiln save";
constexpr std::string_view gameKey = "game";
constexpr std::string_view lastKey = "end";

Result<> checkHeading(const KeyValueFile& file, std::string_view game, Refusal& why) {
    const auto refuse = [&](Refusal refusal, int line, const std::string& cause) {
        why = refusal;
        return file.errorAt(line, cause);
    };
    const KeyValue* version = file.find(bundleKey);
    const KeyValue* owner = file.find(gameKey);
    if (version == nullptr || owner == nullptr) {
        return refuse(why, 1, "this is not an exported save");
    }
    if (!equalIgnoringCase(trim(owner->value), game)) {
        return refuse(Refusal::OtherGame, owner->line,
                      concat("this save is for '", owner->value, "', and not for ", game));
    }
    if (!parseInteger(version->value, 1, 1)) {
        return refuse(parseInteger(version->value, 2, INT64_MAX) ? Refusal::Newer : Refusal::Damaged,
                      version->line,
                      concat("version '", version->value, "' is not one that this release can read"));
    }
    if (file.find(lastKey) == nullptr) {
        return refuse(Refusal::CutOff, file.entries().back().line, "the save is cut off");
    }
    return {};
}

/// No line may be passed over: each must be the heading's, or one file's, and be there once.
Result<> checkLines(const KeyValueFile& file, std::span<const SavedFormat> formats, Refusal& why) {
    if (file.entries().size() > mostSavedEntries * formats.size()) {
        return file.errorAt(1, concat("a file in it is over the limit of ", mostSavedEntries, " entries"));
    }
    std::vector<std::string_view> keys = {bundleKey, gameKey, lastKey};
    for (const KeyValue& entry : file.entries()) {
        const std::size_t slash = entry.key.find('/');
        if (slash == std::string::npos) {
            continue;
        }
        if (const std::string name = toLowerCase(entry.key.substr(0, slash));
            std::ranges::count(formats, name, &SavedFormat::name) == 0) {
            why = Refusal::Newer;
            return file.errorAt(entry.line, concat("this release keeps no file '", name, "'"));
        }
        keys.emplace_back(entry.key);
    }
    const std::vector<std::string> slips = file.audit(keys);
    return slips.empty() ? Result<>() : Error{slips.front()};
}

std::vector<KeyValue> entriesOf(const SavedFormat& format, const KeyValueFile& bundle) {
    const std::string prefix = format.name + "/";
    std::vector<KeyValue> entries;
    for (const KeyValue& entry : bundle.entries()) {
        if (toLowerCase(entry.key).starts_with(prefix)) {
            entries.push_back({entry.key.substr(prefix.size()), entry.value, entry.line});
        }
    }
    return entries;
}

/// Those of a newer release's file go as they are, for that release to import.
std::vector<KeyValue> entriesToPack(Storage& storage, const Log& log, const SavedFormat& format) {
    const Result<std::optional<std::string>> text = storage.load(format.name);
    if (!text || !*text) {
        return {};
    }
    if (const Result<KeyValueFile> file = KeyValueFile::parse(format.name, **text);
        file && readSavedText(format, **text).newer) {
        return {file->entries().begin(), file->entries().end()};
    }
    return savedEntries(format, SavedFile(storage, log, format).values());
}

} // namespace

Result<std::string> SaveBundle::pack(Storage& storage, const Log& log, std::string_view game,
                                     std::span<const SavedFormat> formats) {
    std::vector<KeyValue> entries = {{std::string(bundleKey), "1"},
                                     {std::string(gameKey), std::string(game)}};
    for (const SavedFormat& format : formats) {
        for (const KeyValue& entry : entriesToPack(storage, log, format)) {
            entries.push_back({concat(format.name, "/", entry.key), entry.value});
        }
    }
    entries.push_back({std::string(lastKey)});
    return writeKeyValues(entries);
}

bool SaveBundle::resembles(std::string_view text) {
    constexpr std::size_t heading = 400;
    std::string start = toLowerCase(text.substr(0, heading));
    // As between the letters of UTF-16.
    std::erase(start, '\0');
    return start.find(bundleKey) != std::string::npos;
}

Result<SaveBundle> SaveBundle::parse(const std::string& name, std::string_view text, std::string_view game,
                                     std::span<const SavedFormat> formats, Refusal& why) {
    why = resembles(text) ? Refusal::Damaged : Refusal::NotASave;
    const Result<KeyValueFile> file = KeyValueFile::parse(name, text);
    if (const Result<> headed = file ? checkHeading(*file, game, why) : file.error(); !headed) {
        return headed.error();
    }
    if (const Result<> whole = checkLines(*file, formats, why); !whole) {
        return whole.error();
    }
    SaveBundle bundle;
    for (const SavedFormat& format : formats) {
        std::vector<KeyValue> entries = entriesOf(format, *file);
        if (entries.empty()) {
            continue;
        }
        SavedReading reading = readSavedEntries(format, name, std::move(entries));
        if (!reading.faults.empty()) {
            why = reading.newer ? Refusal::Newer : Refusal::Damaged;
            return reading.faults.front();
        }
        bundle.files_.emplace_back(&format, std::move(reading.values));
    }
    return bundle;
}

Result<> SaveBundle::unpack(Storage& storage, const Log& log) const {
    Result<> all;
    for (const auto& [format, values] : files_) {
        if (const Result<> merged = SavedFile(storage, log, *format).import(values); !merged) {
            all = merged;
        }
    }
    return all;
}

} // namespace kiln
