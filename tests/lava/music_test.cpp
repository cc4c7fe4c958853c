#include "support/audio_checks.h"

namespace lava::test {
namespace {

using namespace support;

std::string piecePath(std::string_view name) {
    return kiln::concat("assets/lava/music/", name, ".txt");
}

struct Music : testing::TestWithParam<const char*> {};

TEST_P(Music, HasSeveralFullSectionsAndIsLongEnough) {
    expectFullAndLong(piecePath(GetParam()), std::string_view(GetParam()).starts_with("play") ? 60 : 40);
}

TEST_P(Music, IsLoudUnclippedAndLoopsWithoutAClickOrAGap) {
    expectLoudAndSeamless(piecePath(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Lava, Music, testing::Values("menu", "play_1", "play_2", "victory"),
                         [](const auto& piece) { return std::string(piece.param); });

struct Mix : testing::Test, Listening {
    Mix() {
        for (const char* name : {"play_1", "play_2"}) {
            files.contents[name] = readAsset(piecePath(name));
        }
        audio.setListeners(std::array{kiln::Listener{}});
        jukebox.play("play_1");
        listen(4);
    }

    void playEffect(std::string_view name, glm::vec3 position, float pitch = 1) {
        files.contents[std::string(name)] = readAsset(kiln::concat("assets/lava/sounds/", name, ".txt"));
        audio.play(*cache.get(name, audio.soundKind()), {.position = position, .pitch = pitch});
    }
};

TEST_F(Mix, MusicIsWellHeardAndOneBlastStandsAboveIt) {
    const float music = levelOf(listen(4)).x;
    EXPECT_GT(music, 0.04F);
    playEffect("blast", {});
    const float blast = levelOf(listen(0.2F)).x;
    EXPECT_GT(blast, 1.3F * music);
    RecordProperty("music", kiln::concat(music));
    RecordProperty("blast", kiln::concat(blast));
}

// The worst case: the blasts are in step, at one pitch, and in the second half all in one ear.
TEST_F(Mix, FourBlastsAndMoreOverACrossFadeDoNotClip) {
    float peak = 0;
    for (int volley = 0; volley < 12; ++volley) {
        jukebox.play(volley % 2 == 0 ? "play_2" : "play_1");
        listen(0.06F * static_cast<float>(volley % 6));
        constexpr std::array names = {"blast", "blast", "blast", "blast", "hit", "shove", "slam", "splash"};
        for (const char* name : std::span(names).first(volley % 3 == 0 ? 4 : 8)) {
            playEffect(name, {volley < 6 ? 0 : 4, 0, 0});
        }
        peak = std::max(peak, peakOf(listen(1.5F)));
    }
    EXPECT_THAT(peak, AllOf(testing::Gt(0.5F), testing::Lt(0.97F)));
    EXPECT_THAT(problems, IsEmpty());
    RecordProperty("peak", kiln::concat(peak));
}

// Fifty sounds a second, all within arm's length and most of them well to one side.
TEST_F(Mix, ABrawlIsLoudAndDoesNotClip) {
    constexpr std::array names = {"blast", "blast",  "hit",     "throw", "whoosh", "step",
                                  "jump",  "land",   "deflect", "shove", "splash", "slam",
                                  "dash",  "shield", "geyser",  "pickup"};
    kiln::Random random(1);
    std::vector<glm::vec2> heard;
    for (int tick = 0; tick < 300; ++tick) {
        for (int count = random.below(6); count > 0; --count) {
            const char* name = random.pick(names);
            const float side = random.between(-1, 5);
            playEffect(name, {side, 0, 0}, random.between(0.9F, 1.1F));
        }
        const std::vector<glm::vec2> frames = listen(0.05F, 0.05F);
        heard.insert(heard.end(), frames.begin(), frames.end());
    }
    EXPECT_LT(peakOf(heard), 0.97F);
    EXPECT_GT(levelOf(heard).y, 0.1F);
    RecordProperty("peak", kiln::concat(peakOf(heard)));
    RecordProperty("level", kiln::concat(levelOf(heard).y));
}

TEST(Recipes, EveryOneLoadsWithoutWarningsAndEndsInSilence) {
    expectCleanRecipes("assets/lava/sounds/");
}

} // namespace
} // namespace lava::test
