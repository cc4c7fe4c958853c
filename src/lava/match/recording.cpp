#include "lava/match/recording.h"

namespace lava {

using kiln::toTicks;

Recording::Recording() {
    for (Frame& frame : frames_) {
        frame.events.reserve(32);
    }
}

void Recording::add(const Simulation& simulation) {
    newest_ = simulation.state().tick;
    Frame& frame = frames_[newest_ % length];
    frame.state = simulation.state();
    frame.events.assign(simulation.events().begin(), simulation.events().end());
}

template <class Fits>
std::optional<std::pair<int, Event>> Recording::findLast(int first, int last, Fits fits) const {
    for (int tick = last; tick >= first; --tick) {
        if (const auto event = std::ranges::find_if(at(tick).events, fits); event != at(tick).events.end()) {
            return std::pair(tick, *event);
        }
    }
    return std::nullopt;
}

std::optional<Highlight> Recording::findHighlight() const {
    constexpr int leadIn = toTicks(0.5F);
    constexpr int longestFlight = toTicks(2.6F);
    constexpr int unforcedFall = toTicks(0.9F);
    constexpr int splash = toTicks(0.6F);

    int oldest = newest_;
    while (oldest > 1 && newest_ - oldest + 1 < length &&
           at(oldest - 1).state.round == at(newest_).state.round) {
        oldest -= 1;
    }
    const auto fall =
        findLast(oldest, newest_, [](const Event& event) { return event.kind == Event::Kind::KnockedOut; });
    if (!fall) {
        return std::nullopt;
    }
    const int victim = fall->second.seat;
    const auto blow =
        findLast(std::max(oldest, fall->first - longestFlight), fall->first, [victim](const Event& event) {
            return event.seat == victim &&
                   (event.kind == Event::Kind::Hit || event.kind == Event::Kind::Glanced);
        });
    const int blowTick = blow ? blow->first : std::max(oldest, fall->first - unforcedFall);
    return Highlight{.fall = fall->second,
                     .struckAt = at(blowTick).state.golems[victim].position,
                     .firstTick = std::max(oldest, blowTick - leadIn),
                     .blowTick = blowTick,
                     .lastTick = std::min(newest_, fall->first + splash)};
}

} // namespace lava
