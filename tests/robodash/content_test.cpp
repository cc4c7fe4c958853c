#include "engine/assets/strings.h"
#include "robodash/run/run.h"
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
    constexpr auto actions =
        std::to_array<std::string_view>({"move", "jump", "dash", "left_arm", "right_arm", "swap", "down"});
    for (const std::string_view prefix : {"action.", "keys.", "mouse.", "pad."}) {
        expectEach(prefix, actions);
    }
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

TEST_F(Content, ABadTuningNamesItsLineAndTheBuiltInOneIsUsed) {
    files.contents["assets/robodash/tuning.txt"] = "\n\"gravity\" = \"4,4\"";
    EXPECT_EQ(loadTuning(cache)->gravity, 44);
    EXPECT_THAT(std::exchange(problems, {}),
                ElementsAre(HasSubstr("tuning.txt:2: gravity: '4,4' has a comma")));
}

} // namespace
} // namespace robodash::test
