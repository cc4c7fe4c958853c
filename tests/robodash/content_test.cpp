#include "engine/assets/strings.h"
#include "robodash/run/progress/missions.h"
#include "robodash/run/progress/unlocks.h"
#include "robodash/run/run.h"
#include "robodash/sim/shop.h"
#include "robodash/view/art.h"
#include "support/gpu_test.h"

namespace robodash::test {
namespace {

using namespace support;

struct Content : GpuTest {
    ~Content() override { EXPECT_THAT(problems, IsEmpty()); }

    std::unique_ptr<kiln::Host> host = createHost();
    kiln::AssetCache shipped{host->assetFiles(), log};
};

TEST_F(Content, HasWordsForEverythingThatIsGenerated) {
    const auto strings = shipped.get("assets/robodash/strings/en.txt", kiln::stringsKind());
    const auto expectEach = [&](std::string_view prefix, std::span<const std::string_view> names) {
        for (const std::string_view name : names) {
            EXPECT_TRUE(strings->has(Name(prefix, name))) << prefix << name;
        }
    };
    expectEach("part.", baseNames);
    expectEach("about.", baseNames);
    expectEach("modifier.", modifierNames);
    expectEach("about.", modifierNames);
    expectEach("cause.", causeNames);
    expectEach("lore.", baseNames);
    expectEach("combo.", comboNames);
    expectEach("about.", comboNames);
    expectEach("zone.", zoneNames);
    expectEach("promise.", promiseNames);
    expectEach("character.", characterNames);
    for (const std::string_view piece : setPieceNames) {
        EXPECT_TRUE(strings->has(Name("set_piece.", piece)) &&
                    strings->has(Name("set_piece.", piece, ".hint")));
    }
    expectEach("robot.", starterNames);
    expectEach("paint.", paintNames);
    expectEach("goal.", measureNames);
    expectEach("mission.", featNames);
    expectEach("hint.", featNames);
    expectEach("service.", serviceNames);
    expectEach("rule.", std::span(twistNames).subspan(1));
    for (const std::string_view prefix : {"guardian.", "taunt.", "lore.", "cause."}) {
        expectEach(prefix, guardianNames);
    }
    for (int memory = 1; memory <= memoryCount; ++memory) {
        EXPECT_TRUE(strings->has(Name("memory.", memory)) && strings->has(Name("memory.", memory, ".title")));
    }
    constexpr auto actions =
        std::to_array<std::string_view>({"move", "jump", "dash", "left_arm", "right_arm", "swap", "down"});
    expectEach("action.", actions);
    for (int index = 0; index < 4 * Part::epithetsPerRarity; ++index) {
        EXPECT_TRUE(strings->has(Name("epithet.", index % 4, ".", index / 4))) << index;
    }
}

TEST_F(Content, HasAPictureOfEveryPartAndHead) {
    const Art art(*device, shipped);
    for (std::size_t base = 0; base < baseNames.size(); ++base) {
        EXPECT_TRUE(art.robots->has(pictureOf(static_cast<Base>(base)))) << baseNames[base];
    }
    for (const std::string_view behaviour : behaviourNames) {
        EXPECT_TRUE(art.robots->has(Name("head.", behaviour, ".paint"))) << behaviour;
    }
    EXPECT_TRUE(art.robots->has(Name("crest.", Design::crests - 1)) &&
                art.robots->has(Name("pack.", Design::packs - 1)));
}

TEST_F(Content, HasTheSameFramesForEveryZone) {
    Art art(*device, shipped);
    for (int zone = 0; zone < zoneCount; ++zone) {
        art.enter(static_cast<Zone>(zone));
        for (const char* name : {"edge.top.3", "edge.side.2", "edge.corner", "hang.2", "girder", "girder.end",
                                 "strut", "spikes", "crate", "barrel", "boulder", "block", "small.7",
                                 "large.5", "trap.base", "trap.link", "trap.head"}) {
            EXPECT_TRUE(art.zone.scenery->has(name)) << zoneNames[zone] << ": " << name;
        }
        EXPECT_TRUE(art.guardians->has(Name("icon.", zone)));
    }
}

TEST_F(Content, ArtThatArrivesLateIsPaintedOverManyFramesBeforeItIsShown) {
    struct ArrivingFiles final : kiln::Files {
        explicit ArrivingFiles(const kiln::Files& whole) : all(whole) {}
        bool complete() const override { return arrived; }
        kiln::Result<std::string> read(std::string_view name, std::size_t limit) const override {
            return all.read(name, limit);
        }
        const kiln::Files& all;
        bool arrived = false;
    } arriving(host->assetFiles());
    kiln::AssetCache assets(arriving, log);
    constexpr glm::ivec2 screen(320, 180);
    Art art(*device, assets, screen);
    art.enter(Zone::Farms);
    EXPECT_FALSE(art.refresh(screen));

    arriving.arrived = true;
    int frames = 0;
    for (; frames < 1000 && !art.refresh(screen); ++frames) {
        ASSERT_FALSE(art.guardians->has("gate"));
        ASSERT_EQ(&*art.zone.scenery, &*art.fixtures);
    }
    EXPECT_GT(frames, 20);
    EXPECT_TRUE(art.guardians->has("gate"));
    EXPECT_NE(&*art.zone.scenery, &*art.fixtures);
    EXPECT_FALSE(art.guardians->paintMore(1) || art.zone.scenery->paintMore(1));
    EXPECT_FALSE(art.refresh(screen));
}

TEST_F(Content, ABadSkyNamesItsLine) {
    const std::string name = "assets/robodash/images/farms_sky.txt";
    files.contents[name] = *host->assetFiles().read(name, 1000);
    files.contents[name].replace(files.contents[name].find("size"), 4, "wide");
    ZoneArt::load(*device, cache, Zone::Farms, 1);
    EXPECT_THAT(std::exchange(problems, {}),
                testing::Contains(testing::ContainsRegex("farms_sky.txt:[23]: .*size")));
}

TEST_F(Content, ABadTuningNamesItsLineAndTheBuiltInOneIsUsed) {
    files.contents["assets/robodash/tuning.txt"] = "\n\"gravity\" = \"4,4\"";
    EXPECT_EQ(loadTuning(cache)->gravity, 44);
    EXPECT_THAT(std::exchange(problems, {}),
                ElementsAre(HasSubstr("tuning.txt:2: gravity: '4,4' has a comma")));
}

} // namespace
} // namespace robodash::test
