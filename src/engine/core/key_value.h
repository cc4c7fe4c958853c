#pragma once

#include "engine/core/result.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

struct KeyValue {
    std::string key;
    std::string value;
    /// Counts from 1.
    int line = 0;
};

/// UTF-8 text with one `"Key" = "Value"` a line; see docs/formats.md. Keys match in any letter case.
class KeyValueFile {
public:
    static constexpr std::size_t maxBytes = 1'000'000;

    /// `name` is for messages, which read "name:line: cause".
    static Result<KeyValueFile> parse(std::string name, std::string_view text);

    std::span<const KeyValue> entries() const { return entries_; }
    /// The last entry with this key, if any.
    const KeyValue* find(std::string_view key) const;

    Error errorAt(int line, std::string_view cause) const;

    /// A line that was probably meant to set something and does not.
    struct Slip {
        enum class Kind {
            UnknownKey,
            /// A later entry has the same key.
            Overridden,
            /// It has a key and an equals sign but not the form of an entry, or opens a block comment.
            Mistyped,
            /// It begins with a key, as prose may too.
            Doubtful,
        };

        Kind kind{};
        /// The entry's value, or the whole of any other line. It lasts as long as the file.
        std::string_view text;
        std::string message;
    };

    /// `listKeys` are known too, and may appear any number of times.
    std::vector<Slip> findSlips(std::span<const std::string_view> keys,
                                std::span<const std::string_view> listKeys = {}) const;
    /// Their messages alone.
    std::vector<std::string> audit(std::span<const std::string_view> keys,
                                   std::span<const std::string_view> listKeys = {}) const;

private:
    /// A line that is neither an entry nor marked as a comment.
    struct Prose {
        std::string text;
        int line = 0;
    };

    Result<> addLine(std::string_view text, int line);

    std::string name_;
    std::vector<KeyValue> entries_;
    std::vector<Prose> prose_;
};

/// Refuses an entry that would not read back as it was given.
Result<std::string> writeKeyValues(std::span<const KeyValue> entries);

} // namespace kiln
