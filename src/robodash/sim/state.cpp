#include "robodash/sim/state.h"

#include "engine/core/state/state_archive.h"

namespace robodash {

bool State::lootInSight() const {
    bool any = player.service.has_value();
    loot.forEach([&](kiln::Handle, const Loot& item) {
        any = any || glm::distance(item.position, player.robot.center()) < 9;
    });
    return any;
}

std::uint64_t hashOf(const State& state) {
    return kiln::hashFields(state);
}

std::string saveState(const State& state) {
    return kiln::saveFields(state, rulesVersion);
}

kiln::Result<std::unique_ptr<State>> loadState(std::string_view bytes) {
    auto state = std::make_unique<State>();
    if (const kiln::Result<> loaded = kiln::loadFields(*state, bytes, rulesVersion); !loaded) {
        return loaded.error();
    }
    return state;
}

} // namespace robodash
