#pragma once

#include <algorithm>
#include <array>
#include <utility>

namespace kiln {

/// The first and last of each run of characters that the engine's fonts show between them.
/// tools/subset_font.sh cuts the fallback font to these.
inline constexpr auto shownCharacters = std::to_array<std::pair<char32_t, char32_t>>({
    // Latin, as far as the languages of Europe, Turkish, Azeri and Vietnamese.
    {0x0020, 0x007E},
    {0x00A0, 0x017F},
    {0x018F, 0x018F},
    {0x01A0, 0x01A1},
    {0x01AF, 0x01B0},
    {0x0218, 0x021B},
    {0x0259, 0x0259},
    {0x02BB, 0x02BC},
    {0x1E80, 0x1E85},
    {0x1E9E, 0x1E9E},
    {0x1EA0, 0x1EF9},
    // Modern Greek.
    {0x0386, 0x038A},
    {0x038C, 0x038C},
    {0x038E, 0x03A1},
    {0x03A3, 0x03CE},
    // Cyrillic, for the Slavic languages, Kazakh, Kyrgyz and Mongolian.
    {0x0400, 0x045F},
    {0x0490, 0x0493},
    {0x049A, 0x049B},
    {0x04A2, 0x04A3},
    {0x04AE, 0x04B1},
    {0x04BA, 0x04BB},
    {0x04D8, 0x04D9},
    {0x04E8, 0x04E9},
    // Dashes, quotes and signs.
    {0x2013, 0x2014},
    {0x2018, 0x201A},
    {0x201C, 0x201E},
    {0x2022, 0x2022},
    {0x2026, 0x2026},
    {0x20AC, 0x20AC},
    {0x2116, 0x2116},
    {0x2122, 0x2122},
});

inline bool canBeShown(char32_t code) {
    return std::ranges::any_of(shownCharacters,
                               [code](auto run) { return code >= run.first && code <= run.second; });
}

} // namespace kiln
