#pragma once

#include "engine/core/json.h"
#include "lava/bots/bot.h"
#include "lava/match/controller.h"
#include "lava/match/seat.h"

namespace lava {

/// A simulation with people and bots in its seats. It needs no window.
class Match {
public:
    /// The rules' seats are set from `seats`.
    Match(MatchRules rules, std::vector<Seat> seats, Skill skill);

    void readInput(const kiln::Controls& controls, const kiln::Preferences& preferences, float seconds);
    /// Drops the input that has been read and not yet played.
    void resetInput();
    /// See seating.h. It uses up a press that has done anything.
    void seatPads(kiln::Input& input);
    bool waitsForPad() const { return std::ranges::count(seats_, Seat::Absence::Lost, &Seat::absence) > 0; }
    /// Play goes on: the pads that have come back keep their seats, and bots stand in for the rest.
    void goOn();
    void tick();
    bool prepareNextRound() { return simulation_.prepareNextRound(); }
    void retune(const Tuning& tuning) { simulation_.retune(tuning); }

    const Simulation& simulation() const { return simulation_; }
    const State& state() const { return simulation_.state(); }
    std::span<const Seat> seats() const { return seats_; }
    glm::vec2 pendingLook(int seat) const { return controllers_[seat].pendingLook(); }

    bool hasSeated(kiln::DeviceId device) const {
        return std::ranges::count(seats_, std::optional(device), &Seat::device) > 0;
    }
    /// In Shove only, no one but a wisp may.
    bool mayThrow(kiln::DeviceId device) const;
    bool hasPeople() const { return std::ranges::any_of(seats_, &Seat::isPerson); }
    /// People are playing, all of them are out, and the bots fight on.
    bool onlyBotsRemain() const;
    /// Someone needs one more win, or none.
    bool atMatchPoint() const {
        return std::ranges::max(state().scores, {}, &Score::wins).wins + 1 >= simulation_.rules().winsNeeded;
    }

    /// Adds the hash, the round and the seats to a status.
    void describe(kiln::JsonObject& status, bool usingTouch = false) const;

private:
    std::vector<Seat> seats_;
    Simulation simulation_;
    std::array<Controller, maxSeats> controllers_;
    /// Each seat has one ready, to stand in for a lost pad.
    std::vector<Bot> bots_;
};

/// The same members, for when there is no match: the seats are as they wait in the lobby.
void describeWaiting(std::span<const Seat> seats, kiln::JsonObject& status, bool usingTouch = false);

} // namespace lava
