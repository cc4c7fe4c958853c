#include "lava/editor/blueprint.h"

#include "engine/core/alphabets.h"
#include "engine/core/text.h"

namespace lava {
namespace {

std::string formatPalette(const Palette& palette) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string text;
    for (const PaletteSlot& slot : paletteSlots) {
        text += kiln::concat(text.empty() ? "" : "  ", slot.name, " #");
        for (int channel = 0; channel < 3; ++channel) {
            const long level = std::lround((palette.*slot.color)[channel] * 255);
            text += kiln::concat(hexDigits[level / 16], hexDigits[level % 16]);
        }
    }
    return text;
}

std::string formatHouseRules(const HouseRules& rules) {
    std::string text;
    for (int rule = 0; rule < HouseRules::Count; ++rule) {
        if (rules.percents[rule] != HouseRules::usual) {
            text += kiln::concat(text.empty() ? "" : "  ", HouseRules::ranges[rule].name, " ",
                                 rules.percents[rule]);
        }
    }
    return text;
}

} // namespace

Blueprint Blueprint::starter() {
    return *parse("starter", R"(
"island" = "at 0 0 0  radius 9  sides 8  rings 1"
"spawn" = "at 0 6  copies 4"
)");
}

kiln::Result<Blueprint> Blueprint::parse(const std::string& fileName, std::string_view text) {
    const kiln::Result<kiln::KeyValueFile> file = kiln::KeyValueFile::parse(fileName, text);
    std::vector<std::string> warnings;
    const kiln::Result<Arena> heading = file ? parseArenaHeading(*file, warnings) : file.error();
    if (!heading) {
        return heading.error();
    }
    Blueprint blueprint{
        .landscape = heading->landscape, .palette = heading->palette, .houseRules = heading->houseRules};
    blueprint.rename(heading->name);
    for (const kiln::KeyValue& entry : file->entries()) {
        const kiln::Result<int> kind = kiln::parseChoice(entry.key, thingNames);
        if (!kind) {
            continue;
        }
        const kiln::Result<Thing> thing = Thing::parse(static_cast<ThingKind>(*kind), entry.value);
        if (!thing || blueprint.things.size() == maxThings) {
            return file->errorAt(entry.line,
                                 thing ? kiln::concat("an arena has at most ", maxThings, " lines")
                                       : kiln::concat(thingNames[*kind], ": ", thing.error().message));
        }
        blueprint.things.push_back(*thing);
    }
    return blueprint;
}

std::string Blueprint::format() const {
    std::vector<kiln::KeyValue> entries = {
        {"name", name},
        {"surroundings", std::string(landscapeNames[static_cast<int>(landscape)])},
        {"colours", formatPalette(palette)}};
    // Without them the file is of version 1, and opens in every release.
    if (houseRules.any()) {
        entries.insert(entries.begin(), {"version", kiln::concat(arenaVersion)});
        entries.push_back({"rules", formatHouseRules(houseRules)});
    }
    for (const Thing& thing : things) {
        entries.push_back({std::string(thingNames[static_cast<int>(thing.kind())]), thing.format()});
    }
    return *kiln::writeKeyValues(entries);
}

void Blueprint::rename(std::string_view text) {
    std::string kept;
    for (std::size_t letters = 0; !text.empty() && letters < maxNameLetters;) {
        const std::string_view before = text;
        const char32_t code = kiln::takeCodePoint(text);
        const std::string_view letter = before.substr(0, before.size() - text.size());
        const bool blank = kiln::trim(letter).empty();
        if (blank ? !kept.empty() && kept.back() != ' ' : kiln::canBeShown(code)) {
            // A double quote could end the file's value.
            kept += blank ? " " : code == '"' ? "'" : letter;
            letters += 1;
        }
    }
    name = kiln::trim(kept);
}

} // namespace lava
