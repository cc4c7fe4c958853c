#include "engine/save/saved_text.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view versionKey = "version";
constexpr std::string_view writerKey = "writer";
constexpr std::string_view stampPrefix = "changed ";
// The year 9999, which leaves room to count on from any stamp.
constexpr std::int64_t latestStamp = 253'402'300'800'000;

Error errorOn(std::string_view fileName, int line, std::string_view cause) {
    return {concat(fileName, ":", line, ": ", cause)};
}

std::vector<KeyValue> salvageLines(std::string_view text) {
    std::vector<KeyValue> entries;
    for (int number = 1; !text.empty() && entries.size() < mostSavedEntries; ++number) {
        const std::string_view line = takeLine(text);
        const bool plausible = line.find('=') != std::string_view::npos;
        if (const auto alone = KeyValueFile::parse("", plausible ? line : "");
            alone && !alone->entries().empty()) {
            entries.emplace_back(alone->entries().front()).line = number;
        }
    }
    return entries;
}

/// Lines that were meant to set something and do not, such as one without its quotes.
std::vector<std::string> slipsIn(const SavedFormat& format, const KeyValueFile& file) {
    std::vector<std::string_view> keys;
    keys.reserve(format.keys.size());
    for (const SavedKey& key : format.keys) {
        keys.push_back(trim(std::string_view(key.name).substr(0, key.name.find('*'))));
    }
    for (const KeyValue& entry : file.entries()) {
        keys.emplace_back(entry.key);
    }
    return file.audit(keys);
}

/// The file's version, or else 1, with the fault noted.
int readVersion(const SavedFormat& format, std::string_view fileName, std::span<const KeyValue> entries,
                SavedReading& reading) {
    const auto stated = std::ranges::find(entries, versionKey, &KeyValue::key);
    if (stated == entries.end()) {
        reading.faults.push_back(errorOn(fileName, 1, R"(there is no "version" line)"));
        return 1;
    }
    const Result<std::int64_t> version = parseInteger(stated->value, 1, INT64_MAX);
    if (!version || *version > format.version) {
        reading.newer = static_cast<bool>(version);
        reading.faults.push_back(
            errorOn(fileName, stated->line,
                    concat("version '", stated->value, "' is not one that this release can read")));
        return 1;
    }
    return static_cast<int>(*version);
}

bool isStamp(const SavedFormat& format, std::string_view key) {
    return key.starts_with(stampPrefix) && format.mergeOf(key.substr(stampPrefix.size())) == Merge::Latest;
}

Result<> readStamp(const KeyValue& entry, SavedValues& values) {
    const Result<std::int64_t> stamp = parseInteger(entry.value, 0, INT64_MAX);
    if (const auto value = values.find(entry.key.substr(stampPrefix.size()));
        stamp && value != values.end()) {
        value->second.changed = std::min(*stamp, latestStamp);
    }
    return stamp ? Result<>() : stamp.error();
}

Result<> readValue(const SavedKey* known, const KeyValue& entry, SavedValues& values) {
    Result<> checked = known != nullptr && known->check ? known->check(entry.value) : Result<>();
    if (checked) {
        values[entry.key] = {entry.value};
    }
    return checked;
}

} // namespace

SavedReading readSavedText(const SavedFormat& format, std::string_view text) {
    if (text.empty()) {
        return {};
    }
    Result<KeyValueFile> file = KeyValueFile::parse(format.name, text);
    if (file && file->entries().size() > mostSavedEntries) {
        file = Error{concat(format.name, ": the file is over the limit of ", mostSavedEntries, " entries")};
    }
    if (!file) {
        SavedReading reading = readSavedEntries(format, format.name, salvageLines(text));
        if (!reading.newer) {
            reading.faults = {file.error()};
        }
        // They may be the very thing that has swollen it.
        std::erase_if(reading.values, [&](const auto& entry) {
            return !format.keys.empty() && format.find(entry.first) == nullptr;
        });
        reading.remarks.clear();
        return reading;
    }
    SavedReading reading =
        readSavedEntries(format, format.name, {file->entries().begin(), file->entries().end()});
    for (std::string& slip : slipsIn(format, *file)) {
        reading.faults.push_back({std::move(slip)});
    }
    return reading;
}

SavedReading readSavedEntries(const SavedFormat& format, std::string_view fileName,
                              std::vector<KeyValue> entries) {
    SavedReading reading;
    for (KeyValue& entry : entries) {
        entry.key = toLowerCase(entry.key);
    }
    const int version = readVersion(format, fileName, entries, reading);
    if (reading.newer) {
        return reading;
    }
    // The values first, for the stamps to find.
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const KeyValue& entry) { return !isStamp(format, entry.key); });
    for (KeyValue& entry : entries) {
        if (version < format.version && format.migrate) {
            format.migrate(version, entry.key, entry.value);
        }
        if (entry.key == writerKey) {
            reading.writer = entry.value;
        }
        if (entry.key.empty() || entry.key == versionKey || entry.key == writerKey) {
            continue;
        }
        const bool stamp = isStamp(format, entry.key);
        const SavedKey* known = format.find(entry.key);
        if (const Result<> read =
                stamp ? readStamp(entry, reading.values) : readValue(known, entry, reading.values);
            !read) {
            reading.faults.push_back(errorOn(fileName, entry.line, read.error().message));
        } else if (!stamp && known == nullptr && !format.keys.empty()) {
            reading.remarks.push_back(errorOn(fileName, entry.line, concat("unknown key '", entry.key, "'")));
        }
    }
    return reading;
}

std::vector<KeyValue> savedEntries(const SavedFormat& format, const SavedValues& values) {
    std::vector<KeyValue> entries = {{std::string(versionKey), concat(format.version)}};
    for (const auto& [key, value] : values) {
        entries.push_back({key, value.text});
        if (value.changed > 0) {
            entries.push_back({concat(stampPrefix, key), concat(value.changed)});
        }
    }
    return entries;
}

Result<std::string> writeSavedText(const SavedFormat& format, const SavedValues& values,
                                   const std::string& writer) {
    std::vector<KeyValue> entries = savedEntries(format, values);
    if (!writer.empty()) {
        entries.push_back({std::string(writerKey), writer});
    }
    Result<std::string> text = writeKeyValues(entries);
    if (text && (text->size() > KeyValueFile::maxBytes || entries.size() > mostSavedEntries)) {
        return Error{
            concat(format.name, " would be over the limit of 1 MB or ", mostSavedEntries, " entries")};
    }
    return text;
}

} // namespace kiln
