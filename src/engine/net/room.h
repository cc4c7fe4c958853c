#pragma once

#include "engine/net/beacon.h"
#include "engine/net/router.h"

namespace kiln {

enum class RoomFailure {
    NoWebRtc,
    BadServers,
    NoTracker,
    NoSuchRoom,
    NoRoute,
    OtherRelease,
    Full,
    Locked,
    Removed
};
/// As the status gives them. The player's sentence is `online.failed.NAME` in the engine's string table.
inline constexpr auto roomFailureNames =
    std::to_array<std::string_view>({"no_webrtc", "bad_servers", "no_tracker", "no_room", "no_route",
                                     "other_release", "full", "locked", "removed"});

struct RoomDesc {
    /// Opens the room, where otherwise it is looked for.
    bool host = false;
    /// Stands for all that must be the same on every machine: the release, the rules and the data.
    std::uint64_t release = 0;
};

/// Up to four machines that know one code, one of which leads. It knows no game. When the leader goes, the
/// member who has been in for the longest takes over; and a room that an outage has split joins up again.
class Room {
public:
    /// Less the byte that says what a payload is.
    static constexpr std::size_t maxDatagramBytes = Router::maxPayloadBytes - 1;
    /// A member that is silent for the first is said to be lagging, and for the second is dropped.
    static constexpr double lagSeconds = 0.75;
    static constexpr double dropSeconds = 5;

    /// Gets the members' datagrams, which may be lost, overtaken or repeated.
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void receive(int slot, Bytes datagram) = 0;
    };

    Room(std::unique_ptr<Transport> transport, const RoomDesc& desc, double now);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() { leave(); }

    /// Every frame. `now` is in seconds.
    void update(double now, Listener* listener = nullptr);

    /// Tells the others, and closes the transport. What is known of the room stays as it is.
    void leave();

    /// It is final, and the room has been left.
    std::optional<RoomFailure> failure() const { return failure_; }
    /// This machine has been in the room, and so will either stay in one or fail.
    bool entered() const { return entered_; }
    /// False until it is let in, and for a moment when it comes back after an outage.
    bool inside() const { return !failure_ && roster_.slotOf(self_) && roster_.slotOf(leader_); }
    /// A tracker knows of the room, so others can find it.
    bool findable() const { return transport_ && transport_->state() == TransportState::Ready; }
    /// Someone has the code, and no route to any member.
    bool someoneUnreachable() const;

    const Roster& roster() const { return roster_; }
    bool has(int slot) const { return roster_.ids[slot] != 0; }
    /// These two only while `inside`.
    int ownSlot() const { return roster_.slotOf(self_).value_or(0); }
    int leaderSlot() const { return roster_.slotOf(leader_).value_or(0); }
    bool leads() const { return leader_ == self_; }

    /// In seconds. Zero for this machine.
    double roundTrip(int slot) const;
    bool lagging(int slot) const;
    bool relayed(int slot) const;

    /// These two are for the leader. Those who were in before can come back to a locked room.
    void lock(bool locked);
    void remove(int slot);

    /// To everyone who is in or will be, or to one member. A topic is used in one of the two ways only.
    void post(int topic, std::string bytes);
    void postTo(int slot, int topic, std::string bytes);
    /// A member's newest, which may be this machine's; or null.
    const RoomNote* read(int slot, int topic) const;

    void send(int slot, Bytes datagram);

private:
    /// Beacon's number is the same in every release.
    enum Kind : std::uint8_t { BeaconKind, NoteKind, DatagramKind };

    /// Anyone who has been heard from.
    struct Guest {
        PeerId id = 0;
        Beacon beacon{};
        double firstHeard = 0;
        double heard = 0;
        /// When it last named this machine as its leader.
        double loyal = longAgo;
        /// Where it sat, if it has been a member.
        std::optional<int> slot{};
        RoomRefusal refusal = RoomRefusal::None;
        double refusedAt = 0;
        bool beaconDue = true;
        NoteChannel notes{};
    };

    // room.cpp
    void take(const Datagram& datagram, Listener* listener);
    void takeBeacon(PeerId from, const Beacon& beacon);
    Guest& welcome(PeerId id);
    void sendBeacons(bool leaving = false);
    void sendNotes();
    void setRoster(const Roster& roster);
    Guest* findGuest(PeerId id);
    const Guest* findGuest(PeerId id) const;
    double silenceOf(PeerId id) const;

    // room_membership.cpp
    void search();
    std::optional<RoomFailure> whyNotFound() const;
    void follow();
    void chooseLeader(PeerId id);
    void elect();
    void takeLead();
    void lead();
    void admit(Guest& guest);
    void yieldToStronger();
    bool isGone(PeerId id) const;
    bool isLive(const Guest& guest) const;
    bool isLeading(const Guest& guest) const;
    int supportOf(PeerId leader) const;

    std::unique_ptr<Transport> transport_;
    Router router_;
    PeerId self_;
    std::uint64_t release_;
    double opened_;
    double now_;

    std::vector<Guest> guests_;
    Roster roster_;
    PeerId leader_ = 0;
    /// When it was chosen, or last said that it leads.
    double leaderSeen_ = 0;
    bool entered_ = false;
    std::optional<RoomFailure> failure_;

    std::uint32_t sequence_ = 0;
    double nextBeacons_ = longAgo;
    std::array<std::shared_ptr<const RoomNote>, RoomNote::topics> posted_;
    std::uint32_t noteVersion_ = 0;
};

} // namespace kiln
