#include "robodash/run/command_log.h"

#include "engine/core/fixed_step.h"

namespace robodash {

CommandLog::CommandLog(const Checkpoint& start) : earlier_(start), latest_(start) {
    commands_.reserve(kiln::toTicks(10 * 60));
}

void CommandLog::add(const Command& command, const Simulation& simulation) {
    commands_.push_back(command);
    if (simulation.checkpoint().tick != latest_.tick) {
        commands_.erase(commands_.begin(), commands_.begin() + (latest_.tick - earlier_.tick));
        earlier_ = std::exchange(latest_, simulation.checkpoint());
    }
}

Command CommandLog::after(int tick) const {
    const int index = tick - earlier_.tick;
    return index < std::ssize(commands_) ? commands_[index] : Command{};
}

} // namespace robodash
