#include "engine/app/saved_file.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view versionKey = "version";

} // namespace

SavedFile::SavedFile(Storage& storage, const Log& log, std::string name, int version,
                     std::span<const std::string_view> keys)
    : storage_(storage), log_(log), name_(std::move(name)) {
    if (const Result<> loaded = load(version, keys); !loaded) {
        giveUp(loaded.error());
    }
    set(versionKey, std::to_string(version));
    changed_ = false;
}

Result<> SavedFile::load(int version, std::span<const std::string_view> keys) {
    const Result<std::optional<std::string>> text = storage_.load(name_);
    if (!text) {
        return text.error();
    }
    if (!*text) {
        return {};
    }
    Result<KeyValueFile> file = KeyValueFile::parse(name_, **text);
    if (!file) {
        return file.error();
    }
    const KeyValue* stated = file->find(versionKey);
    if (stated == nullptr) {
        return file->errorAt(1, "there is no \"version\" line");
    }
    if (!parseInteger(stated->value, 1, version)) {
        return file->errorAt(stated->line,
                             concat("version '", stated->value, "' is not one that this release can read"));
    }
    for (const std::string& message : file->audit(keys, std::array{versionKey})) {
        log_.warning("storage", message);
    }
    loaded_ = std::move(*file);
    entries_.assign(loaded_.entries().begin(), loaded_.entries().end());
    return {};
}

int SavedFile::integer(std::string_view key, int lowest, int highest, int fallback) const {
    return parsed(
        key, [=](std::string_view text) { return parseInteger(text, lowest, highest); }, fallback);
}

int SavedFile::choice(std::string_view key, std::span<const std::string_view> choices, int fallback) const {
    return parsed(
        key, [=](std::string_view text) { return parseChoice(text, choices); }, fallback);
}

void SavedFile::set(std::string_view key, std::string_view value) {
    const auto last = std::find_if(entries_.rbegin(), entries_.rend(), [key](const KeyValue& entry) {
        return equalIgnoringCase(entry.key, key);
    });
    KeyValue& entry =
        last != entries_.rend() ? *last : entries_.emplace_back(KeyValue{.key = std::string(key)});
    changed_ = changed_ || entry.value != value;
    entry.value = value;
}

void SavedFile::save() {
    if (!writable_ || !std::exchange(changed_, false)) {
        return;
    }
    const Result<std::string> text = writeKeyValues(entries_);
    if (const Result<> saved = text ? storage_.save(name_, *text) : text.error(); !saved) {
        giveUp(saved.error());
    }
}

void SavedFile::giveUp(const Error& error) {
    log_.warning("storage", "Your choices will not be kept: ", error.message);
    writable_ = false;
}

} // namespace kiln
