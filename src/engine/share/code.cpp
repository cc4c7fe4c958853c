#include "engine/share/code.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace kiln {
namespace {

// Crockford's, which leaves out the letters that are taken for digits.
constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int symbolBits = 5;
constexpr int lengthBits = 12;
constexpr int checkBits = 12;
constexpr std::size_t headLetters = 3;
// A code of up to this many symbols is written in groups, to be read out.
constexpr std::size_t longestGrouped = 28;
constexpr std::size_t groupSymbols = 4;

using Bits = std::vector<bool>;

void appendBits(Bits& bits, unsigned value, int count) {
    while (count-- > 0) {
        bits.push_back((value >> count & 1) != 0);
    }
}

unsigned bitsAt(const Bits& bits, std::size_t first, int count) {
    unsigned value = 0;
    for (std::size_t index = first; index < first + count; ++index) {
        value = value << 1 | (index < bits.size() && bits[index] ? 1 : 0);
    }
    return value;
}

// CRC-12, which finds any one wrong symbol and any two neighbours that have changed places.
unsigned checkOf(const Code& code) {
    constexpr unsigned polynomial = 0x180F;
    unsigned check = (1 << checkBits) - 1;
    for (const char byte : concat(code.game, static_cast<char>(code.kind), code.version, code.payload)) {
        check ^= unsigned{static_cast<std::uint8_t>(byte)} << (checkBits - 8);
        for (int bit = 0; bit < 8; ++bit) {
            check <<= 1;
            check ^= (check >> checkBits) != 0 ? polynomial : 0;
        }
    }
    return check;
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
bool isAlphanumeric(char letter) {
    return isDigit(letter) || isCapital(letter);
}
char digitMeant(char letter) {
    return letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
}

/// In ASCII capitals, with a link's escapes undone, any dash as a hyphen and any blank as a space.
std::string simplify(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string plain;
    while (!text.empty()) {
        const std::string escape = toLowerCase(text.substr(0, 3));
        const std::string_view before = text;
        char32_t code = takeCodePoint(text);
        if (code == '%' && escape.size() == 3 &&
            escape.find_first_not_of(hexDigits, 1) == std::string::npos) {
            code = static_cast<char32_t>(hexDigits.find(escape[1]) * 16 + hexDigits.find(escape[2]));
            text.remove_prefix(2);
        }
        const bool dash = (code >= U'\u2010' && code <= U'\u2015') || code == U'\u2212' || code == U'\u00AD';
        const bool blank = trim(before.substr(0, before.size() - text.size())).empty();
        code = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
        plain += dash ? '-' : blank ? ' ' : code < 0x80 ? static_cast<char>(code) : '?';
    }
    return plain;
}

/// Of the text that follows a head.
FoundCode readBody(Code code, std::string_view text) {
    const std::size_t payloadStart = code.kind == CodeKind::Room ? 0 : lengthBits;
    Bits bits;
    const auto payloadBytes = [&] {
        return payloadStart == 0 ? Code::roomBytes : bitsAt(bits, 0, lengthBits);
    };
    const auto checkStart = [&] { return payloadStart + 8 * payloadBytes(); };
    // If one with hyphens is wrong, what follows a space is more likely the next word than the rest of it.
    const bool hyphenated = text.starts_with('-');
    bool spaced = false;
    for (; !text.empty() && bits.size() < checkStart() + checkBits; text.remove_prefix(1)) {
        const std::size_t symbol = codeAlphabet.find(digitMeant(text.front()));
        if (symbol != std::string_view::npos) {
            appendBits(bits, static_cast<unsigned>(symbol), symbolBits);
        } else if (text.front() == ' ') {
            spaced = true;
        } else if (text.front() != '-') {
            break;
        }
    }
    const bool wordGoesOn = !text.empty() && isAlphanumeric(text.front());
    if (bits.size() < checkStart() + checkBits) {
        return {.problem = wordGoesOn && !spaced ? CodeProblem::Mistyped : CodeProblem::CutOff};
    }
    for (std::size_t at = payloadStart; at < checkStart(); at += 8) {
        code.payload += static_cast<char>(bitsAt(bits, at, 8));
    }
    if (bitsAt(bits, checkStart(), checkBits) != checkOf(code) || wordGoesOn) {
        return {.problem =
                    spaced && (hyphenated || wordGoesOn) ? CodeProblem::CutOff : CodeProblem::Mistyped};
    }
    return {code};
}

/// Of text that begins with a word.
FoundCode readCode(std::string_view text, const CodeRules& rules) {
    if (text.size() < headLetters || !isCapital(text[0]) || !isCapital(text[1]) ||
        !isDigit(digitMeant(text[2]))) {
        return {};
    }
    const Code head{text[0], static_cast<CodeKind>(text[1]), digitMeant(text[2]) - '0'};
    const auto known = std::ranges::find(rules.kinds, head.kind, &CodeRules::Known::kind);
    const bool ours = head.game == rules.game && known != rules.kinds.end();
    const bool written = isDigit(text[2]) && text.substr(headLetters).starts_with('-');
    if (!ours && !written) {
        return {};
    }
    FoundCode found = readBody(head, text.substr(headLetters));
    if (!found.code) {
        return isDigit(text[2]) ? found : FoundCode{};
    }
    if (head.game != rules.game) {
        return {.problem = CodeProblem::OtherGame};
    }
    return ours && head.version <= known->newestVersion ? found
                                                        : FoundCode{.problem = CodeProblem::NewerRelease};
}

/// A number by itself, or after the word that a link and the results screen put before it.
FoundCode findSeed(std::string_view text, char game) {
    constexpr std::string_view word = "SEED";
    const std::size_t named = text.rfind(word);
    text.remove_prefix(named == std::string_view::npos ? 0 : named + word.size());
    const auto* first = std::ranges::find_if(text, isAlphanumeric);
    const auto* last = std::find_if_not(first, text.end(), isDigit);
    if (first == last || (named == std::string_view::npos && std::any_of(last, text.end(), isAlphanumeric))) {
        return {};
    }
    const Result<std::int64_t> seed = parseInteger({first, last}, 0, UINT32_MAX);
    return seed ? FoundCode{Code{.game = game, .seed = static_cast<std::uint32_t>(*seed)}}
                : FoundCode{.problem = CodeProblem::SeedTooLarge};
}

} // namespace

std::string formatCode(const Code& code) {
    if (code.kind == CodeKind::Seed) {
        return std::to_string(code.seed);
    }
    KILN_ASSERT(code.kind == CodeKind::Room ? code.payload.size() == Code::roomBytes
                                            : code.payload.size() <= Code::maxBytes);
    Bits bits;
    appendBits(bits, static_cast<unsigned>(code.payload.size()),
               code.kind == CodeKind::Room ? 0 : lengthBits);
    for (const char byte : code.payload) {
        appendBits(bits, static_cast<std::uint8_t>(byte), 8);
    }
    appendBits(bits, checkOf(code), checkBits);

    std::string text = concat(code.game, static_cast<char>(code.kind), code.version);
    const std::size_t symbols = (bits.size() + symbolBits - 1) / symbolBits;
    for (std::size_t index = 0; index < symbols; ++index) {
        text += index == 0 || (symbols <= longestGrouped && index % groupSymbols == 0) ? "-" : "";
        text += codeAlphabet[bitsAt(bits, index * symbolBits, symbolBits)];
    }
    return text;
}

std::string_view keyOf(CodeProblem problem) {
    constexpr auto keys =
        std::to_array<std::string_view>({"code.none", "code.too_long", "code.seed_too_large", "code.cut_off",
                                         "code.mistyped", "code.other_game", "code.newer_release"});
    return keys[static_cast<int>(problem)];
}

std::string_view describe(CodeProblem problem) {
    constexpr auto sentences = std::to_array<std::string_view>(
        {"there is no code in it", "it is too long to be a code", "a seed is at most 4294967295",
         "the code is cut off", "the code has a wrong character", "the code is for another game",
         "the code is from a newer release"});
    return sentences[static_cast<int>(problem)];
}

FoundCode findCode(std::string_view text, const CodeRules& rules) {
    if (text.size() > FoundCode::maxTextBytes) {
        return {.problem = CodeProblem::TooLong};
    }
    const std::string plain = simplify(text);
    FoundCode best = findSeed(plain, rules.game);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (at == 0 || !isAlphanumeric(plain[at - 1])) {
            FoundCode found = readCode(std::string_view(plain).substr(at), rules);
            if (found.code) {
                return found;
            }
            best = found.problem > best.problem ? found : best;
        }
    }
    return best;
}

} // namespace kiln
