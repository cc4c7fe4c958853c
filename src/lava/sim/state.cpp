#include "lava/sim/state.h"

#include "engine/core/state/state_archive.h"

namespace lava {

std::uint64_t hashState(const State& state) {
    return kiln::hashFields(state);
}

std::string saveState(const State& state) {
    return kiln::saveFields(state, rulesVersion);
}

} // namespace lava
