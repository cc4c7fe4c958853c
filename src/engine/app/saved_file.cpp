#include "engine/app/saved_file.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view versionKey = "version";

} // namespace

Result<std::string> keepAside(Storage& storage, std::string_view name) {
    constexpr int mostCopies = 100;
    const Result<std::optional<std::string>> text = storage.load(name);
    if (!text || !*text) {
        return text ? Result<std::string>(std::string()) : text.error();
    }
    for (int number = 1; number <= mostCopies; ++number) {
        const std::string copy = concat(name, ".kept-", number);
        if (const auto there = storage.load(copy); there && there->value_or(**text) == **text) {
            const Result<> saved = storage.save(copy, **text);
            return saved ? Result<std::string>(copy) : saved.error();
        }
    }
    return Error{concat(name, ": ", mostCopies, " copies have been kept aside already")};
}

SavedFile::SavedFile(Storage& storage, const Log& log, std::string name, int version,
                     std::span<const std::string_view> keys)
    : storage_(storage), log_(log), name_(std::move(name)) {
    load(version, keys);
    set(versionKey, std::to_string(version));
    changed_ = false;
}

void SavedFile::load(int version, std::span<const std::string_view> keys) {
    const Result<std::optional<std::string>> text = storage_.load(name_);
    if (!text) {
        return giveUp(text.error());
    }
    if (!*text) {
        return;
    }
    Result<KeyValueFile> file = KeyValueFile::parse(name_, **text);
    const KeyValue* stated = file ? file->find(versionKey) : nullptr;
    if (stated == nullptr) {
        return setAside(file ? file->errorAt(1, "there is no \"version\" line") : file.error(), false);
    }
    if (!parseInteger(stated->value, 1, version)) {
        return setAside(file->errorAt(stated->line, concat("version '", stated->value,
                                                           "' is not one that this release can read")),
                        static_cast<bool>(parseInteger(stated->value, version, INT64_MAX)));
    }
    for (const std::string& message : file->audit(keys, std::array{versionKey})) {
        log_.warning("storage", message);
    }
    loaded_ = std::move(*file);
    entries_.assign(loaded_.entries().begin(), loaded_.entries().end());
}

void SavedFile::setAside(const Error& cause, bool newer) {
    const Result<std::string> copy = keepAside(storage_, name_);
    if (newer || !copy) {
        return giveUp(cause);
    }
    log_.warning("storage", cause.message, ". It has been kept as ", *copy, ", and a new one begun");
}

bool SavedFile::has(std::string_view key) const {
    return std::ranges::any_of(entries_,
                               [key](const KeyValue& entry) { return equalIgnoringCase(entry.key, key); });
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

void SavedFile::rewrite() {
    changed_ = true;
    save();
}

void SavedFile::giveUp(const Error& error) {
    log_.warning("storage", "Your progress and choices will not be kept: ", error.message);
    writable_ = false;
}

} // namespace kiln
