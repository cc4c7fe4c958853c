#pragma once

#include "engine/app/game.h"
#include "engine/core/state/state_archive.h"
#include "engine/net/room.h"
#include "engine/share/room_flags.h"
#include "robodash/race/race_notes.h"
#include "robodash/run/ghosts/rival.h"

namespace robodash {

/// This machine in a room whose members run one seed at once. Each has a world of its own and sees the others
/// as ghosts, so nothing is rolled back.
class Race final : public kiln::Room::Listener {
public:
    struct Standing {
        int lane = 0;
        RaceResult result;
    };
    /// The leader first. It stays on the stack, since the race's bar asks for it in every frame.
    struct Standings {
        std::span<const Standing> all() const { return std::span(places).first(count); }

        std::array<Standing, kiln::maxMachines> places{};
        std::size_t count = 0;
    };

    Race(kiln::Network& network, const kiln::Services& services, kiln::RoomRequest request);

    /// Every frame. It goes on by itself in a hidden tab.
    void update();
    /// After each tick of this machine's run.
    void report(const Simulation& simulation);
    void giveUp();

    /// These three are the leader's. The first also serves for a rematch.
    void begin();
    void returnToLobby();
    void turnLength(int step);
    void askForRematch() { own_.wantsRematch = true; }

    const kiln::Room& room() const { return room_; }
    const kiln::RoomRequest& request() const { return request_; }
    const std::string& code() const { return code_; }
    /// It has the leader's plan, and so something to show.
    bool arrived() const { return arrived_ && !room_.failure(); }
    const RacePlan& plan() const { return plan_; }
    /// Nothing in the lobby, or for someone who has come too late for this race.
    std::optional<int> ownLane() const { return laneOf(self_); }
    /// Until the start, from when this machine heard of the race.
    double secondsToStart() const { return start_ - network_.now(); }
    /// This machine has a lane, and has yet to reach its end.
    bool racing() const { return ownLane() && own_.result.fate == RaceResult::Fate::Running; }
    /// Every racer's result is in.
    bool over() const;
    Standings standings() const;
    bool wantsRematch(int lane) const;
    /// By lane. One that is not to be seen has no poses.
    std::span<const Rival> rivals() const { return rivals_; }

    kiln::NetworkPhase phase() const;
    void describe(kiln::JsonObject& status) const;

    void receive(int slot, kiln::Bytes datagram) override;

private:
    /// Tells a note from the one before it.
    using NoteMark = std::pair<kiln::PeerId, std::uint32_t>;

    std::optional<int> laneOf(kiln::PeerId racer) const;
    const RacerNote* noteOf(kiln::PeerId racer) const;
    template <class Note>
    std::optional<Note> readIfNew(int slot, NoteMark& mark) const;
    void readNotes();
    void lead();
    void postPlan(RacePlan plan);
    void followPlan();
    void sendPose(const Simulation& simulation);
    void leaveIfDone();

    kiln::Network& network_;
    kiln::RoomRequest request_;
    std::string code_;
    kiln::Room room_;
    kiln::PeerId self_ = 0;
    bool arrived_ = false;
    int heatsBegun_ = 0;

    RacePlan plan_;
    NoteMark planMark_;
    RacerNote own_;
    std::optional<RacerNote> posted_;
    /// By slot.
    std::array<std::optional<RacerNote>, kiln::maxMachines> notes_;
    std::array<NoteMark, kiln::maxMachines> noteMarks_;

    double start_ = 0;
    std::optional<double> overAt_;
    bool ended_ = false;
    /// By lane: the newest that each has sent.
    std::array<RaceUpdate, kiln::maxMachines> updates_;
    std::array<Rival, kiln::maxMachines> rivals_;
    kiln::StateWriter packet_;
};

} // namespace robodash
