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

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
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

Result<float> parseNumber(std::string_view text, float lowest, float highest) {
    const std::string digits(trim(text));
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
    const char* end = digits.data() + digits.size();
    std::int64_t number = 0;
    const auto [stop, failure] = std::from_chars(digits.data(), end, number);
    if (failure != std::errc{} || stop != end || number < lowest || number > highest) {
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

} // namespace kiln
