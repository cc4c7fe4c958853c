#pragma once

#include "engine/core/log.h"
#include "engine/platform/files.h"
#include "engine/save/saved_text.h"

namespace kiln {

/// One versioned key-value file in the player's storage, which other tabs or windows may be writing too.
/// Every write re-reads it under the storage's lock and merges, so that no copy undoes another's work.
///
/// What cannot be understood is reported and kept aside, and the rest of the file goes on. A newer release's
/// file stays as it is, and the game plays on from memory.
class SavedFile {
public:
    SavedFile(Storage& storage, const Log& log, SavedFormat format);
    /// For keys that declare nothing but their names.
    SavedFile(Storage& storage, const Log& log, std::string name, int version,
              const std::vector<std::string>& keys);

    const SavedValues& values() const { return values_; }
    bool has(std::string_view key) const { return values_.contains(toLowerCase(key)); }
    int integer(std::string_view key, int lowest, int highest, int fallback) const;
    int choice(std::string_view key, std::span<const std::string_view> choices, int fallback) const;
    /// A counter's total.
    std::int64_t count(std::string_view key) const;
    /// Empty if there are none.
    std::string bytes(std::string_view key) const;

    /// For any other kind of value; `parse` takes the text and returns a Result.
    template <class Value, class Parse>
    Value parsed(std::string_view key, Parse parse, Value fallback) const {
        const auto found = values_.find(toLowerCase(key));
        if (found == values_.end()) {
            return fallback;
        }
        const auto value = parse(found->second.text);
        if (!value) {
            reportUnusable(key, value.error());
            return fallback;
        }
        return static_cast<Value>(*value);
    }

    /// A record changes only if this betters it.
    void set(std::string_view key, std::string_view value) { set({{std::string(key), std::string(value)}}); }
    /// As one copy, for values that go with one another. Bytes are given through encodeBase64.
    void set(std::initializer_list<std::pair<std::string, std::string>> entries);
    /// To a counter.
    void add(std::string_view key, std::int64_t amount);

    /// Merges with the storage and writes, if anything has changed here.
    void save();
    /// The same even if nothing has, which brings in what other copies have saved.
    void sync();
    /// Writes even if the file would be the same, which shows at once whether anything can be kept.
    void rewrite();
    /// Merges in the values of an exported save.
    Result<> import(const SavedValues& incoming);

private:
    enum class Write { IfDifferent, Always };

    Result<> exchange(Write write, const SavedValues& imported = {});
    Result<> mergeAndWrite(Write write, const SavedValues& imported);
    Result<SavedReading> read();
    void mergeStored(const SavedReading& stored);
    void reportUnusable(std::string_view key, const Error& cause) const;

    Storage& storage_;
    const Log& log_;
    SavedFormat format_;
    SavedValues values_;
    /// The keys that have been set since the last merge, with what they held before.
    std::map<std::string, std::string> pending_;
    /// Likewise what has been added to counters.
    std::map<std::string, std::int64_t, std::less<>> increases_;
    std::string writer_;
    bool unsaved_ = false;
    bool opened_ = false;
    bool failing_ = false;
};

} // namespace kiln
