#pragma once

#include "lava/sim/arena/house_rules.h"
#include "lava/view/hud/theme.h"

namespace lava {

/// From an arena's name, which may be empty or a key of the string table.
inline std::string_view titleOf(const Theme& theme, std::string_view arenaName) {
    return theme.say(arenaName.empty() ? "arena.own" : arenaName);
}

/// Those that are not as usual, in one sentence.
inline std::pmr::string summarize(const Theme& theme, const HouseRules& rules) {
    std::pmr::string line = theme.say("editor.rules.heading", {});
    std::string_view between = " ";
    for (int rule = 0; rule < HouseRules::Count; ++rule) {
        if (rules.percents[rule] != HouseRules::usual) {
            line.append(std::exchange(between, ", "))
                .append(theme.sayJoined({"rule", HouseRules::ranges[rule].name}))
                .append(" ")
                .append(theme.say("percent", {std::to_string(rules.percents[rule])}));
        }
    }
    return line;
}

} // namespace lava
