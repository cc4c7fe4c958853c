#include "engine/core/fields.h"
#include "engine/core/key_value.h"
#include "engine/core/random.h"
#include "support/fakes.h"

namespace {

using namespace kiln;
using namespace support;
using Pairs = std::vector<std::pair<std::string, std::string>>;

Pairs pairsIn(std::string_view text) {
    const Result<KeyValueFile> file = KeyValueFile::parse("test.txt", text);
    EXPECT_EQ(file.error().message, "");
    Pairs pairs;
    for (const KeyValue& entry : file ? file->entries() : std::span<const KeyValue>()) {
        pairs.emplace_back(entry.key, entry.value);
    }
    return pairs;
}

std::string errorOf(std::string_view text) {
    return KeyValueFile::parse("test.txt", text).error().message;
}

std::vector<std::string> audit(std::string_view text) {
    return KeyValueFile::parse("test.txt", text)
        ->audit(std::array<std::string_view, 1>{"speed"}, std::array<std::string_view, 1>{"item"});
}

TEST(KeyValue, ReadsTheFormatsExamples) {
    EXPECT_EQ(pairsIn(R"("Key" = "Value")"), (Pairs{{"Key", "Value"}}));
    EXPECT_EQ(pairsIn(R"("" = "")"), (Pairs{{"", ""}}));
    EXPECT_EQ(pairsIn(R"(""" = """)"), (Pairs{{"\"", "\""}}));
    EXPECT_EQ(pairsIn(R"("a" = "b" = "c")"), (Pairs{{"a", R"(b" = "c)"}}));
    EXPECT_EQ(pairsIn("Key = Value\nKey\" = \"Value"), Pairs{});
}

TEST(KeyValue, ReadsFilesAsEditorsSaveThem) {
    const Pairs clean = {{"größe", "déjà"}, {"b", "2"}};
    EXPECT_EQ(pairsIn("\"größe\" = \"déjà\"\n\"b\" = \"2\"\n"), clean);
    EXPECT_EQ(pairsIn("\xEF\xBB\xBF\"größe\" = \"déjà\"\r\n\r\n\"b\" = \"2\" \t\r\n"), clean);
    EXPECT_EQ(pairsIn("\"größe\" = \"déjà\"\r\"b\" = \"2\""), clean);
}

TEST(KeyValue, ReadsAnEntryWhateverACopyOrAnEditorPutAroundIt) {
    for (const char* before :
         {"", "  ", "\t", "\u00A0", "\uFEFF", "\u200B\u3000", "• ", " - ", "* ", "> ", "/* old */ "}) {
        for (const char* entry : {R"("a" = "b c")", R"("a"="b c")", "“a” = “b c”", "'a'\u00A0=\t'b c'"}) {
            for (const char* after : {"", "\u00A0", " # why", "// why", ";"}) {
                const std::string text = concat("# first\n", before, entry, after);
                EXPECT_EQ(pairsIn(text), (Pairs{{"a", "b c"}})) << text;
            }
        }
    }
}

TEST(KeyValue, TellsACommentFromAValueThatHoldsQuotes) {
    EXPECT_EQ(pairsIn(R"("a" = "Mine"  # was "Ours")"), (Pairs{{"a", "Mine"}}));
    EXPECT_EQ(pairsIn(R"("a" = "The "Pit" #2")"), (Pairs{{"a", R"(The "Pit" #2)"}}));
    EXPECT_EQ(pairsIn(R"("a" = "The "Pit" #2" # new)"), (Pairs{{"a", R"(The "Pit" #2)"}}));
    EXPECT_EQ(pairsIn(R"("a" = "The 'Pit' #2" # new)"), (Pairs{{"a", "The 'Pit' #2"}}));
    EXPECT_EQ(pairsIn("# \"a\" = \"1\"\n  // \"a\" = \"2\""), Pairs{});
}

TEST(KeyValue, FindsTheLastEntryInAnyLetterCase) {
    const Result<KeyValueFile> file =
        KeyValueFile::parse("test.txt", "\"speed\" = \"1\"\r\n\"SPEED\" = \"2\"");
    EXPECT_EQ(file->find("Speed")->value, "2");
    EXPECT_EQ(file->find("Speed")->line, 2);
    EXPECT_EQ(file->find("other"), nullptr);
}

TEST(KeyValue, NamesFileLineAndCauseOfABrokenEntry) {
    EXPECT_THAT(errorOf("\n\"a\" = b"), AllOf(HasSubstr("test.txt:2:"), HasSubstr("quotes around both")));
    EXPECT_THAT(errorOf("\"a\" = \"b\" c"), AllOf(HasSubstr("test.txt:1:"), HasSubstr("# comment")));
    EXPECT_THAT(errorOf("\"a\" = \""), HasSubstr("does not end"));
    EXPECT_THAT(errorOf("\n\n\"a\" = \"d\xE9j\xE0\""), AllOf(HasSubstr("test.txt:3:"), HasSubstr("UTF-8")));
    EXPECT_THAT(errorOf(std::string("\"\0a\0\"\0", 6)), HasSubstr("UTF-8"));
    EXPECT_THAT(errorOf(std::string(1'000'001, ' ')), HasSubstr("1 MB"));
}

TEST(KeyValue, WarnsOfEveryLineThatWasMeantToSetSomething) {
    for (const char* line : {"speed = 3", "Speed: 3", "sped = 3", "1. speed 3", R"(2) "sped" = "3")",
                             R"(speed" = "3")", R"(  "speed" "3")", R"(if x=1 "speed" = "3")"}) {
        EXPECT_THAT(audit(line), ElementsAre(HasSubstr("test.txt:1: this line sets nothing"))) << line;
    }
    EXPECT_THAT(audit("/*\n\"speed\" = \"3\"\n*/"), ElementsAre(HasSubstr("a comment is one line long")));
    EXPECT_THAT(audit("\"sped\" = \"3\""), ElementsAre(HasSubstr("unknown key 'sped'")));
    EXPECT_THAT(audit("\"speed\" = \"3\"\n\"speed\" = \"4\""), ElementsAre(HasSubstr("again on line 2")));
    EXPECT_THAT(audit("# speed = 3\nSpeedy words.\n\"item\" = \"1\"\n\"item\" = \"2\""), IsEmpty());
}

TEST(KeyValue, WhatTheWriterAcceptsReadsBackUnchanged) {
    constexpr std::array<std::string_view, 12> parts = {"#",       "”",   "\u00A0", "\"", " ",  "=",
                                                        "\" = \"", " = ", "a",      "é",  "\t", "\n"};
    Random random(1);
    const auto text = [&] {
        std::string joined;
        for (int count = random.below(5); count > 0; --count) {
            joined += parts[random.below(parts.size())];
        }
        return joined;
    };
    int accepted = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const KeyValue entry{text(), text()};
        if (const Result<std::string> written = writeKeyValues({&entry, 1})) {
            ASSERT_EQ(pairsIn(*written), (Pairs{{entry.key, entry.value}}));
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 2000);
    EXPECT_FALSE(writeKeyValues(std::array{KeyValue{"a\" = \"b", "c"}}));
    EXPECT_FALSE(writeKeyValues(std::array{KeyValue{"a", "b\nc"}}));
}

TEST(Fields, ReadsNamedValuesInAnyOrder) {
    Fields fields(" Radius 4.5\tat 1 -2 3  tint #ff8000 ");
    EXPECT_EQ(fields.triple("at", {-9, 9}), glm::vec3(1, -2, 3));
    EXPECT_EQ(fields.number("radius", {0, 9}), 4.5F);
    EXPECT_EQ(fields.integer("sides", 3, 9, 6), 6);
    EXPECT_EQ(fields.color("tint"), rgb(0xFF8000));
    EXPECT_TRUE(fields.finish());
}

TEST(Fields, NamesWhatIsWrong) {
    const auto errorIn = [](std::string_view text) {
        Fields fields(text);
        fields.pair("at", {0, 9});
        return fields.finish().error().message;
    };
    EXPECT_EQ(errorIn(""), "'at' is missing");
    EXPECT_EQ(errorIn("at 1"), "'at' needs 2 values");
    EXPECT_EQ(errorIn("at 1, 2"), "");
    EXPECT_EQ(errorIn("at 1\u00A02"), "");
    EXPECT_THAT(errorIn("at 1,2"), HasSubstr("put spaces between numbers"));
    EXPECT_EQ(errorIn("at 1 size 2"), "'at' needs 2 values before 'size'");
    EXPECT_EQ(errorIn("at 1 −2"), "at: '-2' is not between 0 and 9");
    EXPECT_EQ(errorIn("at 1 2 3"), "did not expect '3'");
    EXPECT_EQ(errorIn("at 1 20"), "at: '20' is not between 0 and 9");
    EXPECT_EQ(errorIn("at 1 -nan"), "at: '-nan' is not a number");
    EXPECT_THAT(errorIn("at 1 2,5"), HasSubstr("write decimals with a point"));
}

} // namespace
