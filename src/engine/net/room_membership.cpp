// Who is in a room and who leads it, worked out from the beacons alone.

#include "engine/net/room.h"

#include <algorithm>

namespace kiln {
namespace {

// Since the search began: when a tracker's silence means that nobody has the code, and when it is given up.
constexpr double emptySearchSeconds = 10;
constexpr double longestSearchSeconds = 14;
// For a leader of this release to be heard, after a member of another has been.
constexpr double otherReleaseSeconds = 1;
// A beacon says how things are for this long.
constexpr double liveSeconds = 2;
// Time for a refusal to arrive, before the link is ended.
constexpr double secondsBeforeBan = 3;

} // namespace

void Room::search() {
    if (leader_ == 0) {
        const auto leader =
            std::ranges::find_if(guests_, [this](const Guest& guest) { return isLeading(guest); });
        chooseLeader(leader != guests_.end() ? leader->id : 0);
    }
    entered_ = leads() ? findable() || roster_.count() > 1 : inside();
    failure_ = entered_ ? std::nullopt : whyNotFound();
}

std::optional<RoomFailure> Room::whyNotFound() const {
    const TransportState state = transport_->state();
    const std::span<const Peer> peers = transport_->peers();
    const double searched = now_ - opened_;
    if (state == TransportState::NoWebRtc || state == TransportState::BadServers) {
        return state == TransportState::NoWebRtc ? RoomFailure::NoWebRtc : RoomFailure::BadServers;
    }
    if (leader_ == 0 && std::ranges::any_of(guests_, [this](const Guest& guest) {
            return guest.beacon.release != release_ && guest.beacon.inRoom &&
                   now_ - guest.firstHeard > otherReleaseSeconds;
        })) {
        return RoomFailure::OtherRelease;
    }
    if (peers.empty() && (state == TransportState::NoTracker || searched > emptySearchSeconds)) {
        return state == TransportState::Ready ? RoomFailure::NoSuchRoom : RoomFailure::NoTracker;
    }
    if (searched > longestSearchSeconds) {
        // Those who are linked and in no room are looking for it too.
        const bool allLinked =
            std::ranges::count(peers, LinkState::Linked, &Peer::state) == std::ssize(peers);
        const bool anyIn =
            std::ranges::any_of(guests_, [](const Guest& guest) { return guest.beacon.inRoom; });
        return allLinked && !anyIn ? RoomFailure::NoSuchRoom : RoomFailure::NoRoute;
    }
    return std::nullopt;
}

void Room::follow() {
    const Guest* leader = findGuest(leader_);
    if (leader != nullptr && isLeading(*leader)) {
        constexpr std::array<std::optional<RoomFailure>, 4> failures = {
            std::nullopt, RoomFailure::Full, RoomFailure::Locked, RoomFailure::Removed};
        failure_ = failures[static_cast<int>(leader->beacon.refusal)];
        return;
    }
    const PeerId named = leader != nullptr && isLive(*leader) ? leader->beacon.leader : 0;
    if (const Guest* successor = findGuest(named); successor != nullptr && isLeading(*successor)) {
        chooseLeader(named);
    } else if (named == self_ && entered_) {
        takeLead();
    } else if (isGone(leader_) || now_ - leaderSeen_ > dropSeconds) {
        entered_ ? elect() : chooseLeader(0);
    }
}

void Room::chooseLeader(PeerId id) {
    if (std::exchange(leader_, id) == id) {
        return;
    }
    leaderSeen_ = now_;
    nextBeacons_ = now_;
    if (const Guest* leader = findGuest(id); leader != nullptr && isLeading(*leader)) {
        setRoster(*leader->beacon.roster);
    }
}

// Everyone has the same roster, and so makes the same choice.
void Room::elect() {
    Roster roster = roster_;
    std::ranges::replace(roster.ids, leader_, PeerId{0});
    setRoster(roster);
    std::optional<int> senior;
    for (int slot = 0; slot < maxMachines; ++slot) {
        const Guest* guest = findGuest(roster.ids[slot]);
        const bool able = roster.ids[slot] == self_ || (guest != nullptr && isLive(*guest));
        senior = able && (!senior || roster.ranks[slot] < roster.ranks[*senior]) ? slot : senior;
    }
    senior&& roster.ids[*senior] != self_ ? chooseLeader(roster.ids[*senior]) : takeLead();
}

void Room::takeLead() {
    Roster roster = roster_;
    if (!roster.slotOf(self_)) {
        roster.ids = {self_};
    }
    roster.term += 1;
    for (Guest& guest : guests_) {
        // The members need a moment to learn of it.
        guest.loyal = roster.slotOf(guest.id) ? guest.heard : guest.loyal;
    }
    chooseLeader(self_);
    setRoster(roster);
}

void Room::lead() {
    Roster roster = roster_;
    for (PeerId& id : roster.ids) {
        const Guest* guest = findGuest(id);
        const bool stays =
            id == self_ || (guest != nullptr && !isGone(id) && now_ - guest->loyal <= dropSeconds);
        id = stays ? id : 0;
    }
    setRoster(roster);
    for (Guest& guest : guests_) {
        if (guest.refusal == RoomRefusal::None && !roster_.slotOf(guest.id) && isLive(guest) &&
            guest.beacon.leader == self_) {
            admit(guest);
        } else if (guest.refusal != RoomRefusal::None && now_ - guest.refusedAt > secondsBeforeBan &&
                   std::ranges::count(transport_->peers(), guest.id, &Peer::id) > 0) {
            transport_->ban(guest.id);
        }
    }
    yieldToStronger();
}

void Room::admit(Guest& guest) {
    Roster roster = roster_;
    guest.beaconDue = true;
    if (roster.count() == maxMachines || (roster.locked && !guest.slot)) {
        guest.refusal = roster.count() == maxMachines ? RoomRefusal::Full : RoomRefusal::Locked;
        guest.refusedAt = now_;
        return;
    }
    const auto firstFree = static_cast<int>(std::ranges::find(roster.ids, PeerId{0}) - roster.ids.begin());
    const int slot = guest.slot && !has(*guest.slot) ? *guest.slot : firstFree;
    roster.ids[slot] = guest.id;
    roster.ranks[slot] = std::ranges::max(roster.ranks) + 1;
    setRoster(roster);
}

// When the parts of a split room meet, the smaller joins the larger, or else the one that kept its leader.
// Followers are counted by their own word, so that nobody takes a room by claiming to have many.
void Room::yieldToStronger() {
    const auto strength = [this](PeerId id, int term) { return std::tuple(supportOf(id), -term, id); };
    for (const Guest& rival : guests_) {
        if (rival.slot && rival.refusal != RoomRefusal::Removed && isLeading(rival) &&
            strength(rival.id, rival.beacon.roster->term) > strength(self_, roster_.term)) {
            return chooseLeader(rival.id);
        }
    }
}

bool Room::isGone(PeerId id) const {
    const Guest* guest = findGuest(id);
    const Router::Contact* contact = router_.find(id);
    return (guest != nullptr && guest->beacon.leaving) ||
           (contact != nullptr && contact->vanished && silenceOf(id) > lagSeconds);
}

bool Room::isLive(const Guest& guest) const {
    return guest.beacon.release == release_ && now_ - guest.heard < liveSeconds && !isGone(guest.id);
}

bool Room::isLeading(const Guest& guest) const {
    const Beacon& beacon = guest.beacon;
    return isLive(guest) && beacon.leader == guest.id && beacon.roster && beacon.roster->slotOf(guest.id);
}

int Room::supportOf(PeerId leader) const {
    return static_cast<int>(std::ranges::count_if(guests_, [&](const Guest& guest) {
        return guest.id != leader && guest.refusal == RoomRefusal::None && isLive(guest) &&
               guest.beacon.leader == leader;
    }));
}

} // namespace kiln
