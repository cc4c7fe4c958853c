#pragma once

#include "lava/online/person_input.h"
#include "lava/online/plan.h"

namespace lava {

/// Who plays each golem of an online match, and what the bots are thinking. It follows from the machines'
/// inputs alone, so it is rolled back with the state, and no seat changes hands by a message.
struct Table {
    struct Chair {
        /// A bot plays for an owner who is away, and gives the golem back when they return.
        std::optional<PersonId> owner;
        int ticksAway = 0;
        bool steered = false;
        bool votesToSkip = false;
        /// The owner's last, as they sent it.
        Command sent{};

        static void visit(auto& self, auto& fields) {
            fields(self.owner, kiln::upTo(self.ticksAway, abandonedTicks), self.steered, self.votesToSkip,
                   self.sent);
        }
    };
    /// After this long away, an owner's golem may go to a newcomer.
    static constexpr int abandonedTicks = kiln::toTicks(5);

    Table(const SessionDesc& desc, const Plan& plan);

    /// Seats whoever can be, and gives the next tick's commands.
    Commands play(const kiln::TickInputs& inputs, const Simulation& simulation);

    std::optional<int> seatOf(PersonId person) const;
    /// The break between two rounds, or bots that fight on alone.
    bool offersSkip(const Snapshot& snapshot) const;
    int voters() const { return static_cast<int>(std::ranges::count(chairs, true, &Chair::steered)); }
    int votes() const { return static_cast<int>(std::ranges::count(chairs, true, &Chair::votesToSkip)); }

    /// Whether one that has been loaded can go on from this state.
    bool fits(const State& state, const Arena& arena) const;

    static void visit(auto& self, auto& fields) { fields(self.chairs, self.bots); }

    std::array<Chair, maxSeats> chairs;
    std::array<Bot, maxSeats> bots;
    /// Its people are those who steer.
    Handicap handicap;

private:
    void seatNewcomers(const kiln::TickInputs& inputs, const Snapshot& snapshot);
    std::optional<int> findFreeSeat(const Snapshot& snapshot) const;
    void skip(Commands& commands, const State& state) const;
};

} // namespace lava
