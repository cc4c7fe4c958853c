#include "engine/core/key_value.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace kiln {
namespace {

constexpr std::string_view divider = R"(" = ")";
constexpr std::string_view entryForm = R"("Key" = "Value")";
constexpr auto quoteMarks = std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»", "'", "‘", "’"});
constexpr auto commentMarks = std::to_array<std::string_view>({"#", "//", ";", "--", "%"});
constexpr auto blockCommentMarks =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"/*", "*/"}, {"<!--", "-->"}});
// What a list or a quoted message leaves before a line that is copied from it.
constexpr auto bullets = std::to_array<std::string_view>({"•", "◦", "▪", "‣", "·", "- ", "* ", "> "});

/// The length of the mark that `text` begins with, or 0.
std::size_t markAt(std::string_view text, std::span<const std::string_view> marks) {
    const auto mark = std::ranges::find_if(marks, [text](auto each) { return text.starts_with(each); });
    return mark == marks.end() ? 0 : mark->size();
}

bool endsEntry(std::string_view rest) {
    rest = trim(rest);
    const bool anotherFollows = rest.starts_with(';') && markAt(trim(rest.substr(1)), quoteMarks) > 0;
    return rest.empty() || (markAt(rest, commentMarks) > 0 && !anotherFollows);
}

/// The line without the block comments that it begins with, as far as they end on it.
std::string_view afterBlockComments(std::string_view text) {
    for (const auto& [opening, closing] : blockCommentMarks) {
        while (text.starts_with(opening) && text.find(closing) != std::string_view::npos) {
            takeUntil(text, closing);
            text = trim(text);
        }
    }
    return text;
}

/// `rest` is all that follows the quote mark that opens a value.
std::optional<std::string_view> readValue(std::string_view rest) {
    // A value may hold quotes and a #. So a comment cuts no quotation in two, and leaves none open.
    const bool mayHaveComment = !rest.ends_with('"') || std::ranges::count(rest, '"') % 2 == 1;
    bool quoting = false;
    for (std::size_t end = 0; end < rest.size(); ++end) {
        if (rest[end] != '"') {
            continue;
        }
        if (end + 1 == rest.size() || (mayHaveComment && !quoting && endsEntry(rest.substr(end + 1)))) {
            return rest.substr(0, end);
        }
        quoting = !quoting;
    }
    for (std::size_t end = 0; end < rest.size(); ++end) {
        if (const std::size_t quote = markAt(rest.substr(end), quoteMarks);
            quote > 0 && endsEntry(rest.substr(end + quote))) {
            return rest.substr(0, end);
        }
    }
    return std::nullopt;
}

/// The key, and all that follows the quote mark that opens the value.
using Halves = std::pair<std::string_view, std::string_view>;

/// `rest` is all that follows the quote mark that opens a key.
std::optional<Halves> divide(std::string_view rest) {
    if (const std::size_t end = rest.find(divider); end != std::string_view::npos) {
        return Halves(rest.substr(0, end), rest.substr(end + divider.size()));
    }
    for (std::size_t end = 0; end < rest.size(); ++end) {
        const std::size_t quote = markAt(rest.substr(end), quoteMarks);
        if (const std::string_view sign = quote > 0 ? trim(rest.substr(end + quote)) : "";
            sign.starts_with('=')) {
            const std::string_view value = trim(sign.substr(1));
            if (const std::size_t opening = markAt(value, quoteMarks)) {
                return Halves(rest.substr(0, end), value.substr(opening));
            }
        }
    }
    return std::nullopt;
}

Result<KeyValue> readEntry(std::string_view text, int line) {
    const std::size_t quote = markAt(text, quoteMarks);
    const std::optional<Halves> halves = quote > 0 ? divide(text.substr(quote)) : std::nullopt;
    if (!halves) {
        return Error{concat("expected ", entryForm, ", with quotes around both and = between them")};
    }
    const std::optional<std::string_view> value = readValue(halves->second);
    if (!value) {
        return Error{"the line does not end with a quote, or with a quote and then a # comment"};
    }
    return KeyValue{std::string(halves->first), std::string(*value), line};
}

bool holds(std::span<const std::string_view> keys, std::string_view key) {
    return std::ranges::any_of(keys, [key](std::string_view known) { return equalIgnoringCase(known, key); });
}

bool isLetter(char letter) {
    return std::isalpha(static_cast<unsigned char>(letter)) != 0;
}

/// What follows the key that is the line's first word, whatever bullet, number or quote stands before it.
std::optional<std::string_view> afterKey(std::string_view text, std::span<const std::string_view> keys) {
    text.remove_prefix(std::ranges::find_if(text, isLetter) - text.begin());
    for (const std::string_view key : keys) {
        const std::string_view rest = text.substr(std::min(key.size(), text.size()));
        if (equalIgnoringCase(text.substr(0, key.size()), key) && (rest.empty() || !isLetter(rest.front()))) {
            return trim(rest);
        }
    }
    return std::nullopt;
}

/// Whether an equals sign follows a quote mark, or the first word.
bool looksLikeEntry(std::string_view text) {
    for (bool first = true; text.find('=') != std::string_view::npos; first = false) {
        std::string_view before = trim(takeUntil(text, "="));
        if (std::ranges::any_of(quoteMarks, [before](auto quote) { return before.ends_with(quote); }) ||
            (first && std::ranges::any_of(takeWord(before), isLetter) && before.empty())) {
            return true;
        }
    }
    return false;
}

/// The lines after it would be read, though their writer took them to be switched off.
bool opensBlockComment(std::string_view text) {
    return std::ranges::any_of(blockCommentMarks,
                               [text](auto marks) { return text.starts_with(marks.first); });
}

} // namespace

Result<KeyValueFile> KeyValueFile::parse(std::string name, std::string_view text) {
    if (text.size() > maxBytes) {
        return Error{concat(name, ": the file is over the limit of 1 MB")};
    }
    KeyValueFile file;
    file.name_ = std::move(name);
    if (text.starts_with("{\\rtf") || text.starts_with("PK\3\4")) {
        return file.errorAt(1, "this is a word processor's document or an archive; save it as plain text");
    }
    for (int line = 1; !text.empty(); ++line) {
        if (const Result<> added = file.addLine(takeLine(text), line); !added) {
            return file.errorAt(line, added.error().message);
        }
    }
    return file;
}

Result<> KeyValueFile::addLine(std::string_view text, int line) {
    if (Result<> encoded = checkUtf8(text); !encoded) {
        return encoded;
    }
    const std::string_view content = afterBlockComments(trim(text));
    if (content.empty() || markAt(content, commentMarks) > 0) {
        return {};
    }
    if (Result<KeyValue> entry = readEntry(trim(content.substr(markAt(content, bullets))), line)) {
        entries_.push_back(std::move(*entry));
    } else if (text.starts_with('"') || text.starts_with("\uFEFF\"")) {
        return entry.error();
    } else {
        prose_.push_back({std::string(content), line});
    }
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

std::vector<KeyValueFile::Slip> KeyValueFile::findSlips(std::span<const std::string_view> keys,
                                                        std::span<const std::string_view> listKeys) const {
    std::vector<Slip> slips;
    for (const KeyValue& entry : entries_) {
        const auto report = [&](Slip::Kind kind, std::string_view cause) {
            slips.push_back({kind, entry.value, errorAt(entry.line, cause).message});
        };
        if (holds(listKeys, entry.key)) {
            continue;
        }
        if (!holds(keys, entry.key)) {
            report(Slip::Kind::UnknownKey, concat("unknown key '", entry.key, "'"));
        } else if (const KeyValue* last = find(entry.key); last != &entry) {
            report(Slip::Kind::Overridden, concat("'", entry.key, "' is set again on line ", last->line));
        }
    }
    for (const auto& [text, line] : prose_) {
        std::optional<std::string_view> rest = afterKey(text, keys);
        rest = rest ? rest : afterKey(text, listKeys);
        const bool mistyped = looksLikeEntry(text) || (rest && rest->starts_with('='));
        if (opensBlockComment(text)) {
            const std::string_view cause = "a comment is one line long; begin each of its lines with #";
            slips.push_back({Slip::Kind::Mistyped, text, errorAt(line, cause).message});
        } else if (mistyped || rest) {
            const std::string cause = concat("this line sets nothing; write ", entryForm,
                                             " with nothing before it, or begin a comment with #");
            slips.push_back(
                {mistyped ? Slip::Kind::Mistyped : Slip::Kind::Doubtful, text, errorAt(line, cause).message});
        }
    }
    return slips;
}

std::vector<std::string> KeyValueFile::audit(std::span<const std::string_view> keys,
                                             std::span<const std::string_view> listKeys) const {
    std::vector<std::string> messages;
    for (Slip& slip : findSlips(keys, listKeys)) {
        messages.push_back(std::move(slip.message));
    }
    return messages;
}

Result<std::string> writeKeyValues(std::span<const KeyValue> entries) {
    std::string text;
    for (const KeyValue& entry : entries) {
        const std::string line = concat('"', entry.key, divider, entry.value, '"');
        if (line.find_first_of("\r\n") != std::string::npos || !checkUtf8(line)) {
            return Error{concat("'", entry.key, "' is not one line of UTF-8 text")};
        }
        const Result<KeyValue> read = readEntry(line, 1);
        if (!read || read->key != entry.key) {
            return Error{concat("the key '", entry.key, "' holds the divider ", divider)};
        }
        if (read->value != entry.value) {
            return Error{concat("the end of the value of '", entry.key, "' would be read as a comment")};
        }
        text += line + '\n';
    }
    return text;
}

} // namespace kiln
