#pragma once

#include "engine/share/room_flags.h"
#include "lava/match/codes.h"
#include "lava/online/online_session.h"

namespace lava {

/// This machine in a room. It keeps the party the same as everyone else's, and runs whichever match the
/// leader has begun. It needs no screen, and goes on in a hidden tab.
class Online {
public:
    struct Dependencies {
        kiln::Network& network;
        Party& party;
        kiln::AssetCache& assets;
        const kiln::Files& assetFiles;
        kiln::Storage& storage;
        const kiln::Log& log;
    };

    Online(const Dependencies& game, kiln::RoomRequest desc);
    Online(const Online&) = delete;
    Online& operator=(const Online&) = delete;
    /// The party keeps its own people, and gets its own choices back unless it leads.
    ~Online();

    /// Every frame. While nobody is `looking` at the match, bots stand in.
    void update(bool looking);

    /// These two are the leader's. The first also serves for a rematch.
    void beginMatch();
    void returnToLobby();
    void askForRematch() { rematchOf_ = plan_.match ? plan_.match->id : 0; }

    kiln::Room& room() { return room_; }
    const kiln::Room& room() const { return room_; }
    const std::string& code() const { return code_; }
    /// Nothing if it opened the room.
    const std::optional<kiln::Code>& codeEntered() const { return desc_.code; }
    bool hosts() const { return !desc_.code; }
    const std::string& servers() const { return desc_.servers; }
    /// It has the leader's plan, and so something to show.
    bool arrived() const { return arrived_; }
    const Plan& plan() const { return plan_; }
    /// Null in the lobby. It is another one for each match.
    const std::shared_ptr<OnlineSession>& session() const { return session_; }
    const kiln::RollbackSession* rollback() const { return rollback_ ? &*rollback_ : nullptr; }
    /// The only match of a scripted run has ended, for the others too.
    bool ended() const { return machinesAtEnd_.has_value(); }

    /// This machine's people for whom the lobby has no seat.
    std::span<const Seat> standing() const { return standing_; }
    bool wantsRematch(int slot) const {
        return plan_.match && wishes_[slot] && wishes_[slot]->rematchOf == plan_.match->id;
    }

    void describe(kiln::JsonObject& status) const;

private:
    /// Tells a note from the one before it.
    struct NoteMark {
        kiln::PeerId author = 0;
        std::uint32_t version = 0;

        bool operator==(const NoteMark&) const = default;
    };

    void serve(bool looking);
    void followMatch();
    void takeBackPads();
    void runMatch(bool looking);
    void keepReport(const std::string& report) const;

    // online_lobby.cpp
    void postWishes();
    void readWishes();
    void makePlan();
    void postPlan(const Plan& plan);
    void readPlan();
    void seatParty();
    std::vector<Seat> ownPeople() const;

    Dependencies game_;
    kiln::RoomRequest desc_;
    Party partyBefore_;
    std::string code_;
    kiln::Room room_;
    /// When a frame last showed the match.
    double lastLook_;
    bool arrived_ = false;

    Wishes ownWishes_;
    std::uint64_t rematchOf_ = 0;
    std::array<std::optional<Wishes>, kiln::maxMachines> wishes_;
    std::array<NoteMark, kiln::maxMachines> wishMarks_;
    Plan plan_;
    /// If the plan is for the player's own.
    std::optional<Arena> planArena_;
    NoteMark planMark_;
    bool planIsNew_ = false;
    std::vector<Seat> standing_;

    int matchesBegun_ = 0;
    std::uint64_t matchId_ = 0;
    std::shared_ptr<OnlineSession> session_;
    std::optional<kiln::RollbackSession> rollback_;
    std::optional<double> finishedAt_;
    int machines_ = 0;
    std::optional<int> machinesAtEnd_;
};

} // namespace lava
