#include "lava/content/trial.h"

#include "engine/core/fields.h"
#include "engine/core/text.h"

namespace lava {
namespace {

using kiln::Error;
using kiln::Fields;
using kiln::Result;

constexpr std::string_view trialVersion = "1";
constexpr Fields::Range trialCoordinates{-40, 40};
constexpr int highestMark = 10'000;

Result<> checkTrialKeys(const kiln::KeyValueFile& file) {
    if (const kiln::KeyValue* version = file.find("version");
        version != nullptr && kiln::trim(version->value) != trialVersion) {
        return file.errorAt(version->line,
                            kiln::concat("this release reads only version ", trialVersion, " of a trial"));
    }
    constexpr auto keys =
        std::to_array<std::string_view>({"version", "arena", "goal", "medals", "variants", "start"});
    if (std::vector slips = file.audit(keys, std::array<std::string_view, 2>{"rival", "beacon"});
        !slips.empty()) {
        return Error{std::move(slips.front())};
    }
    for (const std::string_view key : std::span(keys).first(4)) {
        if (file.find(key) == nullptr) {
            return file.errorAt(1, kiln::concat("a trial needs a line for '", key, "'"));
        }
    }
    return {};
}

Result<Site> siteOnGround(const Fields& fields, const Arena& arena, glm::vec2 spot, float lift = 0) {
    if (const Result<> valid = fields.finish(); !valid) {
        return valid.error();
    }
    const int piece = arena.pieceAt(spot);
    if (piece == noPiece) {
        return Error{kiln::concat("there is no ground at ", spot.x, " ", spot.y)};
    }
    return Site{piece, raised(spot, arena.pieces[piece].heightAt(spot) + lift)};
}

glm::vec3 spawnOfRival(const Arena& arena, std::size_t rival) {
    constexpr std::array<std::size_t, maxSeats - 1> order = {2, 1, 3};
    return arena.spawns[order[rival]];
}

Result<> readVariants(std::string_view text, Trial& trial) {
    const Result<Variants> variants = Variants::parse(text);
    if (!variants) {
        return variants.error();
    }
    trial.variants = *variants;
    return {};
}

Result<> readGoal(std::string_view text, Trial& trial) {
    Fields fields(text);
    Course& course = trial.course;
    course.deed = static_cast<Deed>(fields.choice("count", deedNames));
    course.race = fields.flag("race");
    course.target = fields.integer("to", 1, highestMark, course.race ? std::nullopt : std::optional(0));
    course.seconds = fields.number("seconds", {5, 600});
    course.oneLife = fields.flag("one-life");
    course.rivalsReturn = !fields.flag("no-respawns");
    course.canJump = !fields.flag("no-jumps");
    if (fields.has("power")) {
        course.power = static_cast<Power>(fields.choice("power", powerNames));
    }
    return fields.finish();
}

Result<> readMarks(std::string_view text, Trial& trial) {
    Fields fields(text);
    Course& course = trial.course;
    for (std::size_t medal = 0; medal < course.marks.size(); ++medal) {
        const std::string_view name = medalNames[medal + 1];
        course.marks[medal] = course.race ? kiln::toTicks(fields.number(name, {0.1F, 600})) / ticksPerTenth
                                          : fields.integer(name, 1, highestMark);
    }
    if (Result<> valid = fields.finish(); !valid) {
        return valid;
    }
    const bool rising =
        course.beats(course.marks[1], course.marks[0]) && course.beats(course.marks[2], course.marks[1]);
    return rising ? Result<>() : Error{"each medal must be harder to earn than the one before"};
}

Result<> readStart(std::string_view text, Trial& trial) {
    Fields fields(text);
    const glm::vec2 spot = fields.pair("at", trialCoordinates);
    const Result<Site> site = siteOnGround(fields, trial.arena, spot);
    if (!site) {
        return site.error();
    }
    trial.course.start = *site;
    return {};
}

Result<> readRival(std::string_view text, Trial& trial) {
    if (trial.rivals.size() == maxSeats - 1) {
        return Error{kiln::concat("a trial has at most ", maxSeats - 1, " rivals")};
    }
    Fields fields(text);
    BotStyle& style = trial.rivals.emplace_back();
    style.manner = static_cast<Manner>(fields.choice("that", mannerNames));
    style.skill = fields.has("skill")
                      ? static_cast<Skill>(fields.choice("skill", std::span(skillNames).first(3)))
                      : Skill::Normal;
    const float size = fields.number("size", {1, 3}, 1);
    const glm::vec2 spot =
        fields.pair("at", trialCoordinates, flat(spawnOfRival(trial.arena, trial.course.rivals.size())));
    const Result<Site> site = siteOnGround(fields, trial.arena, spot);
    if (!site) {
        return site.error();
    }
    trial.course.rivals.push_back({*site, size});
    return {};
}

Result<> readBeacon(std::string_view text, Trial& trial) {
    Fields fields(text);
    const glm::vec2 spot = fields.pair("at", trialCoordinates);
    const float height = fields.number("height", {0, 20}, golemHeight / 2);
    const Result<Site> site = siteOnGround(fields, trial.arena, spot, height);
    if (!site) {
        return site.error();
    }
    trial.course.beacons.push_back(*site);
    return {};
}

} // namespace

void Trial::startAtSpawns() {
    const auto siteOf = [this](glm::vec3 spawn) { return Site{arena.pieceAt(flat(spawn)), spawn}; };
    course.start = siteOf(arena.spawns.front());
    for (std::size_t rival = 0; rival < course.rivals.size(); ++rival) {
        course.rivals[rival].start = siteOf(spawnOfRival(arena, rival));
    }
}

Result<Trial> parseTrial(const kiln::KeyValueFile& file, const ArenaFinder& findArena) {
    if (const Result<> known = checkTrialKeys(file); !known) {
        return known.error();
    }
    const kiln::KeyValue& arenaLine = *file.find("arena");
    Result<Arena> arena = findArena(arenaLine.value);
    if (!arena) {
        return file.errorAt(arenaLine.line, kiln::concat("arena: ", arena.error().message));
    }
    Trial trial{.arena = std::move(*arena)};
    trial.startAtSpawns();

    using Reader = Result<> (*)(std::string_view, Trial&);
    constexpr auto readers = std::to_array<std::pair<std::string_view, Reader>>({{"variants", readVariants},
                                                                                 {"goal", readGoal},
                                                                                 {"medals", readMarks},
                                                                                 {"start", readStart},
                                                                                 {"rival", readRival},
                                                                                 {"beacon", readBeacon}});
    for (const auto& [key, read] : readers) {
        for (const kiln::KeyValue& entry : file.entries()) {
            if (const Result<> done =
                    kiln::equalIgnoringCase(entry.key, key) ? read(entry.value, trial) : Result<>();
                !done) {
                return file.errorAt(entry.line, kiln::concat(key, ": ", done.error().message));
            }
        }
    }
    const bool counted =
        trial.course.deed == Deed::Beacons ? !trial.course.beacons.empty() : !trial.rivals.empty();
    if (!counted) {
        return file.errorAt(file.find("goal")->line, trial.course.deed == Deed::Beacons
                                                         ? "this goal needs a beacon"
                                                         : "this goal needs a rival");
    }
    return trial;
}

} // namespace lava
