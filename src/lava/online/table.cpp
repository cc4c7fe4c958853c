#include "lava/online/table.h"

namespace lava {
namespace {

Bot botFor(int seat, const SessionDesc& desc) {
    return {seat, desc.bots[seat], desc.rules.seed};
}

PersonInput inputOf(PersonId person, const kiln::TickInputs& inputs) {
    return PersonInput::read(inputs.inputs[person.machine], person.profile);
}

} // namespace

Table::Table(const SessionDesc& desc, const Plan& plan)
    : bots{botFor(0, desc), botFor(1, desc), botFor(2, desc), botFor(3, desc)}, handicap(desc.handicap) {
    for (int seat = 0; seat < maxSeats; ++seat) {
        chairs[seat].owner = plan.seats[seat] ? std::optional(plan.seats[seat]->person) : std::nullopt;
    }
}

Commands Table::play(const kiln::TickInputs& inputs, const Simulation& simulation) {
    const State& state = simulation.state();
    seatNewcomers(inputs, simulation.snapshot());
    Commands commands;
    for (int seat = 0; seat < state.seats; ++seat) {
        Chair& chair = chairs[seat];
        const PersonInput input = chair.owner ? inputOf(*chair.owner, inputs) : PersonInput{};
        // The golem goes on from where it looks, whoever has turned it meanwhile.
        const glm::ivec2 turn = input.command.turnSince(chair.steered ? chair.sent : input.command);
        commands[seat] = input.command;
        commands[seat].yaw = static_cast<std::int16_t>(state.commands[seat].yaw + turn.x);
        commands[seat].pitch = static_cast<std::int16_t>(state.commands[seat].pitch + turn.y);
        chair = {.owner = chair.owner,
                 .ticksAway = input.here ? 0 : std::min(chair.ticksAway + 1, abandonedTicks),
                 .steered = input.steering,
                 .votesToSkip = input.steering && input.votesToSkip,
                 .sent = input.command};
        handicap.people[seat] = chair.steered;
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        if (!chairs[seat].steered) {
            bots[seat].setHandicap(handicap);
            commands[seat] = bots[seat].command(simulation);
        }
    }
    if (votes() > 0 && votes() == voters() && offersSkip(simulation.snapshot())) {
        skip(commands, state);
    }
    return commands;
}

void Table::seatNewcomers(const kiln::TickInputs& inputs, const Snapshot& snapshot) {
    for (int index = 0; index < kiln::maxMachines * maxSeats; ++index) {
        const PersonId person{index / maxSeats, index % maxSeats};
        if (inputOf(person, inputs).here && !seatOf(person)) {
            if (const std::optional<int> seat = findFreeSeat(snapshot)) {
                chairs[*seat] = {person};
            }
        }
    }
}

// Only one that is about to start afresh, and a bot's own before one that somebody has left.
std::optional<int> Table::findFreeSeat(const Snapshot& snapshot) const {
    const State& state = snapshot.state;
    const bool botsRemain =
        std::ranges::count(chairs, std::optional<PersonId>(), &Chair::owner) > maxSeats - state.golemCount();
    for (int seat = 0; seat < state.seats; ++seat) {
        const bool respawns = snapshot.stage->mode != Mode::LastGolem && !state.golems[seat].alive;
        const bool free = botsRemain ? !chairs[seat].owner : chairs[seat].ticksAway == abandonedTicks;
        if (state.occupied(seat) && free && (state.phase == Phase::Countdown || respawns)) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<int> Table::seatOf(PersonId person) const {
    const auto* found = std::ranges::find(chairs, std::optional(person), &Chair::owner);
    return found == chairs.end() ? std::nullopt : std::optional(static_cast<int>(found - chairs.begin()));
}

bool Table::fits(const State& state, const Arena& arena) const {
    return std::ranges::all_of(bots, [&](const Bot& bot) { return bot.fits(state, arena); });
}

bool Table::offersSkip(const Snapshot& snapshot) const {
    const State& state = snapshot.state;
    bool personFights = false;
    for (int seat = 0; seat < state.seats; ++seat) {
        personFights = personFights || (state.golems[seat].alive && chairs[seat].owner &&
                                        chairs[seat].ticksAway < abandonedTicks);
    }
    return state.phase == Phase::RoundOver ||
           (state.phase == Phase::Fight && snapshot.stage->mode == Mode::LastGolem && !personFights);
}

// Machines cannot rush through a fight together, so the bot that has hit most often is given the round.
void Table::skip(Commands& commands, const State& state) const {
    int best = 0;
    const auto merit = [&state](int seat) {
        return std::pair(state.golems[seat].alive, state.scores[seat].hits);
    };
    for (int seat = 0; seat < state.seats; ++seat) {
        best = merit(seat) > merit(best) ? seat : best;
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        commands[seat].skip = state.phase == Phase::RoundOver || !state.allied(seat, best);
    }
}

} // namespace lava
