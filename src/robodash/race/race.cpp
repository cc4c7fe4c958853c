#include "robodash/race/race.h"

#include "engine/net/fingerprint.h"
#include "engine/net/room_status.h"
#include "robodash/run/challenge.h"
#include "robodash/run/ghosts/ghost_recorder.h"

namespace robodash {
namespace {

using Fate = RaceResult::Fate;

constexpr double countdownSeconds = 3;
// For the others to learn the result.
constexpr double longestFarewellSeconds = 4;

std::uint64_t fingerprintRelease(const kiln::Files& assets) {
    kiln::Hasher hasher;
    hasher.add(std::string_view(KILN_VERSION), raceProtocol, rulesVersion);
    kiln::hashEntries(hasher, assets, "assets/robodash/tuning.txt");
    return hasher.value();
}

} // namespace

Race::Race(kiln::Network& network, const kiln::Services& services, kiln::RoomRequest request)
    : network_(network), request_(std::move(request)), code_(request_.chooseCode(codeRules.game, network)),
      room_(
          network.open({.secret = code_, .servers = request_.servers, .withoutFrames = [this] { update(); }},
                       services.log),
          {.host = !request_.code, .release = fingerprintRelease(services.host.assetFiles())},
          network.now()) {
    packet_.bytes.reserve(kiln::Room::maxDatagramBytes);
    for (int lane = 0; lane < kiln::maxMachines; ++lane) {
        rivals_[lane] = {
            .kind = Rival::Kind::Racer, .ghost = {.legs = {Ghost::Leg{}}}, .paint = lanePaints[lane]};
        rivals_[lane].ghost.poses.reserve(updates_[lane].poses.size());
    }
}

void Race::update() {
    if (ended_ || room_.failure()) {
        return;
    }
    room_.update(network_.now(), this);
    if (!room_.inside()) {
        return;
    }
    self_ = room_.roster().ids[room_.ownSlot()];
    own_.sawEnd = over();
    // Only an end is worth a note. The distance so far goes with the poses.
    const RacerNote note = racing() ? RacerNote{own_.heat} : own_;
    if (std::exchange(posted_, note) != note) {
        room_.post(RacerNote::topic, kiln::packFields(note));
    }
    readNotes();
    if (room_.leads()) {
        lead();
    }
    followPlan();
    leaveIfDone();
}

template <class Note>
std::optional<Note> Race::readIfNew(int slot, NoteMark& mark) const {
    const kiln::RoomNote* note = room_.has(slot) ? room_.read(slot, Note::topic) : nullptr;
    const NoteMark now(room_.roster().ids[slot], note != nullptr ? note->version : 0);
    if (std::exchange(mark, now) == now || note == nullptr) {
        return std::nullopt;
    }
    const kiln::Result<Note> read = kiln::unpackFields<Note>(note->bytes);
    return read ? std::optional(*read) : std::nullopt;
}

void Race::readNotes() {
    for (int slot = 0; slot < kiln::maxMachines; ++slot) {
        const bool sameAuthor = noteMarks_[slot].first == room_.roster().ids[slot];
        const std::optional<RacerNote> note = readIfNew<RacerNote>(slot, noteMarks_[slot]);
        notes_[slot] = note || !sameAuthor ? note : notes_[slot];
    }
    const std::optional<RacePlan> plan =
        room_.leads() ? std::nullopt : readIfNew<RacePlan>(room_.leaderSlot(), planMark_);
    if (plan && plan->term >= room_.roster().term) {
        plan_ = *plan;
        arrived_ = true;
    }
}

void Race::lead() {
    RacePlan plan = plan_;
    plan.term = room_.roster().term;
    for (int lane = 0; lane < kiln::maxMachines; ++lane) {
        RaceEntry& entry = plan.lanes[lane];
        // Someone who is back from an outage is in the race again.
        if (entry.racer != 0 && (entry.result.fate == Fate::Running || entry.result.fate == Fate::Dropped)) {
            const RacerNote* note = noteOf(entry.racer);
            entry.result =
                note != nullptr ? note->result
                : room_.roster().slotOf(entry.racer)
                    ? RaceResult{}
                    : RaceResult{Fate::Dropped, std::max(entry.result.distance, updates_[lane].distance)};
        }
    }
    if (plan != plan_ || planMark_.first != self_) {
        postPlan(plan);
    }
    arrived_ = room_.entered();
    const auto heardFrom = std::ranges::count_if(notes_, [](const auto& note) { return note.has_value(); });
    if (request_.machines && heatsBegun_ == 0 && arrived_ && heardFrom >= *request_.machines) {
        begin();
    }
}

void Race::postPlan(RacePlan plan) {
    if (room_.leads()) {
        plan.term = room_.roster().term;
        plan_ = plan;
        planMark_ = {self_, 0};
        room_.post(RacePlan::topic, kiln::packFields(plan));
    }
}

void Race::begin() {
    RacePlan plan{.length = plan_.length,
                  .heat = network_.secureRandom() | 1,
                  .seed = request_.seed + static_cast<std::uint32_t>(heatsBegun_)};
    for (int slot = 0; slot < kiln::maxMachines; ++slot) {
        plan.lanes[slot].racer = room_.roster().ids[slot];
    }
    postPlan(plan);
    followPlan();
}

void Race::returnToLobby() {
    postPlan({.length = plan_.length});
    followPlan();
}

void Race::turnLength(int step) {
    constexpr auto count = static_cast<int>(raceLengths.size());
    if (plan_.heat == 0) {
        postPlan({.length = (plan_.length + step + count) % count});
    }
}

void Race::followPlan() {
    if (own_.heat != plan_.heat) {
        own_ = {plan_.heat};
        start_ = network_.now() + countdownSeconds;
        overAt_.reset();
        updates_ = {};
        heatsBegun_ += plan_.heat != 0 ? 1 : 0;
    }
    for (int lane = 0; lane < kiln::maxMachines; ++lane) {
        if (plan_.lanes[lane].result.fate != Fate::Running || updates_[lane].newest == 0) {
            rivals_[lane].ghost.poses.clear();
        }
    }
}

void Race::leaveIfDone() {
    overAt_ = over() ? std::optional(overAt_.value_or(network_.now())) : std::nullopt;
    const bool allKnow = std::ranges::all_of(plan_.lanes, [this](const RaceEntry& entry) {
        const RacerNote* note = noteOf(entry.racer);
        return note == nullptr || note->sawEnd;
    });
    if (request_.oneMatch && overAt_ && (allKnow || network_.now() - *overAt_ > longestFarewellSeconds)) {
        ended_ = true;
        room_.leave();
    }
}

void Race::report(const Simulation& simulation) {
    // Each keeps a few poses behind its newest, and so has some to go on with when a datagram is late.
    constexpr float restingPose = 3;
    constexpr float lastPose = 4.99F;
    for (Rival& rival : rivals_) {
        rival.playhead = std::min(lastPose, rival.playhead + 1.0F / Ghost::ticksPerPose +
                                                0.02F * (restingPose - rival.playhead));
    }
    if (!racing()) {
        return;
    }
    const State& state = simulation.state();
    own_.result = {state.tally.distance >= plan_.metres()                     ? Fate::Finished
                   : !state.player.alive()                                    ? Fate::Scrapped
                   : state.tick >= request_.lastTick.value_or(state.tick + 1) ? Fate::GaveUp
                                                                              : Fate::Running,
                   std::clamp(state.tally.distance, 0, plan_.metres()), state.tick};
    if (state.tick % Ghost::ticksPerPose == 0) {
        sendPose(simulation);
    }
}

void Race::giveUp() {
    own_.result.fate = racing() ? Fate::GaveUp : own_.result.fate;
}

void Race::sendPose(const Simulation& simulation) {
    const int lane = ownLane().value_or(0);
    RaceUpdate& update = updates_[lane];
    const Ghost::Pose pose = poseOf(simulation.state());
    update.newest == 0 ? update.poses.fill(pose)
                       : void(std::shift_left(update.poses.begin(), update.poses.end(), 1));
    update = {static_cast<std::uint16_t>(plan_.heat), update.newest + 1, own_.result.distance,
              legOf(simulation, 0), update.poses};
    update.poses.back() = pose;
    packet_.bytes.clear();
    kiln::FieldWalker<kiln::StateWriter>{packet_}(std::as_const(update));
    for (int slot = 0; slot < kiln::maxMachines; ++slot) {
        if (room_.has(slot) && slot != room_.ownSlot()) {
            room_.send(slot, kiln::asBytes(packet_.bytes));
        }
    }
}

void Race::receive(int slot, kiln::Bytes datagram) {
    const std::optional<int> lane = laneOf(room_.roster().ids[slot]);
    const kiln::Result<RaceUpdate> update = kiln::unpackFields<RaceUpdate>(kiln::asText(datagram));
    if (!lane || !update || update->heat != static_cast<std::uint16_t>(plan_.heat) ||
        update->newest <= updates_[*lane].newest || update->leg.firstPose != 0 ||
        !update->leg.wearsEachInItsPlace()) {
        return;
    }
    Rival& rival = rivals_[*lane];
    rival.playhead =
        std::max(0.5F, rival.playhead - static_cast<float>(update->newest - updates_[*lane].newest));
    rival.ghost.legs.front() = update->leg;
    rival.ghost.poses.assign(update->poses.begin(), update->poses.end());
    updates_[*lane] = *update;
}

std::optional<int> Race::laneOf(kiln::PeerId racer) const {
    const auto* found = std::ranges::find(plan_.lanes, racer, &RaceEntry::racer);
    return racer == 0 || plan_.heat == 0 || found == plan_.lanes.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - plan_.lanes.begin()));
}

// Null unless it is about this race.
const RacerNote* Race::noteOf(kiln::PeerId racer) const {
    const std::optional<int> slot = racer != 0 ? room_.roster().slotOf(racer) : std::nullopt;
    return slot && notes_[*slot] && notes_[*slot]->heat == plan_.heat ? &*notes_[*slot] : nullptr;
}

bool Race::over() const {
    return plan_.heat != 0 && std::ranges::none_of(plan_.lanes, [](const RaceEntry& entry) {
               return entry.racer != 0 && entry.result.fate == Fate::Running;
           });
}

bool Race::wantsRematch(int lane) const {
    const RacerNote* note = noteOf(plan_.lanes[lane].racer);
    return note != nullptr && note->wantsRematch;
}

Race::Standings Race::standings() const {
    Standings standings;
    for (int lane = 0; lane < kiln::maxMachines; ++lane) {
        const RaceResult& official = plan_.lanes[lane].result;
        const RaceResult sofar =
            lane == ownLane() ? own_.result : RaceResult{.distance = updates_[lane].distance};
        if (plan_.lanes[lane].racer != 0) {
            standings.places[standings.count++] = {lane, official.fate == Fate::Running ? sofar : official};
        }
    }
    const std::span filled = std::span(standings.places).first(standings.count);
    // GCC warns of a plain sort that it reads past so short an array.
    std::ranges::partial_sort(filled, filled.end(), {}, [](const Standing& standing) {
        const auto& [fate, distance, ticks] = standing.result;
        return std::tuple(fate == Fate::Dropped, fate != Fate::Finished, -distance, ticks, standing.lane);
    });
    return standings;
}

kiln::NetworkPhase Race::phase() const {
    using enum kiln::NetworkPhase;
    return room_.failure() ? Failed : ended_ ? Ended : Online;
}

void Race::describe(kiln::JsonObject& status) const {
    const Standings places = standings();
    std::vector<kiln::JsonObject> described;
    for (const auto& [lane, result] : places.all()) {
        described.emplace_back()
            .text("racer", nameOf(lanePaints[lane]))
            .text("fate", fateNames[static_cast<int>(result.fate)])
            .integer("distance", result.distance)
            .integer("ticks", result.ticks);
    }
    const std::string_view state = !arrived_ ? "connecting" : plan_.heat != 0 ? "playing" : "lobby";
    status.object("online", kiln::describeRoom(room_, code_, state, arrived_ ? room_.roster().count() : 0))
        .object("race",
                kiln::JsonObject()
                    .integer("metres", plan_.metres())
                    .flag("over", over())
                    .integer("rivalsSeen",
                             std::ranges::count_if(
                                 rivals_, [](const Rival& rival) { return !rival.ghost.poses.empty(); }))
                    .objects("standings", described));
}

} // namespace robodash
