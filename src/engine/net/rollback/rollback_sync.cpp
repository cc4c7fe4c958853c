// What a session hears and says: packets, snapshots, checksums and changes of leader.

#include "engine/core/fixed_step.h"
#include "engine/core/hash.h"
#include "engine/net/rollback/rollback_session.h"

#include <algorithm>

namespace kiln {
namespace {

// Farther behind the leader, a snapshot is quicker than the ticks.
constexpr int longestCatchUp = toTicks(2.5F);
constexpr double secondsBetweenSnapshots = 0.5;
constexpr double longestTakeOverSeconds = Room::dropSeconds + 1;

// How long a decided tick may lack an input, or its machine be silent, before the leader is asked for it.
constexpr double hungerSeconds = 0.08;
constexpr double silenceSeconds = 0.3;

constexpr double longestSendPause = 0.04;
// Browsers apply congestion control even to these packets, so longer ones are sent less often.
constexpr std::size_t shortPacketBytes = 100;
constexpr double pauseAfterLongPacket = 1.4 * tickSeconds;
constexpr int packetsPerChecksum = 8;

} // namespace

void RollbackSession::followRoom() {
    if (std::exchange(ownSlot_, room_.ownSlot()) != ownSlot_) {
        log_.forgetInputs(ownSlot_);
    }
    for (int slot = 0; slot < maxMachines; ++slot) {
        const PeerId id = slot == ownSlot_ ? 0 : room_.roster().ids[slot];
        if (id != remotes_[slot].id) {
            remotes_[slot] = {id};
            if (id != 0) {
                log_.forgetInputs(slot);
            }
        }
    }
    if (const PeerId leader = room_.roster().ids[room_.leaderSlot()];
        std::exchange(leader_, leader) != leader) {
        log_.forgetDecisions();
        pacer_.forgetLeader();
        referee_.reset();
        takingOverSince_ = room_.leads() ? std::optional(now_) : std::nullopt;
        for (Remote& remote : remotes_) {
            remote = {.id = remote.id, .heard = remote.heard};
        }
        if (room_.leads()) {
            request_ = 0;
            desynced_ = false;
        } else if (request_ != 0) {
            requestSnapshot();
        }
    }
}

// The last leader may have told others more than it told this machine, and what they have confirmed stands.
void RollbackSession::takeOver() {
    const auto hasNoMore = [this](const Remote& remote) {
        const std::optional<SessionReport>& report = remote.report;
        return remote.id == 0 || (report && report->leaderSlot == ownSlot_ &&
                                  (!inStep(remote) || report->settled <= log_.settled() ||
                                   report->settled > log_.settled() + InputLog::reach));
    };
    if (takingOverSince_ &&
        (std::ranges::all_of(remotes_, hasNoMore) || now_ - *takingOverSince_ > longestTakeOverSeconds)) {
        takingOverSince_.reset();
        fork_ = {era_, log_.settled()};
        era_ = static_cast<std::uint16_t>(era_ + 1 + Hasher().add(leader_, log_.settled()).value() % 0xFFFF);
        referee_.emplace(log_, ownSlot_);
    }
}

void RollbackSession::receive(int slot, Bytes datagram) {
    followRoom();
    PacketReader packet(datagram);
    const std::optional<SessionReport> report = SessionReport::read(packet);
    if (!report || report->match != desc_.match || slot == ownSlot_) {
        return;
    }
    Remote& remote = remotes_[slot];
    remote.report = report;
    remote.heard = now_;
    const bool fromLeader = slot == room_.leaderSlot() && report->leaderSlot == slot && !report->takingOver;
    if (fromLeader) {
        hearLeader(*report);
    }
    if (!inStep(remote)) {
        return;
    }
    if (fromLeader && report->tick > 0) {
        // It was sent half a round trip ago.
        pacer_.follow(report->tick + room_.roundTrip(slot) / 2 * ticksPerSecond);
    }
    remote.checksum = report->checksum ? report->checksum : remote.checksum;
    readInputs(packet, &log_, slot);
    // The log must still hold what has not been simulated.
    const int lastTick = confirmed_ + InputLog::reach;
    readDecisions(packet, fromLeader && report->settled <= lastTick ? &log_ : nullptr);
    readSettledTicks(packet, fromLeader || takingOverSince_ ? &log_ : nullptr, lastTick);
}

void RollbackSession::hearLeader(const SessionReport& report) {
    if (report.fork && report.fork->parentEra == era_ && report.fork->tick >= log_.settled()) {
        era_ = report.era;
    }
    const bool lost = report.era != era_ || report.settled > log_.settled() + longestCatchUp;
    if (lost && (request_ == 0 || std::exchange(desynced_, false))) {
        requestSnapshot();
    }
}

bool RollbackSession::inStep(const Remote& remote) const {
    return remote.report && remote.report->era == era_;
}

void RollbackSession::compareChecksums() {
    const std::optional<Checksum> theirs = remotes_[room_.leaderSlot()].checksum;
    if (!theirs || request_ != 0) {
        return;
    }
    const auto* own = std::ranges::find(checksums_, theirs->tick, &Checksum::tick);
    if (own != checksums_.end() && own->tick > 0 && own->hash != theirs->hash) {
        stats_.desyncs += 1;
        desynced_ = true;
        wary_ = true;
        requestSnapshot();
        game_.desynced(own->tick);
    }
}

void RollbackSession::requestSnapshot() {
    requestsMade_ = static_cast<std::uint8_t>(requestsMade_ % UINT8_MAX + 1);
    request_ = requestsMade_;
}

void RollbackSession::serveSnapshots() {
    for (int slot = 0; slot < maxMachines && referee_; ++slot) {
        Remote& remote = remotes_[slot];
        if (!remote.report || remote.report->request == 0 || remote.report->request == remote.requestServed ||
            now_ - remote.served < secondsBetweenSnapshots) {
            continue;
        }
        remote.requestServed = remote.report->request;
        remote.served = now_;
        if (remote.report->desynced) {
            stats_.desyncs += 1;
            game_.desynced(confirmed_);
        }
        PacketWriter head;
        head.fixed(desc_.match, 2).byte(remote.requestServed).fixed(era_, 2).number(confirmed_);
        head.byte(static_cast<unsigned>(log_.presentAt(confirmed_).to_ulong()));
        room_.postTo(slot, snapshotTopic, std::string(asText(head.bytes())) + game_.saveAt(confirmed_));
    }
}

void RollbackSession::loadSnapshot() {
    const RoomNote* note = request_ != 0 ? room_.read(room_.leaderSlot(), snapshotTopic) : nullptr;
    PacketReader snapshot(note != nullptr ? asBytes(note->bytes) : Bytes());
    if (snapshot.fixed(2) != desc_.match || snapshot.byte() != request_ || !snapshot.good()) {
        return;
    }
    const auto era = static_cast<std::uint16_t>(snapshot.fixed(2));
    const int tick = snapshot.upTo(highestTick);
    const Machines present(snapshot.byte());
    if (!snapshot.good() || !game_.load(tick, asText(snapshot.rest()))) {
        return requestSnapshot();
    }
    // Within one history, an input that has been sent cannot be taken back.
    const bool keepsOwn = era == era_ && log_.newest(ownSlot_) < tick + InputLog::reach;
    log_.restart(tick, present, keepsOwn ? std::optional(ownSlot_) : std::nullopt);
    era_ = era;
    tick_ = confirmed_ = tick;
    simulated_.clear();
    checksums_ = {};
    request_ = 0;
    desynced_ = false;
    finished_ = game_.endsAt(tick);
    stats_.snapshotsLoaded += 1;
}

void RollbackSession::noteHunger() {
    if (std::exchange(settledWhenFed_, log_.settled()) != log_.settled() ||
        log_.decided() == log_.settled()) {
        lastFed_ = now_;
    }
    bool starved = wary_ || takingOverSince_ || now_ - lastFed_ > hungerSeconds;
    for (int slot = 0; slot < maxMachines; ++slot) {
        starved = starved ||
                  (slot != ownSlot_ && log_.cast()[slot] && now_ - remotes_[slot].heard > silenceSeconds);
    }
    starvedUntil_ = referee_ ? longAgo : starved ? now_ + silenceSeconds : starvedUntil_;
}

void RollbackSession::sendTo(int slot) {
    Remote& remote = remotes_[slot];
    const bool news = log_.newest(ownSlot_) != remote.newestSent || now_ - remote.sent >= longestSendPause;
    if (remote.id == 0 || !news || now_ < remote.quietUntil) {
        return;
    }
    const bool checked = remote.packetsSent++ % packetsPerChecksum == 0 && referee_;
    PacketWriter packet;
    SessionReport{.match = desc_.match,
                  .era = era_,
                  .leaderSlot = room_.leaderSlot(),
                  .takingOver = takingOverSince_.has_value(),
                  .starved = now_ < starvedUntil_,
                  .desynced = desynced_,
                  .request = request_,
                  .tick = tick_,
                  .settled = log_.settled(),
                  .decided = log_.decided(),
                  .acknowledged = log_.complete(slot),
                  .checksum = checked ? std::optional(checksums_.front()) : std::nullopt,
                  .fork = referee_ && !inStep(remote) ? fork_ : std::nullopt}
        .write(packet);

    const SessionReport theirs = remote.report.value_or(SessionReport{});
    const bool served = inStep(remote) && (theirs.request == 0 || theirs.desynced);
    const auto onlyIf = [](bool wanted, int tick) { return wanted ? std::optional(tick) : std::nullopt; };
    writeInputs(packet, log_, ownSlot_, onlyIf(served, theirs.acknowledged));
    writeDecisions(packet, log_, onlyIf(served && referee_, theirs.decided));
    writeSettledTicks(
        packet, log_,
        onlyIf(served && theirs.starved && (referee_ || slot == room_.leaderSlot()), theirs.settled));
    room_.send(slot, packet.bytes());

    remote.sent = now_;
    remote.newestSent = log_.newest(ownSlot_);
    remote.quietUntil = now_ + (packet.size() > 4 * shortPacketBytes ? 2 * pauseAfterLongPacket
                                : packet.size() > shortPacketBytes   ? pauseAfterLongPacket
                                                                     : 0);
}

} // namespace kiln
