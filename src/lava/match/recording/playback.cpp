#include "lava/match/recording/playback.h"

#include "lava/match/status.h"

namespace lava {

Playback::Playback(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)), reader_(recording_->tape), snapshot_(read(0)) {
    Tape::Reader scanner(recording_->tape);
    for (int each = 0; each <= lastFrame(); ++each) {
        scanner.seek(each);
        for (Event event : scanner.events()) {
            if (event.kind == Event::Kind::KnockedOut) {
                event.tick = each;
                knockOuts_.push_back(event);
            }
        }
    }
}

void Playback::seek(int frame) {
    snapshot_ = read(std::clamp(frame, 0, lastFrame()));
}

Snapshot Playback::read(int frame) {
    reader_.seek(frame);
    const State state = recording_->stateOf(reader_.pose()).value_or(State{});
    return {stages_.get(state.arena, [&] { return std::make_shared<Stage>(recording_->rules, state.arena); }),
            state};
}

Highlight Playback::seekHighlight(const Event& fall) {
    int blow = std::max(0, fall.tick - Highlight::unforcedFall);
    for (int each = std::max(0, fall.tick - Highlight::longestFlight); each <= fall.tick; ++each) {
        reader_.seek(each);
        blow =
            std::ranges::any_of(events(), [&fall](const Event& event) { return isBlowTo(fall.seat, event); })
                ? each
                : blow;
    }
    seek(blow);
    return {.fall = fall,
            .struckAt = state().golems[fall.seat].position,
            .firstTick = blow,
            .blowTick = blow,
            .lastTick = fall.tick};
}

void Playback::describe(kiln::JsonObject& status) const {
    std::vector<Seat> seats(state().seats, {.kind = SeatKind::Remote});
    for (int seat = 0; seat < state().seats; ++seat) {
        seats[seat].kind = state().occupied(seat) ? SeatKind::Remote : SeatKind::Vacant;
    }
    status.integer("seed", recording_->rules.seed)
        .flag("replay", true)
        .integer("frame", frame())
        .integer("lastFrame", lastFrame());
    describeMatch(snapshot_, status);
    describeState(state(), snapshot_.stage->mode, seats, false, status);
}

} // namespace lava
