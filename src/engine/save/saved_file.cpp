#include "engine/save/saved_file.h"

#include "engine/core/base64.h"
#include "engine/save/counter.h"
#include "engine/save/merge.h"

#include <algorithm>
#include <chrono>
#include <random>

namespace kiln {
namespace {

/// Copies a stored file to NAME.kept-1, or the next such name that is free, and returns that name.
Result<std::string> keepAside(Storage& storage, const std::string& name) {
    constexpr int mostCopies = 1000;
    const Result<std::optional<std::string>> text = storage.load(name);
    if (!text || !*text) {
        return text ? Result<std::string>(name) : text.error();
    }
    // Only the beginning of such a one has been read.
    const bool oversized = (*text)->size() > Storage::maxBytes;
    for (int number = 1; number <= mostCopies; ++number) {
        const std::string copy = concat(name, ".kept-", number);
        if (const auto there = storage.load(copy); there && (!*there || (!oversized && **there == **text))) {
            const Result<> kept = oversized ? storage.move(name, copy) : storage.save(copy, **text);
            return kept ? Result<std::string>(copy) : kept.error();
        }
    }
    return Error{concat(name, ": ", mostCopies, " copies have been kept aside already")};
}

SavedFormat formatOfNames(std::string name, int version, const std::vector<std::string>& keys) {
    SavedFormat format{std::move(name), version};
    for (const std::string& key : keys) {
        format.keys.push_back({toLowerCase(key)});
    }
    return format;
}

/// For Merge::Onward: whether another copy has gone further the way that this one went.
bool isOvertaken(std::string_view before, std::string_view mine, std::string_view stored) {
    const auto number = [](std::string_view text) { return parseInteger(text, INT64_MIN, INT64_MAX); };
    if (!number(mine) || !number(stored)) {
        return false;
    }
    const bool lowered = number(before) && *number(mine) < *number(before);
    return lowered ? *number(stored) < *number(mine) : *number(stored) > *number(mine);
}

std::int64_t millisecondsNow() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

} // namespace

SavedFile::SavedFile(Storage& storage, const Log& log, SavedFormat format)
    : storage_(storage), log_(log), format_(std::move(format)) {
    sync();
}

SavedFile::SavedFile(Storage& storage, const Log& log, std::string name, int version,
                     const std::vector<std::string>& keys)
    : SavedFile(storage, log, formatOfNames(std::move(name), version, keys)) {}

int SavedFile::integer(std::string_view key, int lowest, int highest, int fallback) const {
    return parsed(
        key, [=](std::string_view text) { return parseInteger(text, lowest, highest); }, fallback);
}

int SavedFile::choice(std::string_view key, std::span<const std::string_view> choices, int fallback) const {
    return parsed(
        key, [=](std::string_view text) { return parseChoice(text, choices); }, fallback);
}

std::int64_t SavedFile::count(std::string_view key) const {
    const auto increase = increases_.find(toLowerCase(key));
    return parsed(key, Counter::parse, Counter()).total() +
           (increase != increases_.end() ? increase->second : 0);
}

std::string SavedFile::bytes(std::string_view key) const {
    return parsed(key, decodeBase64, std::string());
}

// Only a key that declares no check can come to this. The game may now set it anew.
void SavedFile::reportUnusable(std::string_view key, const Error& cause) const {
    Result<std::string> copy;
    storage_.withLock([&] { copy = keepAside(storage_, format_.name); });
    log_.warning("damage", format_.name, ": ", key, ": ", cause.message, ". ",
                 copy ? "It has been kept as " + *copy : copy.error().message);
}

void SavedFile::set(std::initializer_list<std::pair<std::string, std::string>> entries) {
    SavedValues offered;
    for (const auto& [name, text] : entries) {
        const std::string key = toLowerCase(name);
        const SavedKey* known = format_.find(key);
        KILN_ASSERT(known == nullptr || !known->check || known->check(text));
        const auto held = values_.find(key);
        const SavedValue before = held != values_.end() ? held->second : SavedValue();
        const Merge merge = format_.mergeOf(key);
        if (merge == Merge::Onward && before.text != text) {
            values_[key] = {text};
            pending_.emplace(key, before.text);
            unsaved_ = true;
        }
        offered[key] = {text, merge == Merge::Latest ? std::max(millisecondsNow(), before.changed + 1) : 0};
    }
    SavedValues merged = mergeValues(format_, values_, offered);
    for (const auto& [key, value] : offered) {
        if (const auto kept = merged.find(key);
            value.changed > 0 && kept != merged.end() && kept->second == value) {
            pending_.emplace(key, "");
        }
    }
    unsaved_ = unsaved_ || merged != values_;
    values_ = std::move(merged);
}

void SavedFile::add(std::string_view key, std::int64_t amount) {
    KILN_ASSERT(format_.mergeOf(toLowerCase(key)) == Merge::Counter);
    increases_[toLowerCase(key)] += amount;
    unsaved_ = true;
}

void SavedFile::save() {
    if (unsaved_) {
        sync();
    }
}

void SavedFile::sync() {
    static_cast<void>(exchange(Write::IfDifferent));
}

void SavedFile::rewrite() {
    static_cast<void>(exchange(Write::Always));
}

Result<> SavedFile::import(const SavedValues& incoming) {
    return exchange(Write::IfDifferent, incoming);
}

Result<> SavedFile::exchange(Write write, const SavedValues& imported) {
    Result<> done;
    storage_.withLock([&] { done = mergeAndWrite(write, imported); });
    if (!std::exchange(failing_, !done) && !done) {
        log_.warning("storage", "Your progress and choices will not be kept: ", done.error().message);
    }
    unsaved_ = unsaved_ && !done;
    opened_ = true;
    return done;
}

Result<> SavedFile::mergeAndWrite(Write write, const SavedValues& imported) {
    const Result<SavedReading> stored = read();
    if (!stored) {
        return stored.error();
    }
    mergeStored(*stored);
    SavedValues merged = mergeValues(format_, values_, imported);
    // Without rules, the import may be about to replace the better value.
    if (format_.keys.empty() && merged != values_ && !values_.empty()) {
        if (const Result<std::string> copy = keepAside(storage_, format_.name); !copy) {
            return copy.error();
        }
    }
    values_ = std::move(merged);
    if (write == Write::IfDifferent && values_ == stored->values && stored->faults.empty()) {
        return {};
    }
    const Result<std::string> text = writeSavedText(format_, values_, writer_);
    return text ? storage_.save(format_.name, *text) : text.error();
}

// It succeeds only if the file may be written over.
Result<SavedReading> SavedFile::read() {
    const Result<std::optional<std::string>> text = storage_.load(format_.name);
    if (!text) {
        return text.error();
    }
    SavedReading stored = readSavedText(format_, text->value_or(""));
    for (const Error& remark : opened_ ? std::span<Error>() : stored.remarks) {
        log_.info("storage", remark.message);
    }
    if (stored.faults.empty()) {
        return stored;
    }
    if (stored.newer) {
        return stored.faults.front();
    }
    const Result<std::string> copy = keepAside(storage_, format_.name);
    if (!copy) {
        values_ = mergeValues(format_, stored.values, values_);
        return copy.error();
    }
    for (const Error& fault : stored.faults) {
        log_.warning("damage", fault.message, ". The file has been kept as ", *copy);
    }
    return stored;
}

void SavedFile::mergeStored(const SavedReading& stored) {
    SavedValues theirs = stored.values;
    for (const auto& [key, before] : std::exchange(pending_, {})) {
        const auto mine = values_.find(key);
        const auto other = theirs.find(key);
        if (mine == values_.end() || other == theirs.end()) {
            continue;
        }
        if (format_.mergeOf(key) == Merge::Latest) {
            // A change that is saved now is the last, even after one made by a clock that was ahead.
            mine->second.changed = std::max(mine->second.changed, other->second.changed + 1);
        } else if (!isOvertaken(before, mine->second.text, other->second.text)) {
            other->second = mine->second;
        }
    }
    std::erase_if(values_, [&](const auto& entry) {
        return format_.mergeOf(entry.first) == Merge::Onward && theirs.contains(entry.first);
    });
    values_ = mergeValues(format_, values_, theirs);

    writer_ = stored.writer.empty() ? writer_ : stored.writer;
    for (const auto& [key, amount] : std::exchange(increases_, {})) {
        if (!parseInteger(writer_, 0, UINT32_MAX)) {
            writer_ = concat(std::random_device()());
        }
        Counter counter = parsed(key, Counter::parse, Counter());
        counter.add(concat(trim(writer_), ".", storage_.lane()), amount);
        values_[key] = {counter.format()};
    }
}

} // namespace kiln
