// The editor without its screen, and the codes and the file that keep what it makes.

#include "engine/core/base64.h"
#include "lava/editor/arena_code.h"
#include "lava/editor/arena_library.h"
#include "lava/editor/editor.h"
#include "lava/match/challenge.h"
#include "lava/match/party.h"
#include "lava/sandbox.h"
#include "support/lava_player.h"
#include "support/temporary_folder.h"

namespace lava::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using FlawKind = ArenaFlaw::Kind;

void editAtRandom(Editor& editor, kiln::Random& random) {
    const auto things = static_cast<int>(editor.blueprint().things.size());
    const float x = random.between(-45, 45);
    const glm::vec2 spot = glm::vec2(x, random.between(-45, 45)) * (random.chance(0.7F) ? 0.3F : 1);
    editor.symmetry = 1 + random.below(8);
    editor.grid = random.pick(std::array{0.1F, 0.5F, 2.0F});
    editor.select(things > 0 ? std::optional(random.below(things)) : std::nullopt);
    const Thing* thing = editor.selected();
    switch (thing != nullptr ? random.below(9) : 0) {
    case 0:
        editor.place(static_cast<ThingKind>(random.below(thingNames.size())), spot);
        break;
    case 1:
        editor.duplicate();
        break;
    case 2:
        editor.erase();
        break;
    case 3:
        editor.move({*editor.selection(), thing->copies() - 1,
                     thing->kind() == ThingKind::Bridge ? static_cast<Grip::Part>(random.below(3))
                                                        : Grip::Part::Whole},
                    spot);
        break;
    case 4:
        editor.raise(random.below(41) - 20);
        break;
    case 5:
        editor.restyle([&random](Blueprint& blueprint) {
            const int rule = random.below(HouseRules::Count);
            blueprint.houseRules.percents[rule] = random.pick(std::array{
                HouseRules::ranges[rule].lowest, HouseRules::usual, HouseRules::ranges[rule].highest});
            blueprint.landscape = static_cast<Landscape>(random.below(landscapeNames.size()));
            blueprint.palette.rim = kiln::rgb(random.next() >> 8);
            std::string name;
            for (int count = random.below(40); count > 0; --count) {
                name += random.pick(std::array{"a", "Ж", " ", "\"", "\" = \"", "#", "\n", "”", "\xFF", "火",
                                               "{0}", "\u00A0", "//"});
            }
            blueprint.rename(name);
        });
        break;
    default: {
        const Property property =
            dialsOf(thing->kind())[random.below(static_cast<int>(dialsOf(thing->kind()).size()))].property;
        editor.adjust(property, random.pick(std::array{-30, -1, -1, 1, 1, 30}));
    }
    }
    editor.letGo();
}

TEST(Editor, AnyEditsGiveAFileAndACodeThatReadBackTheSameAndUndoReturnsEveryStep) {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        kiln::Random random(seed);
        Editor editor(Blueprint::starter());
        std::vector steps = {editor.blueprint()};
        while (steps.size() < 50) {
            editAtRandom(editor, random);
            if (editor.blueprint() == steps.back()) {
                continue;
            }
            const Blueprint& blueprint = steps.emplace_back(editor.blueprint());
            SCOPED_TRACE(blueprint.format());
            ASSERT_TRUE(*Blueprint::parse("file", blueprint.format()) == blueprint);
            const kiln::FoundCode found =
                kiln::findCode("Try " + formatArenaCode(blueprint) + ", it's mine.", codeRules);
            ASSERT_TRUE(*unpackBlueprint(found.code.value().payload) == blueprint);
            ASSERT_EQ(editor.survey().playable(), static_cast<bool>(readArenaText(blueprint.format())));
            ASSERT_EQ(std::ranges::count(editor.survey().flaws, FlawKind::Misread, &Survey::Flaw::kind), 0);
        }
        for (auto step = steps.rbegin(); step != steps.rend(); ++step, editor.undo()) {
            ASSERT_TRUE(editor.blueprint() == *step) << seed;
        }
        EXPECT_FALSE(editor.canUndo());
        for (auto step = steps.begin(); step != steps.end(); ++step, editor.redo()) {
            ASSERT_TRUE(editor.blueprint() == *step) << seed;
        }
    }
}

std::uint64_t hashAfterPlayingIn(const Arena& arena) {
    Session session({.rules = {.seed = 3, .arenas = {arena}, .tuning = builtInTuning()},
                     .seats = std::vector<Seat>(maxSeats)});
    while (session.state().tick < 600) {
        session.tick();
    }
    return hashState(session.state());
}

TEST(Editor, OpensEveryBuiltInArenaWithNoFlawAndItPlaysTheSameAfterSaving) {
    for (const Arena& arena : shippedRules(1).arenas) {
        SCOPED_TRACE(arena.name);
        const Editor editor(*Blueprint::parse("built in", arena.source));
        EXPECT_THAT(editor.survey().flaws, IsEmpty());
        EXPECT_LE(formatArenaCode(editor.blueprint()).size(), 1900);
        EXPECT_EQ(hashAfterPlayingIn(*readArenaText(editor.blueprint().format())), hashAfterPlayingIn(arena));
    }
}

TEST(Editor, SaysWhatIsWrongAndWithWhichThing) {
    const auto flawsAfter = [](ThingKind kind, glm::vec2 spot,
                               const std::function<void(Editor&)>& more = {}) {
        Editor editor(Blueprint::starter());
        editor.place(kind, spot);
        if (more) {
            more(editor);
        }
        std::vector<std::pair<FlawKind, int>> flaws;
        for (const Survey::Flaw& flaw : editor.survey().flaws) {
            flaws.emplace_back(flaw.kind, flaw.thing.value_or(-1));
        }
        return flaws;
    };
    using std::pair;
    EXPECT_THAT(flawsAfter(ThingKind::Island, {0, 14}), IsEmpty());
    EXPECT_THAT(flawsAfter(ThingKind::Spawn, {0, 20}), ElementsAre(pair(FlawKind::NoGround, 2)));
    EXPECT_THAT(flawsAfter(ThingKind::Island, {0, 25}), ElementsAre(pair(FlawKind::Unreachable, 2)));
    EXPECT_THAT(flawsAfter(ThingKind::Island, {0, 14}, [](Editor& editor) { editor.raise(16); }),
                ElementsAre(pair(FlawKind::Unreachable, 2)));
    EXPECT_THAT(
        flawsAfter(ThingKind::Island, {0, 14}, [](Editor& editor) { editor.adjust(Property::Rings, 4); }),
        ElementsAre(pair(FlawKind::TooManyPieces, 2)));
    EXPECT_THAT(flawsAfter(ThingKind::Prop, {0, 6}),
                ElementsAre(pair(FlawKind::Crowded, 1), pair(FlawKind::FewSpawns, -1)));
}

TEST(Editor, ADragOfAnyCopyIsOneStepAndSnapsToTheGrid) {
    Editor editor(Blueprint::starter());
    for (const float x : {5.3F, 4.6F, 4.1F}) {
        editor.move({.thing = 1, .copy = 1}, {x, 0.2F});
    }
    EXPECT_EQ(editor.selected()->format(), "at 0 4  copies 4");
    editor.undo();
    EXPECT_TRUE(editor.blueprint() == Blueprint::starter());
}

TEST(HouseRules, AtEitherEndOfEveryRangeBotsStillEndARound) {
    for (int ends = 0; ends < 1 << HouseRules::Count; ends += 3) {
        Blueprint blueprint = Blueprint::starter();
        for (int rule = 0; rule < HouseRules::Count; ++rule) {
            blueprint.houseRules.percents[rule] =
                (ends >> rule & 1) != 0 ? HouseRules::ranges[rule].highest : HouseRules::ranges[rule].lowest;
        }
        Session session({.rules = {.arenas = {*readArenaText(blueprint.format())}, .tuning = builtInTuning()},
                         .seats = std::vector<Seat>(maxSeats)});
        while (session.state().phase != Phase::RoundOver && session.state().clock < kiln::toTicks(80)) {
            session.tick();
        }
        EXPECT_EQ(session.state().phase, Phase::RoundOver) << ends;
        EXPECT_FLOAT_EQ(session.snapshot().stage->tuning.gravity,
                        builtInTuning().gravity * (ends % 2 == 1 ? 1.5F : 0.4F));
    }
}

TEST(HouseRules, OneOutOfRangeOrANewerFileIsRefusedByName) {
    const std::string plain = Blueprint::starter().format();
    EXPECT_THAT(readArenaText(plain + "\"rules\" = \"gravity 5\"").error().message,
                support::HasSubstr("rules: gravity"));
    EXPECT_THAT(readArenaText("\"version\" = \"3\"\n\"moat\" = \"1\"\n" + plain).error().message,
                support::HasSubstr("version '3'"));
}

struct MyArenas : testing::Test, support::RecordingLog {
    static Blueprint named(std::string_view name) {
        Blueprint blueprint = Blueprint::starter();
        blueprint.rename(name);
        return blueprint;
    }
    std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const ArenaLibrary::Entry& entry : ArenaLibrary(*storage, log).entries()) {
            all.push_back(entry.blueprint.name);
        }
        return all;
    }

    support::TemporaryFolder folder;
    std::unique_ptr<kiln::Storage> storage = support::createHost()->openStorage("lava", folder / "data");
};

TEST_F(MyArenas, TwoTabsThatEditOneArenaBothKeepTheirsAndAnErasedOneStaysGone) {
    ArenaLibrary one(*storage, log);
    ArenaLibrary::Entry first;
    one.keep(first, named("Start"));
    ArenaLibrary other(*storage, log);
    ArenaLibrary::Entry second = other.entries().front();
    one.keep(first, named("One"));
    other.keep(second, named("Other"));
    EXPECT_THAT(names(), testing::UnorderedElementsAre("One", "Other"));
    one.erase(first.id);
    other.keep(second, named("Again"));
    EXPECT_THAT(names(), ElementsAre("Again"));
}

TEST_F(MyArenas, WhenTheyAreFullANewOneIsRefusedAndTheOldOnesStayAndCanBeEdited) {
    std::string text = "\"version\" = \"1\"\n";
    for (std::size_t count = 0; count < ArenaLibrary::mostArenas; ++count) {
        text += kiln::concat("\"arena ", count, "\" = \"",
                             kiln::encodeBase64(packBlueprint(named(kiln::concat(count)))), "\"\n");
    }
    ASSERT_TRUE(storage->save("arenas.txt", text));
    ArenaLibrary library(*storage, log);
    const std::vector<std::string> before = names();
    EXPECT_FALSE(library.adopt(named("One too many")));
    EXPECT_EQ(names(), before);
    ArenaLibrary::Entry entry = library.entries().back();
    EXPECT_TRUE(library.keep(entry, named("Changed")));
    EXPECT_EQ(names().size(), before.size());
    EXPECT_EQ(names().front(), "Changed");
}

TEST_F(MyArenas, TheSamplesOpenWhole) {
    const Blueprint sample = *Blueprint::parse("sample", support::readSample("lava_arena_2.txt"));
    EXPECT_EQ(sample.houseRules, (HouseRules{{60, 150, 50, 120, 200}}));
    EXPECT_EQ(sample.things.size(), thingNames.size());
    EXPECT_TRUE(Survey(sample).playable());
    folder.holdSample("data/arenas.txt", "lava_arenas_1.txt");
    EXPECT_TRUE(ArenaLibrary(*storage, log).entries().at(0).blueprint == sample);
    EXPECT_THAT(problems, IsEmpty());

    const kiln::KeyValueFile codes = *kiln::KeyValueFile::parse("codes", support::readSample("codes_1.txt"));
    const auto codeOf = [&codes](std::string_view key) {
        return kiln::findCode(codes.find(key)->value, codeRules).code.value();
    };
    EXPECT_TRUE(*unpackBlueprint(codeOf("lava arena").payload) == sample);
    ShippedAssets shipped;
    const Challenge ladder = *Challenge::read(codeOf("lava trial"));
    EXPECT_EQ(ladder, (Challenge{.rules = 3, .number = 2, .seed = 7, .result = 215}));
    EXPECT_EQ(ladder.load(shipped.assets).name, "lap");
    const Challenge daily = *Challenge::read(codeOf("lava daily"));
    const Trial trial = daily.load(shipped.assets);
    EXPECT_EQ(trial.day, 20310517);
    EXPECT_EQ(Challenge::of(trial, UINT32_MAX, 6000).number, daily.number);
    EXPECT_LE(Challenge::of(trial, UINT32_MAX, 6000).formatCode().size(), 40);
}

} // namespace
} // namespace lava::test
