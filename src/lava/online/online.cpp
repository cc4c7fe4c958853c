#include "lava/online/online.h"

#include "engine/net/room_status.h"
#include "lava/online/desync_report.h"

namespace lava {
namespace {

// A slow frame is not yet a hidden tab.
constexpr double secondsUntilAway = 1;
// For the others to confirm the last tick.
constexpr double longestFarewellSeconds = 4;

} // namespace

Online::Online(const Dependencies& game, kiln::RoomRequest desc)
    : game_(game), desc_(std::move(desc)), partyBefore_(game.party),
      code_(desc_.chooseCode(codeRules.game, game.network)),
      room_(game.network.open(
                {.secret = code_,
                 .servers = desc_.servers,
                 .withoutFrames = [this] { serve(game_.network.now() - lastLook_ < secondsUntilAway); }},
                game.log),
            {.host = !desc_.code, .release = fingerprintRelease(game.assetFiles)}, game.network.now()),
      lastLook_(game.network.now()) {
    game_.party.trial.reset();
    game_.party.fewestGolems = 2;
}

Online::~Online() {
    Party& party = game_.party;
    std::erase_if(party.people, [](const auto& person) { return person.second.kind == SeatKind::Remote; });
    if (desc_.code) {
        partyBefore_.people = party.people;
        partyBefore_.looks = party.looks;
        party = partyBefore_;
    }
}

void Online::update(bool looking) {
    lastLook_ = looking ? game_.network.now() : kiln::longAgo;
    serve(looking);
}

void Online::serve(bool looking) {
    if (ended() || room_.failure()) {
        return;
    }
    room_.update(game_.network.now(), rollback_ ? &*rollback_ : nullptr);
    if (room_.failure()) {
        game_.log.info("online", "the room could not be entered, or has been lost: ",
                       kiln::roomFailureNames[static_cast<int>(*room_.failure())]);
        return;
    }
    if (room_.inside()) {
        postWishes();
        readWishes();
        room_.leads() ? makePlan() : readPlan();
        seatParty();
        followMatch();
    }
    machines_ = finishedAt_ && desc_.oneMatch ? machines_ : room_.roster().count();
    if (rollback_) {
        runMatch(looking);
    }
}

void Online::followMatch() {
    if (const std::uint64_t id = plan_.match ? plan_.match->id : 0; std::exchange(matchId_, id) == id) {
        return;
    }
    takeBackPads();
    rollback_.reset();
    session_.reset();
    finishedAt_.reset();
    if (!plan_.match) {
        return;
    }
    Party party{.fewestGolems = 2, .ownArena = planArena_, .autopilot = game_.party.autopilot};
    plan_.giveChoices(party);
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (plan_.seats[seat]) {
            party.people[seat] = {.kind = SeatKind::Remote, .outfit = plan_.seats[seat]->outfit};
        }
    }
    const Plan::Match& match = *plan_.match;
    session_ = std::make_shared<OnlineSession>(OnlineSessionDesc{
        .match = party.describeSession(game_.assets, static_cast<std::uint32_t>(match.seed), match.number),
        .plan = plan_,
        .people = ownPeople(),
        .lastTick = desc_.lastTick,
        .onDesync = [this](const std::string& report) { keepReport(report); }});
    rollback_.emplace(room_, *session_,
                      kiln::RollbackDesc{static_cast<std::uint16_t>(match.id), match.founders});
    matchesBegun_ = match.number + 1;
}

// They may have changed hands during the match.
void Online::takeBackPads() {
    for (Seat played : session_ ? session_->people() : std::vector<Seat>()) {
        played.absence = played.absence == Seat::Absence::Returned ? Seat::Absence::None : played.absence;
        for (auto& [seat, person] : game_.party.people) {
            person = person.isPerson() && person.profile == played.profile ? played : person;
        }
    }
}

void Online::runMatch(bool looking) {
    const double now = game_.network.now();
    session_->beginUpdate(room_.ownSlot(), looking);
    rollback_->update(now);
    session_->endUpdate(*rollback_);
    for (int index = 0; index < kiln::maxMachines * maxSeats; ++index) {
        const PersonId person{index / maxSeats, index % maxSeats};
        if (const std::optional<Wishes>& wishes = wishes_[person.machine];
            wishes && wishes->people[person.profile]) {
            session_->dress(person, wishes->people[person.profile]->outfit);
        }
    }
    finishedAt_ = rollback_->finished() ? std::optional(finishedAt_.value_or(now)) : std::nullopt;
    if (desc_.oneMatch && finishedAt_ &&
        (rollback_->everyoneFinished() || now - *finishedAt_ > longestFarewellSeconds)) {
        machinesAtEnd_ = machines_;
        room_.leave();
    }
}

void Online::beginMatch() {
    if (!room_.leads()) {
        return;
    }
    Plan plan = plan_;
    plan.seat(wishes_);
    plan.match = {.id = game_.network.secureRandom() | 1,
                  .number = matchesBegun_,
                  .seed = desc_.seed + static_cast<std::uint32_t>(matchesBegun_)};
    for (int slot = 0; slot < kiln::maxMachines; ++slot) {
        plan.match->founders[slot] = room_.has(slot);
    }
    postPlan(plan);
}

void Online::returnToLobby() {
    if (room_.leads()) {
        Plan plan = plan_;
        plan.match.reset();
        postPlan(plan);
    }
}

void Online::keepReport(const std::string& report) const {
    const kiln::Result<> saved = game_.storage.save(desyncReportName, report);
    game_.log.info("online", "two machines are out of step, and the host's state is being taken; ",
                   saved ? kiln::concat("the report is saved as ", desyncReportName) : saved.error().message);
}

void Online::describe(kiln::JsonObject& status) const {
    const std::string_view state = !arrived_ ? "connecting" : session_ ? "playing" : "lobby";
    const kiln::RollbackStats stats = rollback_ ? rollback_->stats() : kiln::RollbackStats{};
    status.object("online", kiln::describeRoom(room_, code_, state, arrived_ ? machines_ : 0)
                                .integer("inputDelay", rollback_ ? rollback_->inputDelay() : 0)
                                .integer("confirmedTick", rollback_ ? rollback_->confirmedTick() : 0)
                                .integer("rollbacks", stats.rollbacks)
                                .integer("longestRollback", stats.longestRollback)
                                .integer("stalledTicks", stats.stalledTicks)
                                .integer("desyncs", stats.desyncs));
}

} // namespace lava
