#pragma once

// What players send each other. See docs/formats.md.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln {

/// A code's second letter. A seed is only a number, and has none.
enum class CodeKind : char { Seed = 0, Room = 'R', Arena = 'A', Challenge = 'C' };

struct Code {
    static constexpr std::size_t roomBytes = 6;
    static constexpr std::size_t maxBytes = 4095;

    /// A capital that stands for the game.
    char game = 0;
    CodeKind kind = CodeKind::Seed;
    /// From 1 to 9.
    int version = 1;
    /// A room's has `roomBytes`.
    std::string payload{};
    std::uint32_t seed = 0;

    bool operator==(const Code&) const = default;
};

/// Such as LR1-7K3M-9QXA-B2CD.
std::string formatCode(const Code& code);

/// The codes that one release of one game opens, beside seeds.
struct CodeRules {
    struct Known {
        CodeKind kind{};
        int newestVersion = 1;
    };

    char game = 0;
    std::span<const Known> kinds{};
};

/// From the one that says least about the text to the one that says most.
enum class CodeProblem { NoCode, TooLong, SeedTooLarge, CutOff, Mistyped, OtherGame, NewerRelease };

/// The player's sentence in the engine's string table.
std::string_view keyOf(CodeProblem problem);
/// In English, for a flag's error.
std::string_view describe(CodeProblem problem);

struct FoundCode {
    /// Longer text is not searched.
    static constexpr std::size_t maxTextBytes = 20'000;

    std::optional<Code> code{};
    /// Why there is none.
    CodeProblem problem = CodeProblem::NoCode;
};

/// The first code in a link, a chat message or whatever else was pasted or typed, in any letter case.
FoundCode findCode(std::string_view text, const CodeRules& rules);

} // namespace kiln
