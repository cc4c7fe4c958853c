#include "engine/app/preferences.h"
#include "engine/app/save_bundle.h"
#include "engine/app/steady_storage.h"
#include "engine/app/texts.h"
#include "engine/core/random.h"
#include "lava/match/actions.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace {

using namespace kiln;
using namespace support;

struct Kept : testing::Test, RecordingLog {
    Preferences open(const Options& options = {}, bool reducedMotion = false) {
        return {*storage, log, options, reducedMotion, lava::ownSettings(), lava::actions()};
    }
    std::string stored(std::string_view name) const { return storage->load(name)->value_or("nothing"); }

    TemporaryFolder folder;
    std::unique_ptr<Storage> storage = createHost()->openStorage("test", folder / "");
    std::vector<SavedName> names = {{"preferences.txt"}, {"records.txt"}};
};

TEST_F(Kept, PreferencesOfVersionOneOpenWhole) {
    std::filesystem::copy(KILN_SOURCE_FOLDER "/tests/data/lava_preferences_1.txt",
                          folder / "preferences.txt");
    const Preferences preferences = open();
    EXPECT_THAT((std::array{preferences.get("language"), preferences.get("music"), preferences.get("shake"),
                            preferences.get("sensitivity", 1), preferences.get("sensitivity", 0),
                            preferences.get("invert", 3), preferences.get("field of view")}),
                ElementsAre(2, 40, 0, 150, 100, 1, 108));
    EXPECT_TRUE(preferences.quality() == Quality::High && preferences.frameLimit() == 60);
    const Action& jump = preferences.bindings().actions()[static_cast<int>(lava::Act::Jump)];
    EXPECT_TRUE(jump.keys.front() == Key::F && jump.buttons.front() == PadButton::East);
    EXPECT_EQ(preferences.layoutOf("00112233aabbccdd"), knownPadLayout(1));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Kept, AValueOutOfRangeIsNamedAndNotUsed) {
    ASSERT_TRUE(storage->save("preferences.txt", R"("version" = "1"
"music" = "900"
"key jump" = "224"
"button jump" = "99"
"pad 1" = "%s <b>")"));
    const Preferences preferences = open();
    EXPECT_EQ(preferences.get("music"), 100);
    EXPECT_EQ(preferences.bindings().actions()[static_cast<int>(lava::Act::Jump)].keys.front(), Key::Space);
    EXPECT_THAT(problems, ElementsAre(HasSubstr(":2: '900'"), HasSubstr(":3: '224'"), HasSubstr(":4: '99'"),
                                      HasSubstr(":5: '<b>'")));
}

TEST_F(Kept, ReducedMotionAndFlagsYieldToThePlayersOwnChoice) {
    Preferences first = open({.quality = Quality::Low, .qualityGiven = true}, true);
    EXPECT_TRUE(!first.isOn("shake") && !first.isOn("bob") && !first.isOn("flashes") &&
                first.quality() == Quality::Low);
    first.set("shake", 1);
    const Preferences second = open({}, true);
    EXPECT_TRUE(second.isOn("shake") && !second.isOn("bob") && second.quality() == Quality::Medium);
}

TEST_F(Kept, AnyRebindingLeavesEachActionItsOwnKeyAndComesBack) {
    Random random(1);
    const auto firstKeys = [](const Preferences& preferences) {
        std::vector<Key> keys;
        std::ranges::transform(preferences.bindings().actions(), std::back_inserter(keys),
                               [](const Action& action) { return action.keys.front(); });
        return keys;
    };
    const std::vector<Key> defaults = firstKeys(open());
    for (int round = 0; round < 200; ++round) {
        Preferences preferences = open();
        const int action = random.below(static_cast<int>(defaults.size()));
        const Key key =
            random.chance(0.7F) ? random.pick(defaults) : random.pick(std::array{Key::F, Key::G, Key::H});
        preferences.rebind([&](Bindings& bindings) { bindings.bind(action, key); });
        const std::vector<Key> keys = firstKeys(preferences);
        ASSERT_EQ(keys[action], key);
        ASSERT_EQ(std::set(keys.begin(), keys.end()).size(), keys.size());
        ASSERT_EQ(firstKeys(open()), keys);
    }
    open().rebind([](Bindings& bindings) { bindings.resetKeys(); });
    EXPECT_EQ(firstKeys(open()), defaults);
}

TEST_F(Kept, AnExportIsImportedWholeAndWhatItReplacesIsKeptAside) {
    ASSERT_TRUE(storage->save("records.txt", "\"version\" = \"1\"\n\"best\" = \"<b>%n{0}\"\n"));
    const std::string before = stored("records.txt");
    const std::string text = *SaveBundle::pack(*storage, "test", names);
    ASSERT_TRUE(storage->save("records.txt", "later"));
    std::string asNotepadSavesIt = "\xEF\xBB\xBF";
    for (const char letter : text) {
        asNotepadSavesIt += letter == '\n' ? std::string(" \r\n") : std::string(1, letter);
    }
    ASSERT_TRUE(SaveBundle::resembles(asNotepadSavesIt));
    ASSERT_TRUE(SaveBundle::parse("s.txt", asNotepadSavesIt, "test", names)->unpack(*storage));
    EXPECT_EQ(stored("records.txt") + stored("records.txt.kept-1"), before + "later");

    for (std::size_t length = 0; length + 2 < text.size(); ++length) {
        EXPECT_FALSE(SaveBundle::parse("s.txt", text.substr(0, length), "test", names)) << length;
    }
    const auto refusal = [&](std::string_view from, std::string_view to) {
        return SaveBundle::parse("s.txt", std::string(text).replace(text.find(from), from.size(), to), "test",
                                 names)
            .error()
            .message;
    };
    EXPECT_THAT(refusal("test", "lava"), HasSubstr("s.txt:2: this save is for 'lava'"));
    EXPECT_THAT(refusal("records.txt/best", "notes.txt/best"),
                HasSubstr("s.txt:4: this release keeps no file"));
    EXPECT_THAT(refusal("version\" = \"1", "version\" = \"2"),
                HasSubstr("no version that this release can read"));
}

TEST_F(Kept, WhatCannotBeWrittenIsReportedOnceAndCanStillBeExported) {
    folder.write("blocked", "a file is in the way");
    SteadyStorage steady(createHost()->openStorage("test", folder / "blocked"), log);
    for (const char* best : {"1", "2"}) {
        ASSERT_TRUE(steady.save("records.txt", concat("\"version\" = \"1\"\n\"best\" = \"", best, "\"\n")));
    }
    EXPECT_THAT(*SaveBundle::pack(steady, "test", names), HasSubstr("\"records.txt/best\" = \"2\""));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("will not be kept")));
}

TEST_F(Kept, TwoHundredKillsDuringSavesNeverLoseTheLastGoodOne) {
    const auto textOf = [](int count) {
        return concat(count, ' ', std::string(60'000, static_cast<char>('a' + count % 26)));
    };
    Random random(1);
    int saved = 0;
    for (int kill = 0; kill < 200; ++kill) {
        // The child reports each save that it has finished.
        std::array<int, 2> reports{};
        ASSERT_EQ(pipe(reports.data()), 0);
        const pid_t child = fork();
        if (child == 0) {
            for (int count = saved + 1;
                 storage->save("a.txt", textOf(count)) && write(reports[1], &count, sizeof count) > 0;
                 ++count) {
            }
            _exit(1);
        }
        close(reports[1]);
        ASSERT_GT(read(reports[0], &saved, sizeof saved), 0);
        usleep(random.below(1500));
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(reports[0], &saved, sizeof saved) > 0) {
        }
        close(reports[0]);
        const std::string text = stored("a.txt");
        ASSERT_TRUE(text == textOf(saved) || text == textOf(saved + 1)) << kill;
    }
}

TEST(Language, IsTheFirstOfThePlayersThatThereIs) {
    const auto chosen = [](const std::vector<std::string>& tags) {
        return languageCodes[chooseLanguage(tags)];
    };
    EXPECT_THAT((std::array{chosen({"fi", "FR-ca", "de"}), chosen({"de_AT"}), chosen({"ja"}), chosen({})}),
                ElementsAre("fr", "de", "en", "en"));
}

} // namespace
