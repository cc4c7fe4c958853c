#include "lava/online/online_session.h"

#include "engine/core/state/state_archive.h"
#include "lava/online/desync_report.h"
#include "lava/online/parts.h"

namespace lava {
namespace {

// Someone who was jumping for their life, or for joy, has not voted.
constexpr int ticksBeforeVote = kiln::toTicks(1.2F);

/// What must never be announced and then taken back.
bool waitsForConfirmation(const Event& event) {
    using enum Event::Kind;
    return event.kind == KnockedOut || event.kind == RoundEnded || event.kind == MatchEnded;
}

/// No match comes near these, and beyond them whatever follows a golem's arc would take too long.
bool isPlausible(const State& state) {
    constexpr float farthest = 10'000;
    constexpr float fastest = 1000;
    const auto moves = [](const auto& body) {
        return glm::length(body.position) < farthest && glm::length(body.velocity) < fastest;
    };
    bool plausible = std::ranges::all_of(state.golems, moves);
    state.rocks.forEach([&](kiln::Handle, const Rock& rock) { plausible = plausible && moves(rock); });
    return plausible;
}

} // namespace

OnlineSession::OnlineSession(const OnlineSessionDesc& desc)
    : Session(desc.match), tables_(longestUnconfirmed + 1, Table(desc.match, desc.plan)),
      lastTick_(desc.lastTick), onDesync_(desc.onDesync), shown_(snapshot()) {
    for (const Seat& seat : desc.people) {
        people_.push_back({seat});
    }
    fresh_.reserve(Timeline::eventsInTheNews);
}

void OnlineSession::beginUpdate(int ownSlot, bool looking) {
    ownSlot_ = ownSlot;
    if (!std::exchange(looking_, looking) && looking) {
        cutToLive();
    }
    followTable();
}

void OnlineSession::endUpdate(const kiln::RollbackSession& rollback) {
    blend_ = rollback.blend();
    finished_ = rollback.finished();
}

void OnlineSession::dress(PersonId person, const Outfit& outfit) {
    if (const std::optional<int> seat = table().seatOf(person); seat && *seat < std::ssize(seats())) {
        editSeat(*seat).outfit = outfit;
    }
}

// The seats say what this machine needs to know of the table: whose views to show, and whose devices to read.
void OnlineSession::followTable() {
    for (Person& person : people_) {
        person.seat = person.place ? seats()[*person.place] : person.seat;
        const std::optional<int> place = table().seatOf({ownSlot_, person.seat.profile});
        if (std::exchange(person.place, place) != place && place && onAutopilot()) {
            person.autopilot.emplace(*place, Skill::Normal, timeline().simulation().rules().seed + 1);
        }
    }
    for (int seat = 0; seat < std::ssize(seats()); ++seat) {
        const auto own = std::ranges::find(people_, std::optional(seat), &Person::place);
        const Table::Chair& chair = table().chairs[seat];
        if (own != people_.end()) {
            editSeat(seat) = own->seat;
        } else if (!seats()[seat].isVacant()) {
            editSeat(seat) = {.kind = chair.owner && chair.ticksAway == 0 ? SeatKind::Remote : SeatKind::Bot,
                              .outfit = seats()[seat].outfit};
        }
    }
}

kiln::MachineInput OnlineSession::readInput() {
    kiln::MachineInput input{};
    for (Person& person : people_) {
        const bool attends = looking_ && !paused() && !(person.place && seats()[*person.place].lostItsPad());
        const bool steering = person.place && (onAutopilot() || attends);
        if (steering) {
            person.issued = commandOf(person, *person.place);
        }
        PersonInput{.here = true, .steering = steering, .votesToSkip = voting_, .command = person.issued}
            .write(input, person.seat.profile);
    }
    return input;
}

Command OnlineSession::commandOf(Person& person, int seat) {
    if (!person.autopilot) {
        return player(seat).commandAfter(person.issued);
    }
    Command command = person.autopilot->command(timeline().simulation(), lookUnderWay(person, seat));
    const glm::vec2 turn = command.turnSince(state().commands[seat]);
    command.turnFrom(person.issued, turn * radiansPerAngleUnit);
    return command;
}

glm::vec2 OnlineSession::lookUnderWay(const Person& person, int seat) const {
    const Table::Chair& chair = table().chairs[seat];
    return chair.steered ? glm::vec2(person.issued.turnSince(chair.sent)) * radiansPerAngleUnit
                         : glm::vec2(0);
}

// The input delay holds back where a golem goes, and never where its player looks.
glm::vec2 OnlineSession::pendingLook(int seat) const {
    const auto person = std::ranges::find(people_, std::optional(seat), &Person::place);
    return person == people_.end() ? glm::vec2(0) : Session::pendingLook(seat) + lookUnderWay(*person, seat);
}

void OnlineSession::simulate(const kiln::TickInputs& inputs) {
    Table& next = tables_[(state().tick + 1) % tables_.size()];
    next = table();
    editTimeline().step(next.play(inputs, timeline().simulation()));
}

void OnlineSession::advance(const kiln::TickInputs& inputs) {
    simulate(inputs);
    followTable();
    ticksSkippable_ = table().offersSkip(snapshot()) ? ticksSkippable_ + 1 : 0;
    voting_ = voting_ && ticksSkippable_ > 0;
    if (looking_) {
        show(withConfirmedScores(), sortNews());
    }
    editTimeline().clearNews();
}

void OnlineSession::correct(int tick, std::span<const kiln::TickInputs> inputs) {
    editTimeline().rewindTo(tick);
    for (const kiln::TickInputs& each : inputs) {
        simulate(each);
    }
    followTable();
    if (looking_) {
        showCorrection(withConfirmedScores());
    }
}

const Snapshot& OnlineSession::withConfirmedScores() {
    const State& confirmed = timeline().at(timeline().confirmedTick()).state;
    shown_ = snapshot();
    shown_.state.scores = confirmed.scores;
    if (confirmed.undecided() && state().phase == Phase::RoundOver) {
        shown_.state.phase = confirmed.phase;
        shown_.state.winner = noSeat;
    }
    return shown_;
}

News OnlineSession::sortNews() {
    fresh_.clear();
    std::ranges::remove_copy_if(news().fresh, std::back_inserter(fresh_), waitsForConfirmation);
    std::ranges::copy_if(news().confirmed, std::back_inserter(fresh_), waitsForConfirmation);
    return {fresh_, news().confirmed};
}

Playhead OnlineSession::animate(float seconds, float) {
    return playheadAfter(seconds, blend_);
}

bool OnlineSession::canSkip() const {
    return !paused() && hasPeople() && ticksSkippable_ > ticksBeforeVote;
}

std::vector<Seat> OnlineSession::people() const {
    std::vector<Seat> all;
    all.reserve(people_.size());
    for (const Person& person : people_) {
        all.push_back(person.place ? seats()[*person.place] : person.seat);
    }
    return all;
}

bool OnlineSession::someoneWaits() const {
    return std::ranges::count(people_, std::optional<int>(), &Person::place) > 0;
}

bool OnlineSession::endsAt(int tick) const {
    return tick >= lastTick_.value_or(tick + 1) || timeline().at(tick).state.phase == Phase::MatchOver;
}

std::uint64_t OnlineSession::hashAt(int tick) const {
    return hashState(timeline().at(tick).state) ^ kiln::hashFields(tableAt(tick).chairs);
}

std::string OnlineSession::saveAt(int tick) const {
    return joinParts(saveState(timeline().at(tick).state), kiln::saveFields(tableAt(tick), rulesVersion));
}

bool OnlineSession::load(int tick, std::string_view saved) {
    const auto [stateBytes, tableBytes] = splitParts(saved);
    const MatchRules& rules = timeline().simulation().rules();
    const kiln::Result<State> loaded = loadState(stateBytes, rules);
    Table loadedTable = table();
    if (!loaded || loaded->tick != tick || !isPlausible(*loaded) ||
        !kiln::loadFields(loadedTable, tableBytes, rulesVersion) ||
        !loadedTable.fits(*loaded, rules.arenaOf(loaded->arena))) {
        return false;
    }
    editTimeline().restart(*loaded);
    tables_[tick % tables_.size()] = loadedTable;
    followTable();
    cutToLive();
    return true;
}

void OnlineSession::desynced(int tick) {
    onDesync_(writeDesyncReport(timeline(), tick));
}

} // namespace lava
