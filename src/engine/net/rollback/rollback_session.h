#pragma once

#include "engine/net/rollback/referee.h"
#include "engine/net/rollback/session_packet.h"
#include "engine/net/rollback/tick_pacer.h"
#include "engine/net/room.h"

namespace kiln {

struct RollbackDesc {
    /// Tells this match's packets from those of the room's other matches.
    std::uint16_t match = 0;
    /// Those who are waited for before the first tick. Anyone else in the room joins when it can.
    Machines founders;
};

struct RollbackStats {
    int rollbacks = 0;
    int longestRollback = 0;
    int stalledTicks = 0;
    int desyncs = 0;
    int snapshotsLoaded = 0;
};

/// One match among the machines of a room. Each sends its inputs to all the others, predicts theirs, and
/// rolls back when it was wrong. The leader says whose inputs count in each tick, and sends its state to
/// whoever is new, far behind or out of step. It knows no game, socket or clock. See docs/online.md.
class RollbackSession final : public Room::Listener {
public:
    static constexpr int longestPrediction = 15;
    static constexpr int longestInputDelay = 3;
    /// The room's topic that carries snapshots. The others are the game's.
    static constexpr int snapshotTopic = RoomNote::topics - 1;

    /// The room and the game must outlive it.
    RollbackSession(Room& room, RollbackGame& game, const RollbackDesc& desc);

    /// Every frame, after the room's `update` with this as its listener. Runs the ticks that are due.
    void update(double now);
    void receive(int slot, Bytes datagram) override;

    int tick() const { return tick_; }
    int confirmedTick() const { return confirmed_; }
    float blend() const { return finished_ ? 1 : pacer_.blend(); }
    int inputDelay() const { return inputDelay_; }
    /// It has begun, and this machine has its state.
    bool underWay() const { return tick_ > 0 && (request_ == 0 || desynced_); }
    /// The game's last tick is confirmed, and is the newest. The others may still need `update` for theirs.
    bool finished() const { return finished_; }
    bool everyoneFinished() const;
    /// Those whose inputs have run out, so that the match stands still.
    Machines waitingFor() const { return waitingFor_; }
    RollbackStats stats() const;

private:
    struct Remote {
        PeerId id = 0;
        std::optional<SessionReport> report{};
        std::optional<Checksum> checksum{};
        double heard = longAgo;
        double sent = longAgo;
        double quietUntil = longAgo;
        int packetsSent = 0;
        int newestSent = 0;
        std::uint8_t requestServed = 0;
        double served = longAgo;
    };

    // rollback_session.cpp: time, prediction and rollback
    void runDueTicks(double seconds);
    bool mayBegin();
    void chooseInputDelay();
    Machines expectedAt(int tick) const;
    Machines holdingUp(int tick) const;
    TickInputs predict(int tick) const;
    void rollBack();
    void confirm();
    void decide(double seconds);

    // rollback_sync.cpp: packets, snapshots and changes of leader
    void followRoom();
    void takeOver();
    void hearLeader(const SessionReport& report);
    void compareChecksums();
    void requestSnapshot();
    void loadSnapshot();
    void serveSnapshots();
    void noteHunger();
    void sendTo(int slot);
    bool inStep(const Remote& remote) const;

    Room& room_;
    RollbackGame& game_;
    RollbackDesc desc_;
    InputLog log_;
    TickPacer pacer_;
    std::array<Remote, maxMachines> remotes_;
    int ownSlot_;
    PeerId leader_ = 0;
    std::optional<double> created_;
    double now_ = 0;

    int tick_ = 0;
    int confirmed_ = 0;
    bool finished_ = false;
    int inputDelay_ = 0;
    Machines waitingFor_;
    /// What each tick that is not confirmed was simulated with, the oldest first.
    std::vector<TickInputs> simulated_;

    /// Only while this machine leads, and has taken over.
    std::optional<Referee> referee_;
    std::optional<double> takingOverSince_;
    std::uint16_t era_;
    std::optional<Fork> fork_;

    std::array<Checksum, 16> checksums_{};
    std::uint8_t request_ = 0;
    std::uint8_t requestsMade_ = 0;
    bool desynced_ = false;
    /// A desync may come of a machine that sends each of the others something else. After one, only the
    /// leader's copies of the inputs are settled.
    bool wary_ = false;
    double lastFed_ = 0;
    int settledWhenFed_ = 0;
    double starvedUntil_ = longAgo;
    RollbackStats stats_;
};

} // namespace kiln
