#include "engine/core/random.h"
#include "engine/settings/preferences.h"
#include "engine/ui/texts.h"
#include "lava/match/actions.h"
#include "lava/screens/saved_choices.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

#include <set>

namespace {

using namespace kiln;
using namespace support;

struct Kept : testing::Test, RecordingLog {
    Preferences open(const Options& options = {}, bool reducedMotion = false) {
        return {*storage, log, options, reducedMotion, lava::ownPreferences(), lava::actions()};
    }
    static Key keyOf(const Preferences& preferences, lava::Act action) {
        return preferences.bindings().actions()[static_cast<int>(action)].keys.front();
    }

    TemporaryFolder folder;
    std::unique_ptr<Storage> storage = createHost()->openStorage("test", folder / "");
};

struct Sample : Kept, testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Version, Sample, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(Sample, OfTheSettingsOpensWhole) {
    folder.holdSample("settings.txt", concat("lava_settings_", GetParam(), ".txt"));
    Preferences preferences = open();
    const lava::SavedChoices settings(*storage, log, preferences);
    lava::Party party;
    settings.applyTo(party);
    EXPECT_THAT((std::array{party.bots, party.wins, static_cast<int>(party.skill)}), ElementsAre(2, 3, 2));
    EXPECT_EQ(lava::arenaNames[party.arena.value_or(0)], "stones");
    EXPECT_TRUE(!settings.aimAssist() && settings.split() == lava::Split::SideBySide);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_P(Sample, OfThePreferencesOpensWholeAfterItHasBeenSavedAgain) {
    folder.holdSample("preferences.txt", concat("lava_preferences_", GetParam(), ".txt"));
    open().touch();
    const Preferences preferences = open();
    EXPECT_THAT(
        (std::array{
            preferences.get(kiln::preference::language), preferences.get(kiln::preference::music),
            preferences.get(kiln::preference::shake), preferences.get(lava::preference::sensitivity, 1),
            preferences.get(lava::preference::sensitivity, 0), preferences.get(lava::preference::invert, 3),
            preferences.get(lava::preference::fieldOfView)}),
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
    EXPECT_EQ(preferences.get(kiln::preference::music), 100);
    EXPECT_EQ(preferences.bindings().actions()[static_cast<int>(lava::Act::Jump)].keys.front(), Key::Space);
    EXPECT_THAT(problems, ElementsAre(HasSubstr(":2: '900'"), HasSubstr(":3: '224'"), HasSubstr(":4: '99'"),
                                      HasSubstr(":5: '<b>'")));
}

TEST_F(Kept, ReducedMotionAndFlagsYieldToThePlayersOwnChoice) {
    Preferences first = open({.quality = Quality::Low, .qualityGiven = true}, true);
    EXPECT_TRUE(!first.isOn(kiln::preference::shake) && !first.isOn(lava::preference::bob) &&
                !first.isOn(kiln::preference::flashes) && first.quality() == Quality::Low);
    first.set(kiln::preference::shake, 1);
    const Preferences second = open({}, true);
    EXPECT_TRUE(second.isOn(kiln::preference::shake) && !second.isOn(lava::preference::bob) &&
                second.quality() == Quality::Medium);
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
    open().rebind([](Bindings& bindings) {
        bindings.resetKeys(false);
        bindings.resetKeys(true);
    });
    EXPECT_EQ(firstKeys(open()), defaults);
}

TEST_F(Kept, TwoWindowsKeepEachOthersKeysAndNeverGiveOneKeyToTwoActions) {
    using lava::Act;
    const auto bind = [](Preferences& preferences, Act action, Key key) {
        preferences.rebind([=](Bindings& bindings) { bindings.bind(static_cast<int>(action), key); });
    };
    Preferences first = open();
    Preferences second = open();
    bind(first, Act::Jump, Key::F);
    bind(second, Act::Shove, Key::G);
    first.set(kiln::preference::music, 30);
    const Preferences both = open();
    EXPECT_TRUE(keyOf(both, Act::Jump) == Key::F && keyOf(both, Act::Shove) == Key::G);
    EXPECT_EQ(both.get(kiln::preference::music), 30);

    bind(first, Act::Jump, Key::H);
    bind(second, Act::Throw, Key::H);
    EXPECT_EQ(keyOf(open(), Act::Throw), Key::H);
    EXPECT_NE(keyOf(open(), Act::Jump), Key::H);
}

TEST(Language, IsTheFirstOfThePlayersThatThereIs) {
    const auto chosen = [](const std::vector<std::string>& tags) {
        return languageCodes[chooseLanguage(tags)];
    };
    EXPECT_THAT((std::array{chosen({"fi", "FR-ca", "de"}), chosen({"de_AT"}), chosen({"ja"}), chosen({})}),
                ElementsAre("fr", "de", "en", "en"));
}

} // namespace
