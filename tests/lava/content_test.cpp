#include "engine/text/font.h"
#include "lava/content/ladder.h"
#include "lava/match/awards.h"
#include "lava/progress/unlocks.h"
#include "lava/sandbox.h"
#include "lava/sim/arena/arena_file.h"
#include "lava/sim/arena/terrain.h"
#include "lava/view/effects/effects.h"
#include "lava/view/sound/sounds.h"

#include <filesystem>
#include <fstream>
#include <regex>
#include <set>

namespace lava::test {
namespace {

using namespace support;

const std::string disc = "\"island\" = \"at 0 0 0 radius 10\"\n\"spawn\" = \"at 0 5 copies 4\"\n";

std::string errorAfterDisc(std::string_view line) {
    return readArena(disc + std::string(line)).error().message;
}

TEST(ArenaFile, CopiesALineAroundTheMiddleWhateverTheOrder) {
    const kiln::Result<Arena> arena =
        readArena("\"Spawn\" = \"copies 4 at 0 10\"\n\"island\" = \"at 0 1.5 10 radius 3 copies 4\"");
    ASSERT_TRUE(arena) << arena.error().message;
    EXPECT_EQ(arena->pieces.size(), 4);
    EXPECT_LT(glm::distance(arena->spawns[1], glm::vec3(10, 1.5F, 0)), 1e-4);
}

TEST(ArenaFile, NamesFileLineAndCause) {
    EXPECT_EQ(errorAfterDisc(R"("island" = "at 0 0 0")"), "test.txt:3: island: 'radius' is missing");
    EXPECT_EQ(errorAfterDisc(R"("prop" = "model tree at 30 0")"),
              "test.txt:3: prop: there is no ground at 30 0");
    EXPECT_THAT(errorAfterDisc(R"("prop" = "model bush at 0 0")"), HasSubstr("'bush' is not one of: tree"));
    EXPECT_THAT(errorAfterDisc(R"("prop" = "model tree at 0 5")"),
                HasSubstr("test.txt:2: spawn: a golem would start inside"));
    EXPECT_THAT(errorAfterDisc(R"("island" = "at 0 0 0 radius 2,5")"), HasSubstr("decimals with a point"));
    EXPECT_THAT(errorAfterDisc(R"("island" = "at 0 -9 0 radius 2")"),
                HasSubstr("the height -9 is not between"));
    EXPECT_THAT(errorAfterDisc(R"("bridge" = "from 0 0 0 to 0 5 1 width 2")"), HasSubstr("rise at most"));
    EXPECT_THAT(errorAfterDisc(R"("island" = "at 0 0 9 radius 3 sides 24 rings 4 copies 16")"),
                HasSubstr("at most 96 pieces"));
    EXPECT_THAT(errorAfterDisc(R"("colours" = "ground green")"), HasSubstr("'green' is not a colour"));
    EXPECT_THAT(readArena("").error().message, HasSubstr("this is not an arena"));
    EXPECT_THAT(readArena(R"("island" = "at 0 0 0 radius 9")").error().message, HasSubstr("needs 4 spawns"));
}

TEST(ArenaFile, AnyIslandIsConvexAndClosedWithAWalkableTop) {
    kiln::Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const std::string island = kiln::concat("\"island\" = \"at 9 2 30 radius ", random.between(1, 12),
                                                " sides ", 3 + trial % 22, " rings ", trial % 4, "\"");
        const Arena arena = *readArena(disc + island);
        for (int index = 1; index < std::ssize(arena.pieces); ++index) {
            const Piece& piece = arena.pieces[index];
            ASSERT_TRUE(std::ranges::all_of(piece.outline, [&](glm::vec2 corner) {
                return piece.covers(corner);
            })) << island;
            glm::vec3 closure(0);
            for (const Face& face : shapeTerrain(arena, index)) {
                const glm::vec3 normal =
                    glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]);
                closure += normal;
                ASSERT_TRUE(face.surface > Surface::Rim || glm::normalize(normal).y > 0.7F) << island;
            }
            ASSERT_LT(glm::length(closure), 0.01F) << island;
        }
    }
}

TEST(ArenaFile, DamagedTextGivesAnErrorOrAnArenaThatPlays) {
    const std::string whole = readAsset("assets/lava/arenas/hub.txt");
    kiln::Random random(1);
    int playable = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string text = whole;
        const char slip = "0123456789-. e"[random.below(14)];
        text[random.below(static_cast<int>(text.size()))] = slip;
        std::vector<std::string> warnings;
        const auto file = kiln::KeyValueFile::parse("test.txt", text);
        const kiln::Result<Arena> arena = file ? parseArena(*file, warnings) : file.error();
        if (arena) {
            Simulation simulation({.arenas = {*arena}, .tuning = builtInTuning()});
            simulation.step({});
            ASSERT_TRUE(std::isfinite(simulation.state().golems[0].position.y)) << text;
            ++playable;
        } else {
            ASSERT_THAT(arena.error().message, testing::StartsWith("test.txt:"));
        }
    }
    EXPECT_GT(playable, 30);
}

TEST(Arenas, AreTwentyFiveToFortyFiveMetresAcross) {
    for (const Arena& arena : shippedRules(0).arenas) {
        EXPECT_NEAR(arena.radius() * 2, 35, 10) << arena.name;
    }
}

TEST(TuningFile, OverridesOnlyWhatItSetsAndRefusesNonsense) {
    std::vector<std::string> warnings;
    const auto parse = [&](std::string_view text) {
        return parseTuning(*kiln::KeyValueFile::parse("t.txt", text), warnings);
    };
    const Tuning tuning = *parse("\"Gravity\" = \"9.5\"\nrun.speed = 3");
    EXPECT_EQ(tuning.gravity, 9.5F);
    EXPECT_EQ(tuning.runSpeed, 8);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("t.txt:2:")));
    EXPECT_EQ(parse("\u00A0\"gravity\" = \"10\"")->gravity, 10);
    EXPECT_TRUE(parse(""));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("the file has no entry")));
    EXPECT_EQ(parse("\"gravity\" = \"0\"").error().message, "t.txt:1: gravity: '0' is not between 1 and 100");
}

TEST(Effects, AreReloadedFromTheirRecipesAndABadLineIsNamed) {
    support::MemoryFiles files;
    support::RecordingLog record;
    kiln::AssetCache assets(files, record.log);
    std::string& recipes = files.contents["assets/lava/effects.txt"] = readAsset("assets/lava/effects.txt");
    Effects effects(assets);
    const auto chunksOfAJump = [&] {
        assets.reloadChanged();
        effects.particles().clear();
        effects.spawn("jump", {.scale = 2});
        Scenery scenery;
        effects.particles().addTo(scenery);
        return scenery.chunks.size();
    };
    EXPECT_EQ(chunksOfAJump(), 4);
    recipes = R"("Jump" = "emit chunks count 1+3x spread 1 seconds 1 size 1 young tint")";
    EXPECT_EQ(chunksOfAJump(), 7);
    EXPECT_THAT(record.problems, testing::IsEmpty());
    recipes = "\n\"jump\" = \"emit chunks count lots\"\n\"jmup\" = \"\"";
    EXPECT_EQ(chunksOfAJump(), 7);
    EXPECT_THAT(record.problems, ElementsAre(HasSubstr("effects.txt:3: unknown key 'jmup'"),
                                             HasSubstr("effects.txt:2: jump: ")));
}

TEST(Sounds, AreAudibleUnclippedAndBeginAndEndInSilence) {
    for (const std::string_view name : soundNames()) {
        std::vector<std::string> warnings;
        const auto file =
            kiln::KeyValueFile::parse("", readAsset(kiln::concat("assets/lava/sounds/", name, ".txt")));
        const std::vector<std::int16_t> samples =
            kiln::synthesize(*kiln::parseSoundRecipe(*file, warnings)).values;
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_THAT(std::max<int>(highest, -lowest), AllOf(testing::Gt(3000), testing::Lt(26'000))) << name;
        EXPECT_LT(std::abs(samples.front()), 100) << name;
        EXPECT_LT(std::abs(samples.back()), 300) << name;
    }
}

TEST(Strings, EveryKeyInTheCodeHasTextThatTheFontCanDraw) {
    const kiln::KeyValueFile table = *kiln::KeyValueFile::parse("", readAsset("assets/lava/strings/en.txt"));
    kiln::Font font = std::move(*kiln::Font::fromTrueType(readAsset("assets/fonts/lilita-one.ttf")));
    const float boxWidth = kiln::Font().width("x");
    for (const kiln::KeyValue& entry : table.entries()) {
        for (std::string_view text = entry.value; !text.empty();) {
            EXPECT_NE(font.glyph(kiln::takeCodePoint(text)).advance, boxWidth) << entry.key;
        }
    }
    std::set<std::string> keys;
    const std::regex dottedKey(R"re("([a-z]+(?:\.[a-z_]{3,})+)")re");
    for (const char* folder : {"/src/lava/view", "/src/lava/screens"}) {
        for (const auto& source :
             std::filesystem::recursive_directory_iterator(KILN_SOURCE_FOLDER + std::string(folder))) {
            if (source.is_directory()) {
                continue;
            }
            std::ifstream stream(source.path());
            const std::string code(std::istreambuf_iterator<char>(stream), {});
            for (std::sregex_iterator match(code.begin(), code.end(), dottedKey);
                 match != std::sregex_iterator(); ++match) {
                keys.insert((*match)[1]);
            }
        }
    }
    keys.erase("settings.txt");
    // Those that the code puts together.
    const auto addEach = [&keys](std::string_view start, std::span<const std::string_view> names,
                                 std::string_view end = "") {
        for (const std::string_view name : names) {
            keys.insert(kiln::concat(start, name, end));
        }
    };
    addEach("arena.", arenaNames);
    addEach("award.", awardNames);
    for (const std::string_view end : {"", ".about"}) {
        addEach("power.", powerNames, end);
        addEach("variant.", variantNames, end);
        addEach("mode.", partyModeNames, end);
        addEach("trial.", trialNames, end);
    }
    addEach("thing.", thingNames);
    addEach("model.", propNames);
    addEach("built.", fabricNames);
    addEach("landscape.", landscapeNames);
    addEach("skill.", skillNames);
    addEach("medal.", medalNames);
    addEach("feat.", featNames);
    addEach("wardrobe.", Cosmetic::slotNames);
    addEach("hat.", hatNames);
    addEach("trail.", trailNames);
    addEach("pose.", poseNames);
    addEach("hint.", std::to_array<std::string_view>({"throw", "shove", "ember", "cluster", "slam", "dash"}));
    EXPECT_GT(keys.size(), 60);
    const kiln::KeyValueFile engines =
        *kiln::KeyValueFile::parse("", readAsset("assets/engine/strings/en.txt"));
    for (const std::string& key : keys) {
        EXPECT_TRUE(table.find(key) != nullptr || engines.find(key) != nullptr) << key;
    }
}

} // namespace
} // namespace lava::test
