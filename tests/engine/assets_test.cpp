#include "engine/assets/image.h"
#include "engine/assets/model.h"
#include "engine/assets/strings.h"
#include "engine/audio/audio.h"
#include "engine/text/font.h"
#include "support/fakes.h"

namespace {

using namespace kiln;
using namespace support;

struct Assets : testing::Test, RecordingLog {
    MemoryFiles files;
    AssetCache cache{files, log};
};

constexpr std::string_view square =
    "mtllib a.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 1 1 0\r\nv 0 1 0\r\nusemtl team\r\nf 1 2 3 4\r\n";

TEST_F(Assets, AreLoadedOnceUntilTheCacheIsCleared) {
    files.contents["s.txt"] = R"("a" = "old")";
    const Asset<Strings> first = cache.get("s.txt", stringsKind());
    files.contents["s.txt"] = R"("a" = "new")";
    EXPECT_EQ(&*cache.get("s.txt", stringsKind()), &*first);
    cache.clear();
    EXPECT_EQ(cache.get("s.txt", stringsKind())->get("a"), "new");
    EXPECT_EQ(first->get("a"), "old");
}

TEST_F(Assets, ThoseLeftForLaterAreLoadedOnceWhenUsedOrOneAtATime) {
    std::string made;
    const auto getLater = [&](const char* name) {
        return cache.getLater(name, madeBy<std::size_t>([&made, name] { return (made += name).size(); }));
    };
    const std::array assets = {getLater("a"), getLater("b"), getLater("c")};
    EXPECT_EQ(made, "");
    EXPECT_EQ(*assets[1], 1);
    EXPECT_TRUE(cache.preloadNext());
    EXPECT_EQ(made, "ba");
    EXPECT_TRUE(cache.preloadNext());
    EXPECT_FALSE(cache.preloadNext());
    EXPECT_EQ(*getLater("c"), 3);
    EXPECT_EQ(made, "bac");
}

TEST_F(Assets, OneThatIsStillDownloadingIsNoFaultAndIsLoadedWhenItComes) {
    files.downloading = true;
    files.contents["broken.txt"] = "\"a";
    AssetCache early(files, log);
    const Asset<Strings> late = early.get("late.txt", stringsKind());
    const Asset<Strings> lost = early.get("lost.txt", stringsKind());
    EXPECT_FALSE(early.get("broken.txt", stringsKind()).awaited());
    EXPECT_TRUE(late.awaited());
    EXPECT_FALSE(early.preloadNext());
    EXPECT_THAT(std::exchange(problems, {}), ElementsAre(HasSubstr("broken.txt")));

    files.contents["late.txt"] = R"("a" = "here")";
    files.downloading = false;
    while (early.preloadNext()) {
    }
    EXPECT_EQ(late->get("a"), "here");
    EXPECT_FALSE(late.awaited() || lost.awaited());
    EXPECT_THAT(problems, ElementsAre("lost.txt: no such file (using a stand-in)"));
}

TEST_F(Assets, AMissingOneIsNamedOnceAndReplacedWhenItAppears) {
    const Asset<Image> image = cache.get("a.png", imageKind());
    cache.get("a.png", imageKind());
    EXPECT_THAT(problems, ElementsAre("a.png: no such file (using a stand-in)"));
    EXPECT_THAT(std::vector(image->rgba.begin(), image->rgba.begin() + 4), ElementsAre(255, 0, 255, 255));

    EXPECT_FALSE(cache.reloadChanged());
    files.contents["a.png"] = encodePng({{2, 1}, {1, 2, 3, 4, 5, 6, 7, 8}});
    EXPECT_TRUE(cache.reloadChanged());
    EXPECT_THAT(image->rgba, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
}

TEST_F(Assets, AModelReloadsWhenOnlyItsMaterialsChange) {
    files.contents = {{"m/a.obj", std::string(square)}, {"m/a.mtl", "newmtl team\nKd 1 0 0\n"}};
    const Asset<Model> model = cache.get("m/a.obj", modelKind());
    ASSERT_EQ(model->triangles.size(), 2);
    EXPECT_TRUE(model->triangles[0].material.tinted);
    EXPECT_FALSE(model->triangles[0].material.glows);

    files.contents["m/a.mtl"] = "newmtl team\nKd 0 1 0\nKe 0 1 0\n";
    EXPECT_TRUE(cache.reloadChanged());
    EXPECT_EQ(model->triangles[0].material.color, glm::vec3(0, 1, 0));
    EXPECT_TRUE(model->triangles[0].material.glows);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Assets, AReloadThatFailsKeepsWhatWasThere) {
    files.contents["s.txt"] = R"("a" = "good")";
    const Asset<Strings> strings = cache.get("s.txt", stringsKind());
    files.contents["s.txt"] = R"("a" = "bad)";
    EXPECT_FALSE(cache.reloadChanged());
    EXPECT_FALSE(cache.reloadChanged());
    EXPECT_EQ(strings->get("a"), "good");
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("s.txt:1:"), HasSubstr("keeping the old version"))));
}

TEST_F(Assets, BrokenModelsNameTheCause) {
    files.contents = {{"empty.obj", "hello"},
                      {"range.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"},
                      {"bare.obj", std::string(square)}};
    for (const char* name : {"empty.obj", "range.obj", "bare.obj"}) {
        EXPECT_EQ(cache.get(name, modelKind())->triangles.size(), 8);
    }
    EXPECT_THAT(problems, Contains(HasSubstr("empty.obj: this model needs 1 to")));
    EXPECT_THAT(problems, Contains(HasSubstr("range.obj: a face uses a vertex")));
    EXPECT_THAT(problems, Contains(HasSubstr("bare.obj: its colours are in a.mtl, which is not beside it")));
}

TEST_F(Assets, FilesThatAreCutOffGiveAMessageAndAStandIn) {
    const auto cutOff = [&](const std::string& name, const auto& kind) {
        const std::string whole = readAsset(name);
        for (const std::size_t length :
             {std::size_t{0}, std::size_t{20}, whole.size() / 2, whole.size() * 9 / 10}) {
            files.contents[name] = whole.substr(0, length);
            problems.clear();
            cache.clear();
            cache.get(name, kind);
            EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr(name + ": not a"), HasSubstr("stand-in"))))
                << length;
        }
    };
    cutOff("assets/lava/images/icon.png", imageKind());
    cutOff("assets/lava/images/icons.svg", imageKind());
    cutOff("assets/fonts/lilita-one.ttf", fontKind());
}

TEST_F(Assets, AnSvgIsDrawnAtItsOwnSize) {
    files.contents["a.svg"] =
        R"(<svg width="2" height="1"><rect x="1" width="1" height="1" fill="#00ff00"/></svg>)";
    const Asset<Image> image = cache.get("a.svg", imageKind());
    EXPECT_EQ(image->size, glm::ivec2(2, 1));
    EXPECT_EQ(image->rgba[3], 0);
    EXPECT_THAT(std::vector(image->rgba.begin() + 4, image->rgba.end()), ElementsAre(0, 255, 0, 255));
}

TEST_F(Assets, StringsNeverExpandTheirArguments) {
    files.contents["s.txt"] = R"("Won" = "{1} beat {0} {7} %s")";
    const Asset<Strings> strings = cache.get("s.txt", stringsKind());
    EXPECT_EQ(strings->format(std::pmr::get_default_resource(), "won", {"{1}", "%n"}), "%n beat {1} {7} %s");
    EXPECT_EQ(strings->get("lost"), "lost");
}

TEST(Font, MeasuresAndWrapsUtf8) {
    Font font = std::move(*Font::fromTrueType(readAsset("assets/fonts/lilita-one.ttf")));
    EXPECT_GT(font.width("W"), font.width("i"));
    EXPECT_FLOAT_EQ(font.width("é"), font.width("e"));
    EXPECT_LT(font.glyph(U'é').bounds.corner.y, font.glyph(U'e').bounds.corner.y);
    EXPECT_EQ(font.width("漢"), Font().width("x"));

    std::string_view text = "one two three";
    EXPECT_EQ(font.takeWrappedLine(text, font.width("one two t")), "one two");
    EXPECT_EQ(font.takeWrappedLine(text, 0.1F), "three");
    EXPECT_EQ(text, "");
}

TEST(Font, MeasuringDrawsNoGlyphAndAgreesWithDrawing) {
    Font font = std::move(*Font::fromTrueType(readAsset("assets/fonts/lilita-one.ttf")));
    font.takeAtlasChange();
    const float measured = font.width("W é漢");
    EXPECT_FALSE(font.takeAtlasChange());
    float drawn = 0;
    for (const char32_t code : std::u32string_view(U"W é漢")) {
        drawn += font.glyph(code).advance;
    }
    EXPECT_EQ(measured, drawn);
}

TEST(Synth, ALayerFadesAlongItsPowerCurve) {
    for (const float power : {0.5F, 1.0F, 3.0F, 20.0F}) {
        // So low a square wave never turns, and leaves only the fade.
        const SoundLayer level{
            .wave = Wave::Square, .pitch = glm::vec2(0.1F), .length = 1, .attack = 0.001F, .fade = power};
        const Samples samples = synthesize({.layers = {level}});
        const auto curve = [power](int index) {
            return std::pow(1 - static_cast<float>(index) / Samples::perSecond, power);
        };
        const float scale = static_cast<float>(samples.values[100]) / curve(100);
        for (int index = 100; index < Samples::perSecond - 100; index += 7) {
            ASSERT_NEAR(samples.values[index], scale * curve(index), 8) << power << " at " << index;
        }
    }
}

TEST(Synth, MakesThePitchLengthAndPeakItIsAskedFor) {
    const Samples samples =
        synthesize({.layers = {{.pitch = {200, 200}, .start = 0.5F, .length = 1}}, .peak = 0.5F});
    ASSERT_EQ(samples.values.size(), Samples::perSecond * 3 / 2);
    int risings = 0;
    for (int index = 1; index < Samples::perSecond; ++index) {
        risings += samples.values[index - 1] < 0 && samples.values[index] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(risings, 100, 1);
    EXPECT_NEAR(std::ranges::max(samples.values), 16'383, 100);
}

TEST_F(Assets, ABrokenSoundNamesItsLine) {
    files.contents["a.txt"] = "\"peak\" = \"0.5\"\n\"layer\" = \"wave sin pitch 100 100 length 1\"";
    Audio silent;
    cache.get("a.txt", silent.soundKind());
    EXPECT_THAT(problems, ElementsAre(HasSubstr("a.txt:2: wave: 'sin' is not one of: sine, triangle")));
}

TEST(Audio, PlacesASoundForTheNearestListener) {
    const glm::quat facingMinusX = glm::angleAxis(pi / 2, glm::vec3(0, 1, 0));
    const std::array listeners = {Listener{{0, 0, 0}}, Listener{{20, 0, 0}, facingMinusX}};
    EXPECT_EQ(placeForNearest(listeners, {3, 0, 0}), glm::vec3(3, 0, 0));
    EXPECT_NEAR(glm::distance(placeForNearest(listeners, {16, 0, 2}), glm::vec3(-2, 0, -4)), 0, 1e-4);
}

} // namespace
