#include "lava/match/match.h"

#include "engine/core/fixed_step.h"
#include "engine/core/hash.h"
#include "lava/match/seating.h"

namespace lava {
namespace {

MatchRules withSeats(MatchRules rules, std::span<const Seat> seats) {
    rules.seats = static_cast<int>(seats.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        rules.vacant[seat] = seats[seat].isVacant();
    }
    return rules;
}

void describeState(const State& state, std::span<const Seat> seats, bool usingTouch,
                   kiln::JsonObject& status) {
    constexpr std::array<std::string_view, 5> phaseNames = {"countdown", "fight", "deciding", "scores",
                                                            "over"};
    std::vector<kiln::JsonObject> described;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (seats[seat].isVacant()) {
            continue;
        }
        const Golem& golem = state.golems[seat];
        const Score& score = state.scores[seat];
        described.emplace_back()
            .text("kind", seats[seat].kindName(usingTouch))
            .integer("golem", seat)
            .flag("needsPad", seats[seat].isPerson() && !seats[seat].device)
            .flag("alive", golem.alive)
            .flag("wisp", golem.wisp)
            .text("power",
                  golem.alive && golem.charges > 0 ? powerNames[static_cast<int>(golem.power)] : "none")
            .numbers("position", std::array{golem.position.x, golem.position.y, golem.position.z})
            .number("yaw", golem.yaw())
            .number("pitch", golem.pitch())
            .flag("grounded", golem.grounded())
            .number("throwCooldown", kiln::toSeconds(golem.throwCooldown))
            .number("shoveCooldown", kiln::toSeconds(golem.shoveCooldown))
            .integer("wins", score.wins)
            .integer("knockOuts", score.knockOuts)
            .integer("throws", score.throws)
            .integer("shoves", score.shoves)
            .integer("pickups", score.pickups);
    }
    status.text("hash", kiln::formatHash(hashState(state)))
        .integer("rules", rulesVersion)
        .integer("round", state.round)
        .text("phase", phaseNames[static_cast<int>(state.phase)])
        .objects("seats", described);
}

} // namespace

Match::Match(MatchRules rules, std::vector<Seat> seats, Skill skill)
    : seats_(std::move(seats)), simulation_(withSeats(std::move(rules), seats_)) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        bots_.emplace_back(seat, skill, simulation_.rules().seed);
    }
}

void Match::readInput(const kiln::Controls& controls, const kiln::Preferences& preferences, float seconds) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        const std::optional<kiln::DeviceId> device = seats_[seat].device;
        if (!device) {
            continue;
        }
        // Keys cannot look up or down, so even without the assist they are helped with that.
        const bool assisted = preferences.isOn("aim assist", seat);
        controllers_[seat].read(
            controls, *device, seconds,
            {.sensitivity = static_cast<float>(preferences.get("sensitivity", seat)) / 100,
             .inverted = preferences.isOn("invert", seat),
             .rate = assisted ? aimAssistRate(state(), seat) : 1,
             .pull = aimAssistPull(state(), simulation_.tuning(), seat) * glm::vec2(assisted ? 1 : 0, 1)});
    }
}

void Match::resetInput() {
    for (Controller& controller : controllers_) {
        controller.reset();
    }
}

void Match::seatPads(kiln::Input& input) {
    if (lava::seatPads(seats_, input)) {
        input.usePresses();
    }
}

void Match::goOn() {
    for (Seat& seat : seats_) {
        seat.absence = seat.lostItsPad() ? Seat::Absence::StandIn : Seat::Absence::None;
    }
}

void Match::tick() {
    Commands commands;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        commands[seat] =
            seats_[seat].playedByBot() ? bots_[seat].command(simulation_) : controllers_[seat].takeCommand();
    }
    simulation_.step(commands);
}

bool Match::mayThrow(kiln::DeviceId device) const {
    const auto seat = std::ranges::find(seats_, std::optional(device), &Seat::device);
    return !simulation_.rules().variants.has(Variant::ShoveOnly) ||
           (seat != seats_.end() && state().golems[seat - seats_.begin()].wisp);
}

bool Match::onlyBotsRemain() const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (!seats_[seat].playedByBot() && state().golems[seat].alive) {
            return false;
        }
    }
    return hasPeople() && state().phase == Phase::Fight;
}

void Match::describe(kiln::JsonObject& status, bool usingTouch) const {
    // The game's own arenas are named by their keys in the string table.
    constexpr std::string_view prefix = "arena.";
    const std::string_view arena = simulation_.arena().name;
    status.integer("seed", simulation_.rules().seed)
        .text("arena", arena.substr(arena.starts_with(prefix) ? prefix.size() : 0))
        .text("variants", simulation_.rules().variants.format());
    describeState(state(), seats_, usingTouch, status);
}

void describeWaiting(std::span<const Seat> seats, kiln::JsonObject& status, bool usingTouch) {
    describeState({}, seats, usingTouch, status);
}

} // namespace lava
