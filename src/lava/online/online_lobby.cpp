// Each machine posts its wishes, the leader makes a plan of them, and everyone's party follows the plan.

#include "lava/online/online.h"

namespace lava {

void Online::postWishes() {
    Wishes wishes{.serial = ownWishes_.serial, .rematchOf = rematchOf_};
    for (const auto& [seat, person] : game_.party.people) {
        if (person.isPerson()) {
            wishes.people[person.profile] = {seat, person.outfit};
        }
    }
    // Whoever has just joined has taken the place of anyone who stood with the same profile or device.
    std::erase_if(standing_, [&](const Seat& person) {
        return wishes.people[person.profile] || (person.device && game_.party.has(*person.device));
    });
    for (const Seat& person : standing_) {
        wishes.people[person.profile] = game_.party.looks[person.profile];
    }
    if (wishes != ownWishes_ || wishes.serial == 0) {
        wishes.serial += 1;
        ownWishes_ = wishes;
        room_.post(Wishes::topic, wishes.save());
    }
}

void Online::readWishes() {
    for (int slot = 0; slot < kiln::maxMachines; ++slot) {
        const kiln::RoomNote* note = room_.has(slot) ? room_.read(slot, Wishes::topic) : nullptr;
        const NoteMark mark{room_.roster().ids[slot], note != nullptr ? note->version : 0};
        if (std::exchange(wishMarks_[slot], mark) != mark) {
            wishes_[slot] = note != nullptr ? Wishes::load(note->bytes) : std::nullopt;
        }
    }
}

void Online::makePlan() {
    Party& party = game_.party;
    Plan plan = plan_;
    plan.term = room_.roster().term;
    bool arenaChanged = false;
    if (!plan.match) {
        if (party.arena == ownArenaIndex &&
            (!party.ownArena || party.ownArena->source.size() > Plan::maxArenaBytes)) {
            party.arena.reset();
        }
        plan.seat(wishes_);
        plan.takeChoices(party);
        arenaChanged =
            party.arena == ownArenaIndex && (!planArena_ || planArena_->source != party.ownArena->source);
    }
    if (arenaChanged) {
        planArena_ = party.ownArena;
    }
    if (plan != plan_ || arenaChanged || planMark_.author != room_.roster().ids[room_.ownSlot()]) {
        postPlan(plan);
    }
    arrived_ = room_.entered();

    // Not while the plan is new, since the mode may yet follow the number of people.
    const auto heardFrom =
        std::ranges::count_if(wishes_, [](const auto& wishes) { return wishes.has_value(); });
    if (desc_.machines && matchesBegun_ == 0 && !plan_.match && arrived_ && !planIsNew_ &&
        heardFrom >= *desc_.machines) {
        beginMatch();
    }
}

void Online::postPlan(const Plan& plan) {
    plan_ = plan;
    planIsNew_ = true;
    planMark_ = {room_.roster().ids[room_.ownSlot()]};
    room_.post(Plan::topic, plan.save(plan.arena == ownArenaIndex && planArena_ ? planArena_->source : ""));
}

void Online::readPlan() {
    const kiln::RoomNote* note = room_.read(room_.leaderSlot(), Plan::topic);
    const NoteMark mark{room_.roster().ids[room_.leaderSlot()], note != nullptr ? note->version : 0};
    if (note == nullptr || std::exchange(planMark_, mark) == mark) {
        return;
    }
    auto loaded = Plan::load(note->bytes);
    if (!loaded || loaded->first.term < room_.roster().term) {
        return;
    }
    std::tie(plan_, planArena_) = std::move(*loaded);
    plan_.giveChoices(game_.party);
    game_.party.ownArena = planArena_ ? planArena_ : game_.party.ownArena;
    planIsNew_ = true;
    arrived_ = true;
}

// Until the leader has heard what this machine's people have just asked for, they sit where they asked to.
void Online::seatParty() {
    if (!std::exchange(planIsNew_, false)) {
        return;
    }
    std::map<int, Seat>& people = game_.party.people;
    if (plan_.answered[room_.ownSlot()] == ownWishes_.serial && !plan_.match) {
        const std::vector<Seat> own = ownPeople();
        people.clear();
        standing_.clear();
        for (const Seat& person : own) {
            const std::optional<int> seat = plan_.seatOf({room_.ownSlot(), person.profile});
            seat ? void(people[*seat] = person) : standing_.push_back(person);
        }
    }
    std::erase_if(people, [](const auto& person) { return person.second.kind == SeatKind::Remote; });
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (const auto& sitter = plan_.seats[seat]; sitter && sitter->person.machine != room_.ownSlot()) {
            people.try_emplace(
                seat, Seat{.kind = SeatKind::Remote, .profile = noProfile, .outfit = sitter->outfit});
        }
    }
}

std::vector<Seat> Online::ownPeople() const {
    std::vector<Seat> own = standing_;
    for (const auto& [seat, person] : game_.party.people) {
        if (person.isPerson()) {
            own.push_back(person);
        }
    }
    return own;
}

} // namespace lava
