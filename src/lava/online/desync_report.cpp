#include "lava/online/desync_report.h"

#include "engine/core/base64.h"
#include "engine/core/state/state_archive.h"
#include "engine/core/text.h"

namespace lava {

std::string writeDesyncReport(const Timeline& timeline, int noticedAt) {
    constexpr int formatVersion = 1;
    const Stage& stage = *timeline.simulation().snapshot().stage;
    std::string text;
    const auto add = [&text](std::string_view key, const auto&... value) {
        text += kiln::concat('"', key, "\" = \"", value..., "\"\n");
    };
    add("version", formatVersion);
    add("release", KILN_VERSION);
    add("rules", rulesVersion);
    add("seed", timeline.simulation().rules().seed);
    add("mode", modeNames[static_cast<int>(stage.mode)]);
    add("variants", timeline.simulation().rules().variants.format());
    add("noticed", noticedAt);
    add("state", kiln::encodeBase64(saveState(timeline.at(timeline.oldestTick()).state)));
    for (int tick = timeline.oldestTick(); tick <= timeline.confirmedTick(); ++tick) {
        const State& state = timeline.at(tick).state;
        add("tick", tick, ' ', kiln::formatHash(hashState(state)), ' ',
            kiln::encodeBase64(kiln::saveFields(state.commands, rulesVersion)));
    }
    return text;
}

} // namespace lava
