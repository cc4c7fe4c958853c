#pragma once

#include "engine/audio/synth.h"
#include "support/listening.h"

#include <filesystem>
#include <set>

namespace support {

/// The greatest change from one sample to the next.
inline float steepest(std::span<const glm::vec2> frames) {
    float change = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        change = std::max(change, glm::distance(frames[index], frames[index - 1]));
    }
    return change;
}

inline void expectFullAndLong(std::string_view path, float loopSeconds) {
    const kiln::Result<kiln::Score> parsed = kiln::parseScore(path, readAsset(path));
    ASSERT_TRUE(parsed) << parsed.error().message;
    const kiln::Score& score = *parsed;
    EXPECT_GE(score.seconds(score.loop), loopSeconds);
    EXPECT_GE(std::set(score.loop.begin(), score.loop.end()).size(), 3U);
    for (const int section : score.loop) {
        std::set<int> instruments;
        for (const kiln::Note& note : score.sections[section].notes) {
            instruments.insert(note.instrument);
        }
        EXPECT_GE(instruments.size(), 6U);
    }
}

inline void expectLoudAndSeamless(std::string_view path) {
    const kiln::Result<kiln::Score> parsed = kiln::parseScore(path, readAsset(path));
    ASSERT_TRUE(parsed) << parsed.error().message;
    const kiln::Score& score = *parsed;
    constexpr int second = kiln::Samples::perSecond;
    kiln::Performer performer(std::make_shared<kiln::Score>(score));
    const std::vector<glm::vec2> heard =
        perform(performer, score.seconds(score.intro) + score.seconds(score.loop) + 2);
    EXPECT_THAT(peakOf(heard), AllOf(testing::Gt(0.7F), testing::Lt(0.98F)));
    const glm::vec2 level = levelOf(heard);
    EXPECT_THAT(level.x, AllOf(testing::Gt(0.13F), testing::Lt(0.22F)));
    EXPECT_NEAR(level.x / level.y, 1, 0.12);

    // The seam is no rougher than the drums that fall on it, and the second time round is as loud as the
    // first.
    const std::span<const glm::vec2> all = heard;
    const std::size_t seam = all.size() - std::size_t{2} * second;
    const auto loopStart = static_cast<std::size_t>(score.seconds(score.intro) * second);
    EXPECT_LT(steepest(all.subspan(seam - 16, 32)), steepest(all.subspan(seam + 16, second)));
    EXPECT_GT(peakOf(all.subspan(seam - 160, 160)), 0.005F);
    EXPECT_NEAR(levelOf(all.subspan(seam, second)).x / levelOf(all.subspan(loopStart, second)).x, 1, 0.15);
}

/// Each recipe in a folder, whose name ends in a slash, loads without warnings and ends in silence.
inline void expectCleanRecipes(const std::string& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(KILN_SOURCE_FOLDER "/" + folder)) {
        if (entry.path().extension() != ".txt") {
            continue;
        }
        const std::string name = folder + entry.path().filename().string();
        std::vector<std::string> warnings;
        const auto recipe =
            kiln::parseSoundRecipe(*kiln::KeyValueFile::parse(name, readAsset(name)), warnings);
        ASSERT_TRUE(recipe) << recipe.error().message;
        EXPECT_THAT(warnings, IsEmpty());
        EXPECT_LT(std::abs(kiln::synthesize(*recipe).values.back()), 300) << name;
    }
}

} // namespace support
