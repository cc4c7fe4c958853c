// Arenas and models as players write them.

#include "lava/sandbox.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava::test {
namespace {

using namespace support;

struct OwnArena : testing::Test, RecordingLog {
    static constexpr const char* ground =
        "\"island\" = \"at 0, 0, 0 radius 14\"\n\"spawn\" = \"at 0 9 copies 4\"\n";

    kiln::Result<Arena> drop(const std::string& text) {
        problems.clear();
        return readArenaFile({"mine.txt", text}, log);
    }
    kiln::Result<Arena> dropWith(std::string_view line) { return drop(kiln::concat(ground, line)); }
    std::string nameFrom(std::string_view value) {
        return dropWith(kiln::concat(R"("name" = )", value))->name;
    }
};

TEST_F(OwnArena, KeepsALineWhateverStandsBeforeIt) {
    for (const char* before : {"\u00A0", "\uFEFF", "\t", "• ", "- "}) {
        const kiln::Result<Arena> arena = dropWith(kiln::concat(before, R"("prop" = "model tree at 0 0")"));
        ASSERT_TRUE(arena) << arena.error().message;
        EXPECT_EQ(arena->pieces[0].props.size(), 1);
        EXPECT_THAT(problems, IsEmpty());
    }
}

TEST_F(OwnArena, IsRefusedForALineThatWasNotUnderstood) {
    for (const char* line :
         {R"("porp" = "model tree at 0 0")", "prop = model tree at 0 0", "prop: model tree at 0 0",
          R"(3. "prop" = "model tree at 0 0")", R"(prop" = "model tree at 0 0")", "/*",
          R"("name" = "Mine" "prop" = "model tree at 0 0")",
          R"("geyser" = "at 2 2"; "prop" = "model tree at 0 0")"}) {
        EXPECT_THAT(dropWith(line).error().message, testing::StartsWith("mine.txt:3: ")) << line;
    }
}

TEST_F(OwnArena, MayHaveProseInIt) {
    EXPECT_TRUE(dropWith("My 2nd arena\n=======\nIsland of the brave"));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("mine.txt:5: this line sets nothing")));
}

TEST_F(OwnArena, HasTheNameThatWasMeant) {
    EXPECT_EQ(nameFrom(R"("Mine"  # was "Ours")"), "Mine");
    for (const char* name :
         {"Очень длинное имя для двух колец над лавой", "Ηφαίστειο", "Żółta Łąka", "Núi lửa"}) {
        EXPECT_EQ(nameFrom(kiln::concat('"', name, '"')), name);
        EXPECT_THAT(problems, IsEmpty());
    }
}

TEST_F(OwnArena, SaysWhyANameInAnotherScriptIsLeftOut) {
    EXPECT_EQ(nameFrom(R"("Mt 火")"), "");
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("mine.txt:3:"), HasSubstr("character 4 (U+706B)"),
                                            HasSubstr("Latin, Greek and Cyrillic"))));
}

TEST_F(OwnArena, HasGroundAllOverItsTilesSeamsIncluded) {
    kiln::Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const float x = trial == 0 ? 0 : random.between(0, 3);
        const float z = trial == 0 ? 9 : random.between(5, 9);
        const kiln::Result<Arena> arena = drop(kiln::concat(
            "\"tiles\" = \"at 0 0 0 size 2 rings 4\"\n\"spawn\" = \"at ", x, " ", z, " copies 4\""));
        ASSERT_TRUE(arena) << arena.error().message;
        EXPECT_LT(glm::distance(flat(arena->spawns[0]), {x, z}), 0.15);
        EXPECT_NE(arena->pickups[0].piece, noPiece);
    }
}

TEST_F(OwnArena, IsRefusedWhereAPropOnTheNextPieceCoversASpawn) {
    const auto withPropAt = [this](int height) {
        return drop(
            kiln::concat("\"island\" = \"at 0 ", height, " 0 radius 5\"\n",
                         "\"island\" = \"at 0 10 7 radius 2 copies 4\"\n",
                         "\"prop\" = \"model boulder at 0 4 size 3\"\n\"spawn\" = \"at 0 7 copies 4\""));
    };
    EXPECT_EQ(withPropAt(10).error().message,
              "mine.txt:4: spawn: a golem would start inside the boulder at 0 4");
    EXPECT_TRUE(withPropAt(0));
}

TEST(OwnModel, IsRefusedWhereItsCopiesWouldFillTheMemory) {
    std::string obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (int face = 0; face < 6000; ++face) {
        obj += "f 1 2 3\n";
    }
    RecordingLog record;
    MemoryFiles files;
    kiln::AssetCache assets(files, record.log);
    for (const char* name : {"grass", "tree", "crown"}) {
        files.contents[kiln::concat("assets/lava/models/", name, ".obj")] = obj;
        SolidBuilder::loadModel(assets, name);
        assets.preloadNext();
    }
    EXPECT_THAT(record.problems,
                ElementsAre(HasSubstr("grass.obj: this model needs 1 to 1000 triangles; it has 6000"),
                            HasSubstr("tree.obj: this model needs 1 to 5000 triangles")));

    record.problems.clear();
    SolidBuilder builder(assets);
    for (int copy = 0; copy < 400; ++copy) {
        builder.addModel("crown", {});
    }
    EXPECT_NEAR(builder.vertexCount(), 3'000'000, 30'000);
    EXPECT_THAT(record.problems, ElementsAre(HasSubstr("more copies of crown.obj: the scene already has")));
}

} // namespace
} // namespace lava::test
