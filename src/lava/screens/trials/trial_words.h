#pragma once

#include "lava/content/trial.h"
#include "lava/view/hud/theme.h"

namespace lava {

inline std::string_view titleOf(const Theme& theme, const Trial& trial) {
    return trial.day != 0 ? theme.say("trials.daily") : theme.sayJoined({"trial", trial.name});
}

/// What the hero has to do, in one line.
inline std::string_view aimOf(const Theme& theme, const Trial& trial) {
    return theme.sayJoined({"trial", trial.name, "about"});
}

} // namespace lava
