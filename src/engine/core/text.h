#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace kiln {

/// The shortest of the usual spellings, to seven digits: 2, 0.15, 1e+20.
std::string formatNumber(double number);

/// Joins strings and numbers. It stands in for std::format, which alone would add 300 KB to a web game.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::is_floating_point_v<Part>) {
            text += formatNumber(part);
        } else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

/// Without the blanks at either end. No-break spaces, the other spaces of Unicode, and characters that take
/// no room, such as a byte-order mark, are blanks too: text that was copied from a page is full of them.
std::string_view trim(std::string_view text);

/// Removes from `text`, and returns, its first run of characters that are not blanks.
std::string_view takeWord(std::string_view& text);

/// Removes from `text` all up to and including the first `mark`, or all of it, and returns what came before.
std::string_view takeUntil(std::string_view& text, std::string_view mark);

/// Removes the first line from `text` and returns it without its ending, which is LF, CR LF or CR.
std::string_view takeLine(std::string_view& text);

/// Only ASCII letters are folded.
bool equalIgnoringCase(std::string_view left, std::string_view right);
std::string toLowerCase(std::string_view text);

Result<float> parseNumber(std::string_view text, float lowest, float highest);
Result<std::int64_t> parseInteger(std::string_view text, std::int64_t lowest, std::int64_t highest);

/// The index of the choice that `text` names, in any letter case.
Result<int> parseChoice(std::string_view text, std::span<const std::string_view> choices);

/// What takeCodePoint returns for bytes that are not UTF-8.
inline constexpr char32_t invalidCodePoint = 0xFFFFFFFF;

/// Removes the first character from `text`, which must not be empty.
char32_t takeCodePoint(std::string_view& text);

/// Fails, with advice, for text in any other encoding.
Result<> checkUtf8(std::string_view text);

} // namespace kiln
