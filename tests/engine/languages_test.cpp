#include "engine/text/font.h"
#include "engine/ui/texts.h"
#include "support/fakes.h"

#include <set>

namespace {

using namespace kiln;
using namespace support;

std::set<std::string> placeholdersOf(const std::string& text) {
    std::set<std::string> found;
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
        found.insert(text.substr(at, 3));
    }
    return found;
}

struct EachTable : testing::TestWithParam<std::tuple<const char*, std::string_view>>, RecordingLog {
    KeyValueFile read(std::string_view code) const {
        const std::string name = concat("assets/", std::get<0>(GetParam()), "/strings/", code, ".txt");
        return *KeyValueFile::parse(name, *host->assetFiles().read(name, KeyValueFile::maxBytes));
    }

    std::unique_ptr<Host> host = createHost();
    AssetCache shipped{host->assetFiles(), log};
};

TEST_P(EachTable, HasEveryStringAndPlaceholderAndOnlyGlyphsOfTheFont) {
    const KeyValueFile english = read("en");
    const KeyValueFile table = read(std::get<1>(GetParam()));
    const Asset<Font> font = shipped.get("assets/fonts/lilita-one.ttf", fontKind());
    const glm::vec2 box = font->glyph(U'\u4E00').region.corner;
    EXPECT_EQ(table.entries().size(), english.entries().size());
    for (const KeyValue& wanted : english.entries()) {
        const KeyValue* entry = table.find(wanted.key);
        ASSERT_NE(entry, nullptr) << wanted.key;
        EXPECT_EQ(placeholdersOf(entry->value), placeholdersOf(wanted.value)) << wanted.key;
        for (std::string_view rest = entry->value; !rest.empty();) {
            const char32_t code = takeCodePoint(rest);
            const Glyph& glyph = font->glyph(code);
            EXPECT_TRUE(glyph.bounds.size.x == 0 || glyph.region.corner != box)
                << wanted.key << ": " << std::uint32_t{code};
        }
    }
    EXPECT_THAT(problems, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Languages, EachTable,
                         testing::Combine(testing::Values("engine", "lava", "robodash"),
                                          testing::ValuesIn(languageCodes)));

} // namespace
