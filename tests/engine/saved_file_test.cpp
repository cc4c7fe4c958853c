#include "engine/app/saved_file.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

namespace {

using namespace kiln;
using namespace support;

struct Saved : testing::Test, RecordingLog {
    TemporaryFolder folder;
    std::unique_ptr<Storage> storage = createHost()->openStorage("test", folder / "new földer");

    SavedFile open() { return {*storage, log, "a.txt", 1, std::array<std::string_view, 1>{"wins"}}; }
    std::string stored() const { return storage->load("a.txt")->value_or("nothing"); }
    void saveSevenWins() {
        SavedFile file = open();
        file.set("wins", "7");
        file.save();
    }
};

TEST_F(Saved, ComesBackAsItWasSaved) {
    open().save();
    EXPECT_EQ(stored(), "nothing");
    saveSevenWins();
    EXPECT_EQ(stored(), "\"version\" = \"1\"\n\"wins\" = \"7\"\n");
    EXPECT_EQ(open().integer("wins", 1, 9, 5), 7);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Saved, ABadValueIsReportedAndAnUnknownKeyIsKept) {
    ASSERT_TRUE(storage->save("a.txt", "\"version\" = \"1\"\n\"wins\" = \"many\"\n\"hat\" = \"red\"\n"));
    EXPECT_EQ(open().integer("wins", 1, 9, 5), 5);
    EXPECT_THAT(problems,
                ElementsAre(HasSubstr("a.txt:3: unknown key 'hat'"), HasSubstr("a.txt:2: 'many' is not")));
    saveSevenWins();
    EXPECT_THAT(stored(), AllOf(HasSubstr("\"wins\" = \"7\""), HasSubstr("\"hat\" = \"red\"")));
}

TEST_F(Saved, EachDamagedFileIsKeptAsideAndANewOneBegun) {
    int copies = 0;
    for (const char* text :
         {"\"version\" = \"1\"\n\"wi", "\xFF\xFE", "\"wins\" = \"3\"", "\"version\" = \"one\""}) {
        ASSERT_TRUE(storage->save("a.txt", text));
        problems.clear();
        saveSevenWins();
        const std::string copy = concat("a.txt.kept-", ++copies);
        EXPECT_EQ(*storage->load(copy), text);
        EXPECT_EQ(open().integer("wins", 1, 9, 5), 7);
        EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("a.txt:"), HasSubstr(copy))));
    }
}

TEST_F(Saved, ANewerFileIsNeverOverwritten) {
    ASSERT_TRUE(storage->save("a.txt", "\"version\" = \"2\"\n"));
    saveSevenWins();
    EXPECT_EQ(stored(), "\"version\" = \"2\"\n");
    EXPECT_THAT(problems, ElementsAre(HasSubstr("will not be kept: a.txt:1:")));
}

TEST_F(Saved, AFolderThatCannotBeWrittenIsReported) {
    folder.write("new földer", "a file is in the way");
    saveSevenWins();
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("will not be kept"), HasSubstr("Not a directory"))));
}

} // namespace
