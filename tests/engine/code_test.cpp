#include "engine/core/random.h"
#include "engine/share/code.h"
#include "engine/share/link.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln;

constexpr std::array<CodeRules::Known, 2> knownCodes = {{{CodeKind::Room}, {CodeKind::Arena, 2}}};
constexpr CodeRules codeRules{'L', knownCodes};

/// The code as it is written, or the key of what is wrong.
std::string codeIn(std::string_view text) {
    const FoundCode found = findCode(text, codeRules);
    return found.code ? formatCode(*found.code) : std::string(keyOf(found.problem));
}

Code randomCode(Random& random, CodeKind kind, std::size_t bytes) {
    Code code{'L', kind, 1, std::string(bytes, ' ')};
    std::ranges::generate(code.payload, [&] { return static_cast<char>(random.next()); });
    return code;
}

TEST(Codes, AreWrittenAlikeInEveryRelease) {
    EXPECT_EQ(formatCode({'L', CodeKind::Room, 1, "Kiln!\x01"}), "LR1-9DMP-RVH1-05F9");
    EXPECT_EQ(formatCode({'L', CodeKind::Arena, 2, "isle"}), "LA2-0139-EDP6-AVJG");
}

TEST(Codes, AreFoundHoweverTheyWereSent) {
    const std::string code = formatCode({'L', CodeKind::Room, 1, "Kiln!\x01"});
    const std::string tail = code.substr(14);
    for (const std::string& text :
         {code, toLowerCase(code), "  " + code + ".\r\n", "Join me: \"" + code + "\"! It's on R2-D2's server",
          "https://example.org/ab1-cd/?seed=5&code=" + code + "#top",
          "https://example.org/?u=x%3Fcode%3D" + code, "LR19DMPRVH1" + tail,
          "lr1 9dmp\nrvh1 " + tail + " see you", "LRl–9DMP–RVHI–" + tail, "\uFEFFLR1-9DMP-\u200BRVH1-" + tail,
          formatLink("https://example.org/?a=1", code, "turn:a:b@c?x=y")}) {
        EXPECT_EQ(codeIn(text), code) << text;
    }
}

TEST(Codes, WhatIsWrongIsNamed) {
    const std::string code = formatCode({'L', CodeKind::Room, 1, "secret"});
    EXPECT_EQ(codeIn(""), "code.none");
    EXPECT_EQ(codeIn("Lol, are you all in at 8 or 9?"), "code.none");
    EXPECT_EQ(codeIn(code.substr(0, 16)), "code.cut_off");
    EXPECT_EQ(codeIn(code.substr(0, 16) + " is the code"), "code.cut_off");
    EXPECT_EQ(codeIn(code + "7"), "code.mistyped");
    EXPECT_EQ(codeIn(formatCode({'D', CodeKind::Room, 1, "secret"})), "code.other_game");
    EXPECT_EQ(codeIn(formatCode({'L', CodeKind::Room, 2, "secret"})), "code.newer_release");
    EXPECT_EQ(codeIn(formatCode({'L', CodeKind::Challenge, 1, "far"})), "code.newer_release");
    EXPECT_EQ(codeIn(std::string(FoundCode::maxTextBytes, ' ') + code), "code.too_long");
}

TEST(Codes, ASeedIsANumberAloneOrAfterItsName) {
    EXPECT_EQ(codeIn(" 4294967295.\n"), "4294967295");
    EXPECT_EQ(codeIn("https://example.org/12/?seed=20491231&x=1"), "20491231");
    EXPECT_EQ(codeIn("Seed 7, 120 m"), "7");
    EXPECT_EQ(codeIn("4294967296"), "code.seed_too_large");
    EXPECT_EQ(codeIn("12 m"), "code.none");
}

TEST(Codes, AnyPayloadComesBackAndNoSlipOfTheFingerPasses) {
    Random random(1);
    EXPECT_LE(formatCode(randomCode(random, CodeKind::Arena, 1180)).size(), 1900U);
    for (int count = 0; count < 300; ++count) {
        const Code arena = randomCode(random, CodeKind::Arena, random.below(count % 2 == 0 ? 20 : 1180));
        EXPECT_EQ(findCode("Try " + formatCode(arena) + " now", codeRules).code, arena);

        const std::string room = formatCode(randomCode(random, CodeKind::Room, Code::roomBytes));
        std::string slipped = room;
        const int group = 4 + 5 * random.below(3);
        const int at = group + random.below(3);
        count % 2 == 0 ? std::swap(slipped[at], slipped[at + 1]) : void(slipped[at] = 'Z');
        EXPECT_EQ(codeIn(slipped), slipped == room ? room : "code.mistyped") << slipped;
    }
}

} // namespace
