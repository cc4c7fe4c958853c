#include "engine/text/font.h"

#include "engine/core/alphabets.h"
#include "support/fakes.h"

namespace {

using namespace kiln;
using namespace support;

struct ShippedFont : testing::Test, RecordingLog {
    std::unique_ptr<Host> host = createHost();
    AssetCache cache{host->assetFiles(), log};
    Asset<Font> font = cache.get("assets/fonts/lilita-one.ttf", fontKind());

    /// As a canvas draws it in one frame.
    Glyph drawInOneFrame(char32_t code) const {
        const Glyph glyph = font->glyph(code);
        font->takeAtlasChange();
        return glyph;
    }
};

// There are more of them than the atlas holds at once.
TEST_F(ShippedFont, ShowsEveryCharacterThatANameMayHaveByItsSecondFrame) {
    const glm::vec2 box = font->glyph(U'漢').region.corner;
    int late = 0;
    for (const auto& [first, last] : shownCharacters) {
        for (char32_t code = first; code <= last; ++code) {
            if (code == ' ' || code == 0xA0 || code == 0xAD) {
                continue;
            }
            late += drawInOneFrame(code).bounds.size.x == 0 ? 1 : 0;
            const Glyph glyph = drawInOneFrame(code);
            EXPECT_TRUE(glyph.bounds.size.x > 0 && glyph.region.corner != box) << std::uint32_t{code};
        }
    }
    EXPECT_THAT(late, AllOf(testing::Ge(1), testing::Le(3)));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(ShippedFont, SetsTheFallbacksLettersAtTheSameHeight) {
    const Rect latin = font->glyph('H').bounds;
    const Rect cyrillic = font->glyph(U'П').bounds;
    EXPECT_NEAR(cyrillic.at(0, 0).y, latin.at(0, 0).y, 0.04);
    EXPECT_NEAR(cyrillic.at(0, 1).y, latin.at(0, 1).y, 0.04);
    EXPECT_EQ(font->outline(U'О').size(), 2);
}

} // namespace
