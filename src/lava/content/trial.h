#pragma once

#include "engine/core/key_value.h"
#include "lava/bots/skill.h"
#include "lava/sim/match_rules.h"

#include <functional>

namespace lava {

/// All that a trial is played from.
struct Trial {
    /// Of its file. It ends its keys in the string table.
    std::string name;
    /// For the daily trial, its date as a number such as 20310517; otherwise zero.
    std::uint32_t day = 0;
    Arena arena;
    Variants variants;
    Course course;
    /// As the course lists them.
    std::vector<BotStyle> rivals;

    /// Starts the hero at the arena's first spawn and the rivals at the others, the one opposite first.
    void startAtSpawns();
};

using ArenaFinder = std::function<kiln::Result<Arena>(std::string_view name)>;

/// The format is in docs/formats.md. An error names the file, the line and the cause.
kiln::Result<Trial> parseTrial(const kiln::KeyValueFile& file, const ArenaFinder& findArena);

} // namespace lava
