#include "engine/core/key_value.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace kiln {
namespace {

constexpr std::string_view divider = R"(" = ")";
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::array<std::string_view, 7> otherQuotes = {"“", "”", "„", "«", "‘", "’", "'"};

// UTF-16 without a byte-order mark is valid UTF-8 but for its zero bytes.
bool isUtf8Text(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = takeCodePoint(text);
        if (code == invalidCodePoint || code == 0) {
            return false;
        }
    }
    return true;
}

bool holds(std::span<const std::string_view> keys, std::string_view key) {
    return std::ranges::any_of(keys, [key](std::string_view known) { return equalIgnoringCase(known, key); });
}

bool startsWithKey(std::string_view text, std::span<const std::string_view> keys) {
    return std::ranges::any_of(keys, [text](std::string_view key) {
        const std::string_view rest = text.substr(std::min(key.size(), text.size()));
        const bool wordEnds = rest.empty() || std::isalnum(static_cast<unsigned char>(rest.front())) == 0;
        return wordEnds && equalIgnoringCase(text.substr(0, key.size()), key);
    });
}

// Why a comment looks like a slip of the hand, or nothing if it does not.
std::string_view slipIn(std::string_view comment, bool startsWithKnownKey) {
    if (comment.find('=') != std::string_view::npos) {
        if (comment.starts_with('"')) {
            return "it is indented";
        }
        if (std::ranges::any_of(otherQuotes, [comment](auto quote) { return comment.starts_with(quote); })) {
            return "its quotes are not straight double quotes";
        }
    }
    return startsWithKnownKey ? "it does not begin with a double quote" : "";
}

} // namespace

Result<KeyValueFile> KeyValueFile::parse(std::string name, std::string_view text) {
    if (text.size() > maxBytes) {
        return Error{concat(name, ": the file is over the limit of 1 MB")};
    }
    if (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    KeyValueFile file;
    file.name_ = std::move(name);
    for (int line = 1; !text.empty(); ++line) {
        if (const Result<> added = file.addLine(takeLine(text), line); !added) {
            return added.error();
        }
    }
    return file;
}

Result<> KeyValueFile::addLine(std::string_view text, int line) {
    if (!isUtf8Text(text)) {
        return errorAt(line, "this is not UTF-8 text; save the file with the UTF-8 encoding");
    }
    const std::string_view content = trim(text);
    if (!text.starts_with('"')) {
        if (!content.empty()) {
            comments_.push_back({std::string(content), line});
        }
        return {};
    }
    const std::size_t keyEnd = content.find(divider, 1);
    if (keyEnd == std::string_view::npos) {
        return errorAt(line,
                       R"(expected "Key" = "Value", with straight quotes and one space each side of =)");
    }
    const std::string_view rest = content.substr(keyEnd + divider.size());
    if (!rest.ends_with('"')) {
        return errorAt(line, "the line does not end with a straight double quote");
    }
    entries_.push_back({.key = std::string(content.substr(1, keyEnd - 1)),
                        .value = std::string(rest.substr(0, rest.size() - 1)),
                        .line = line});
    return {};
}

const KeyValue* KeyValueFile::find(std::string_view key) const {
    const auto found = std::find_if(entries_.rbegin(), entries_.rend(), [key](const KeyValue& entry) {
        return equalIgnoringCase(entry.key, key);
    });
    return found == entries_.rend() ? nullptr : &*found;
}

Error KeyValueFile::errorAt(int line, std::string_view cause) const {
    return {concat(name_, ":", line, ": ", cause)};
}

std::vector<std::string> KeyValueFile::audit(std::span<const std::string_view> keys,
                                             std::span<const std::string_view> listKeys) const {
    std::vector<std::string> messages;
    const auto report = [&](int line, std::string_view cause) {
        messages.push_back(errorAt(line, cause).message);
    };
    for (const KeyValue& entry : entries_) {
        if (holds(listKeys, entry.key)) {
            continue;
        }
        if (!holds(keys, entry.key)) {
            report(entry.line, concat("unknown key '", entry.key, "'"));
        } else if (const KeyValue* last = find(entry.key); last != &entry) {
            report(entry.line, concat("'", entry.key, "' is set again on line ", last->line));
        }
    }
    for (const Comment& comment : comments_) {
        const bool known = startsWithKey(comment.text, keys) || startsWithKey(comment.text, listKeys);
        if (const std::string_view slip = slipIn(comment.text, known); !slip.empty()) {
            report(comment.line,
                   concat("this line sets nothing, because ", slip, R"(; write "Key" = "Value")"));
        }
    }
    return messages;
}

Result<std::string> writeKeyValues(std::span<const KeyValue> entries) {
    std::string text;
    for (const KeyValue& entry : entries) {
        const std::string line = concat('"', entry.key, divider, entry.value, '"');
        if (line.find_first_of("\r\n") != std::string::npos || !isUtf8Text(line)) {
            return Error{concat("'", entry.key, "' is not one line of UTF-8 text")};
        }
        if (line.find(divider, 1) != entry.key.size() + 1) {
            return Error{concat("the key '", entry.key, "' holds the divider ", divider)};
        }
        text += line + '\n';
    }
    return text;
}

} // namespace kiln
