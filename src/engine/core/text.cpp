#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdio>
#include <cstdlib>

namespace kiln {

std::string formatNumber(double number) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.7g", number);
    return digits.data();
}

static bool isBlank(char32_t code) {
    constexpr std::u32string_view others = U" \u00A0\u00AD\u205F\u2060\u3000\uFEFF";
    return (code >= '\t' && code <= '\r') || (code >= 0x2000 && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202F) || others.find(code) != std::u32string_view::npos;
}

/// Removes from `text`, and returns, the blanks that it begins with, or the characters that are none.
static std::string_view takeRun(std::string_view& text, bool blanks) {
    const std::string_view whole = text;
    for (std::string_view rest = text; !rest.empty() && isBlank(takeCodePoint(rest)) == blanks;) {
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

std::string_view trim(std::string_view text) {
    takeRun(text, true);
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && (text[last] & 0xC0) == 0x80) {
            --last;
        }
        if (std::string_view end = text.substr(last); !isBlank(takeCodePoint(end)) || !end.empty()) {
            break;
        }
        text = text.substr(0, last);
    }
    return text;
}

std::string_view takeWord(std::string_view& text) {
    takeRun(text, true);
    const std::string_view word = takeRun(text, false);
    takeRun(text, true);
    return word;
}

std::string_view takeUntil(std::string_view& text, std::string_view mark) {
    const std::string_view before = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(before.size() + mark.size(), text.size()));
    return before;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

static char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool equalIgnoringCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, lowerLetter, lowerLetter);
}

std::string toLowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(text, lower.begin(), lowerLetter);
    return lower;
}

// A word processor turns the hyphen before a number into one of these.
static std::string withPlainMinus(std::string_view number) {
    for (const std::string_view minus : {"−", "–"}) {
        if (number.starts_with(minus)) {
            return concat('-', number.substr(minus.size()));
        }
    }
    return std::string(number);
}

Result<float> parseNumber(std::string_view text, float lowest, float highest) {
    const std::string digits = withPlainMinus(trim(text));
    char* end = nullptr;
    const float number = std::strtof(digits.c_str(), &end);
    if (*end == ',') {
        return Error{concat("'", digits, "' has a comma; write decimals with a point, as in 2.5")};
    }
    if (digits.empty() || *end != '\0' || digits.find_first_not_of("+-.0123456789eE") != std::string::npos) {
        return Error{concat("'", digits, "' is not a number")};
    }
    if (number < lowest || number > highest) {
        return Error{concat("'", digits, "' is not between ", lowest, " and ", highest)};
    }
    return number;
}

Result<std::int64_t> parseInteger(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    const std::string_view digits = trim(text);
    std::int64_t number = 0;
    const auto [stop, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (failure != std::errc{} || stop != digits.data() + digits.size() || number < lowest ||
        number > highest) {
        return Error{concat("'", digits, "' is not a whole number from ", lowest, " to ", highest)};
    }
    return number;
}

Result<int> parseChoice(std::string_view text, std::span<const std::string_view> choices) {
    std::string list;
    for (int index = 0; index < std::ssize(choices); ++index) {
        if (equalIgnoringCase(trim(text), choices[index])) {
            return index;
        }
        list += concat(index == 0 ? "" : ", ", choices[index]);
    }
    return Error{concat("'", text, "' is not one of: ", list)};
}

char32_t takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return invalidCodePoint;
    }
    char32_t code = lead & (0x7FU >> length);
    for (int index = 1; index < length; ++index) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) {
            return invalidCodePoint;
        }
        code = code << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 5> smallestOfLength = {0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallestOfLength[length] || code > 0x10FFFF || surrogate ? invalidCodePoint : code;
}

// UTF-16 without a byte-order mark is valid UTF-8 but for its zero bytes.
Result<> checkUtf8(std::string_view text) {
    while (!text.empty()) {
        if (const char32_t code = takeCodePoint(text); code == invalidCodePoint || code == 0) {
            return Error{"this is not UTF-8 text; save the file with the UTF-8 encoding"};
        }
    }
    return {};
}

} // namespace kiln
