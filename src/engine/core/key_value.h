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

    /// A message for each line that was probably meant to set something and does not: an unknown key, an
    /// entry that a later one overrides, or a comment that is a mistyped entry.
    /// `listKeys` are known too, and may appear any number of times.
    std::vector<std::string> audit(std::span<const std::string_view> keys,
                                   std::span<const std::string_view> listKeys = {}) const;

private:
    struct Comment {
        std::string text;
        int line = 0;
    };

    Result<> addLine(std::string_view text, int line);

    std::string name_;
    std::vector<KeyValue> entries_;
    std::vector<Comment> comments_;
};

/// Refuses an entry that would not read back as it was given.
Result<std::string> writeKeyValues(std::span<const KeyValue> entries);

} // namespace kiln
