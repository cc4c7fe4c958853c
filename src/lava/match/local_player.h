#pragma once

#include "engine/settings/preferences.h"
#include "lava/match/controller.h"
#include "lava/match/seat.h"
#include "lava/sim/command_source.h"

namespace lava {

/// A person at this machine, with their own preferences and aim assist.
class LocalPlayer final : public CommandSource {
public:
    explicit LocalPlayer(int seat) : seat_(seat) {}

    /// Once a frame. The owner must have a device.
    void read(const kiln::Controls& controls, const kiln::Preferences& preferences, const Seat& owner,
              const Snapshot& snapshot, float seconds);
    Command command(const Simulation& simulation) override {
        return commandAfter(simulation.state().commands[seat_]);
    }
    /// For commands that are given ahead of the simulation.
    Command commandAfter(const Command& last) { return controller_.takeCommand(last); }

    /// These are as in Controller.
    glm::vec2 pendingLook() const { return controller_.pendingLook(); }
    void reset() { controller_.reset(); }

private:
    int seat_;
    Controller controller_;
};

} // namespace lava
