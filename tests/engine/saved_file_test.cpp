// One copy of a game and its saved files, whole and damaged.

#include "engine/core/base64.h"
#include "engine/core/random.h"
#include "engine/save/fallback_storage.h"
#include "support/saves.h"
#include "support/temporary_folder.h"

#include <cstring>

namespace {

using namespace kiln;
using namespace support;

struct Saved : testing::Test, RecordingLog {
    TemporaryFolder folder;
    std::unique_ptr<Storage> storage = createHost()->openStorage("test", folder / "new földer");
    std::array<SavedFormat, 1> formats = {everyKindOfValue()};

    SavedFile open() { return {*storage, log, formats[0]}; }
    int best() { return open().integer("best", 0, INT32_MAX, 0); }
    std::string stored(const std::string& name = "a.txt") const { return folder.read("new földer/" + name); }
    void saveBest(int value) {
        SavedFile file = open();
        file.set("best", concat(value));
        file.save();
    }
    std::string exported() { return *SaveBundle::pack(*storage, log, "test", formats); }
};

TEST_F(Saved, ComesBackAsItWasSaved) {
    open().save();
    EXPECT_EQ(*storage->load("a.txt"), std::nullopt);
    saveBest(7);
    EXPECT_EQ(stored(), "\"version\" = \"1\"\n\"best\" = \"7\"\n");
    EXPECT_EQ(best(), 7);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Saved, TheSampleOfCountersAndBytesOpensWhole) {
    folder.holdSample("new földer/a.txt", "counters_and_bytes_1.txt");
    SavedFile file = open();
    file.add("runs", 2);
    file.save();
    EXPECT_EQ(open().count("runs"), 22);
    EXPECT_EQ(open().bytes("ghost canyon"), std::string("\0\xFF\n\r\"=", 6));
    EXPECT_THAT(stored(), HasSubstr("2718281828.0:14"));
    EXPECT_THAT(exported(), testing::Not(HasSubstr("writer")));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Saved, AValueThatCannotBeReadIsKeptAsideAndAnUnknownKeyStays) {
    const std::string text = R"("version" = "1"
"best" = "9,000"
"volume" = "4"
"hat" = "red"
)";
    ASSERT_TRUE(storage->save("a.txt", text));
    saveBest(7);
    EXPECT_EQ(stored("a.txt.kept-1"), text);
    EXPECT_THAT(stored(), AllOf(HasSubstr(R"("best" = "7")"), HasSubstr(R"("volume" = "4")"),
                                HasSubstr(R"("hat" = "red")")));
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("a.txt:2: '9,000'"), HasSubstr("a.txt.kept-1"))));
}

TEST_F(Saved, EachDamagedFileIsKeptAsideWholeAndSavingAndExportingGoOn) {
    const std::string good = "\"version\" = \"1\"\n\"best\" = \"3\"\n";
    int copies = 0;
    for (const std::string& text : std::vector<std::string>{
             good + "\"vol", good + "\xFF\xFE", good + std::string(4096, '\0'), good + "volume = 4",
             good + "\u00A0volume: 4", good + std::string(3'000'000, ' '), R"("best" = "3")",
             "\"version\" = \"one\"\n\"best\" = \"3\""}) {
        ASSERT_TRUE(storage->save("a.txt", text));
        problems.clear();
        EXPECT_THAT(exported(), HasSubstr(R"("a.txt/best" = "3")")) << copies;
        saveBest(7);
        const std::string copy = concat("a.txt.kept-", ++copies);
        EXPECT_TRUE(stored(copy) == text) << copy;
        EXPECT_EQ(best(), 7);
        EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("a.txt"), HasSubstr(copy))));
    }
}

TEST_F(Saved, ANewerFileIsNeverOverwrittenAndIsExportedAsItIs) {
    const std::string text = "\"version\" = \"2\"\n\"best\" = \"far\"\n";
    ASSERT_TRUE(storage->save("a.txt", text));
    saveBest(7);
    EXPECT_EQ(stored(), text);
    EXPECT_THAT(problems, ElementsAre(HasSubstr("will not be kept: a.txt:1:")));
    EXPECT_THAT(exported(), HasSubstr(R"("a.txt/best" = "far")"));
}

TEST_F(Saved, WhatCannotBeWrittenIsReportedOnceCanBeExportedAndIsSavedWhenItCanBe) {
    folder.write("new földer", "a file is in the way");
    storage = std::make_unique<FallbackStorage>(std::move(storage), log);
    saveBest(1);
    saveBest(2);
    EXPECT_THAT(exported(), HasSubstr(R"("a.txt/best" = "2")"));
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("will not be kept"), HasSubstr("Not a directory"))));
    EXPECT_FALSE(storage->lasting());

    std::filesystem::remove(folder / "new földer");
    SavedFile file = open();
    file.set("found key", "1");
    file.save();
    EXPECT_THAT(stored(), AllOf(HasSubstr(R"("best" = "2")"), HasSubstr("found key")));
    EXPECT_TRUE(storage->lasting());
}

TEST_F(Saved, AKeyThatDeclaresNothingGoesOnTheWayThatItWasMoved) {
    const auto openPlain = [this] { return SavedFile(*storage, log, "a.txt", 1, {"best"}); };
    const auto race = [&](const char* first, const char* second) {
        std::array copies = {openPlain(), openPlain()};
        for (const auto& [copy, value] : {std::pair{0, first}, {1, second}}) {
            copies[copy].set("best", value);
            copies[copy].save();
        }
        return best();
    };
    EXPECT_THAT((std::array{race("400", "12"), race("30", "50"), race("30", "60")}),
                ElementsAre(400, 30, 60));
}

TEST_F(Saved, AnExportAsNotepadSavesItIsImportedAndAFlawedOneIsRefusedWhole) {
    saveBest(12);
    const std::string text = exported();
    std::filesystem::remove(folder / "new földer/a.txt");
    for (std::size_t length = 0; length + 2 < text.size(); ++length) {
        EXPECT_FALSE(importSave(*storage, log, text.substr(0, length), "test", formats)) << length;
    }
    using enum SaveBundle::Refusal;
    for (const auto& [from, to, expected, cause] :
         {std::tuple{"test", "lava", OtherGame, "s.txt:2: this save is for 'lava'"},
          {"a.txt/best", "b.txt/best", Newer, "s.txt:4: this release keeps no file"},
          {"version\" = \"1", "version\" = \"2", Newer, "s.txt:3: version '2'"},
          {"\"12\"", "\"12x\"", Damaged, "s.txt:4: '12x'"},
          {"a.txt/best", "best", Damaged, "s.txt:4:"},
          {"\"end\" = \"\"", "", CutOff, "cut off"},
          {"kiln save", "photo", NotASave, "not an exported save"}}) {
        SaveBundle::Refusal why{};
        const std::string flawed = std::string(text).replace(text.find(from), std::strlen(from), to);
        EXPECT_THAT(SaveBundle::parse("s.txt", flawed, "test", formats, why).error().message,
                    HasSubstr(cause));
        EXPECT_EQ(why, expected) << cause;
    }
    EXPECT_EQ(best(), 0);

    std::string fromNotepad = "\xEF\xBB\xBF";
    for (const char letter : text) {
        fromNotepad += letter == '\n' ? std::string(" \r\n") : std::string(1, letter);
    }
    EXPECT_TRUE(importSave(*storage, log, fromNotepad, "test", formats));
    EXPECT_EQ(best(), 12);
}

TEST(Base64, GivesBackAnyBytesAndRefusesOtherText) {
    EXPECT_EQ(encodeBase64("kiln?>"), "a2lsbj8-");
    Random random(1);
    std::string bytes;
    for (int length = 0; length < 100; ++length, bytes += static_cast<char>(random.below(256))) {
        EXPECT_EQ(*decodeBase64(encodeBase64(bytes)), bytes);
    }
    EXPECT_FALSE(decodeBase64("a2lsb") || decodeBase64("a2l sbj8"));
}

} // namespace
