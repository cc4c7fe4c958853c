#include "engine/core/alphabets.h"
#include "engine/core/fields.h"
#include "engine/core/text.h"
#include "lava/sim/arena/arena_file.h"

#include <cstdio>

namespace lava {
namespace {

using kiln::Error;
using kiln::Fields;
using kiln::Result;

constexpr auto headingKeys =
    std::to_array<std::string_view>({"version", "name", "colours", "surroundings", "rules"});

Result<> checkVersion(const kiln::KeyValueFile& file) {
    const kiln::KeyValue* version = file.find("version");
    if (version == nullptr || kiln::parseInteger(version->value, 1, arenaVersion)) {
        return {};
    }
    return file.errorAt(version->line,
                        kiln::concat("version '", version->value, "' is not one that this release can read"));
}

// Without one of its lines it would be another arena than the one that was meant.
Result<> checkLines(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    using Kind = kiln::KeyValueFile::Slip::Kind;
    warnings.clear();
    Result<> understood;
    for (auto& slip : file.findSlips(headingKeys, thingNames)) {
        const bool isProse =
            slip.kind == Kind::Doubtful && slip.text.find_first_of("\"0123456789") == std::string_view::npos;
        if (slip.kind == Kind::Overridden || isProse || !understood) {
            warnings.push_back(std::move(slip.message));
        } else {
            understood = Error{std::move(slip.message)};
        }
    }
    return understood;
}

Result<> readName(const kiln::KeyValueFile& file, Arena& arena, std::vector<std::string>& warnings) {
    const kiln::KeyValue* entry = file.find("name");
    if (entry == nullptr) {
        return {};
    }
    if (entry->value.find(R"(" = ")") != std::string::npos) {
        return file.errorAt(entry->line, "name: the next entry needs a line of its own");
    }
    for (std::string_view rest = kiln::trim(entry->value); !rest.empty();) {
        arena.name += kiln::concat(arena.name.empty() ? "" : " ", kiln::takeWord(rest));
    }
    std::u32string letters;
    for (std::string_view rest = arena.name; !rest.empty();) {
        letters += kiln::takeCodePoint(rest);
    }
    if (letters.size() > maxNameLetters) {
        return file.errorAt(entry->line, kiln::concat("a name has at most ", maxNameLetters, " characters"));
    }
    if (const auto odd = std::ranges::find_if_not(letters, kiln::canBeShown); odd != letters.end()) {
        std::array<char, 16> code{};
        std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(*odd));
        const std::string cause =
            kiln::concat("the name is left out, since its character ", odd - letters.begin() + 1, " (",
                         code.data(), ") is not among the game's Latin, Greek and Cyrillic letters");
        warnings.push_back(file.errorAt(entry->line, cause).message);
        arena.name.clear();
    }
    return {};
}

Result<> readColours(const kiln::KeyValueFile& file, Arena& arena) {
    if (const kiln::KeyValue* colours = file.find("colours")) {
        Fields fields(colours->value);
        arena.palette = {fields.color("ground"), fields.color("rim"), fields.color("cliff"),
                         fields.color("leaves"), fields.color("crystal")};
        if (const Result<> valid = fields.finish(); !valid) {
            return file.errorAt(colours->line, valid.error().message);
        }
    }
    return {};
}

Result<> readLandscape(const kiln::KeyValueFile& file, Arena& arena) {
    if (const kiln::KeyValue* entry = file.find("surroundings")) {
        const Result<int> chosen = kiln::parseChoice(kiln::trim(entry->value), landscapeNames);
        if (!chosen) {
            return file.errorAt(entry->line, kiln::concat("surroundings: ", chosen.error().message));
        }
        arena.landscape = static_cast<Landscape>(*chosen);
    }
    return {};
}

Result<> readHouseRules(const kiln::KeyValueFile& file, Arena& arena) {
    if (const kiln::KeyValue* entry = file.find("rules")) {
        Fields fields(entry->value);
        std::ranges::transform(
            HouseRules::ranges, arena.houseRules.percents.begin(), [&fields](const HouseRules::Range& range) {
                return fields.integer(range.name, range.lowest, range.highest, HouseRules::usual);
            });
        if (const Result<> valid = fields.finish(); !valid) {
            return file.errorAt(entry->line, "rules: " + valid.error().message);
        }
    }
    return {};
}

} // namespace

Result<Arena> parseArenaHeading(const kiln::KeyValueFile& file, std::vector<std::string>& warnings) {
    Arena arena;
    for (const Result<>& read :
         {checkVersion(file), checkLines(file, warnings), readName(file, arena, warnings),
          readColours(file, arena), readLandscape(file, arena), readHouseRules(file, arena)}) {
        if (!read) {
            return read.error();
        }
    }
    if (file.entries().empty()) {
        return file.errorAt(1, R"(this is not an arena, since it has no "Key" = "Value" line)");
    }
    for (const kiln::KeyValue& entry : file.entries()) {
        arena.source += kiln::concat('"', entry.key, R"(" = ")", entry.value, "\"\n");
    }
    return arena;
}

} // namespace lava
