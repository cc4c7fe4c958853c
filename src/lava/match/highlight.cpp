#include "lava/match/highlight.h"

namespace lava {
namespace {

/// The latest event that fits, from one tick to another.
template <class Fits>
std::optional<Event> findLast(const Timeline& timeline, int first, int last, Fits fits) {
    for (int tick = last; tick >= first; --tick) {
        const std::vector<Event>& events = timeline.at(tick).events;
        if (const auto event = std::ranges::find_if(events, fits); event != events.end()) {
            return *event;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Highlight> findHighlight(const Timeline& timeline) {
    constexpr int leadIn = kiln::toTicks(0.3F);
    constexpr int splash = kiln::toTicks(0.5F);
    constexpr int longestAgo = kiln::toTicks(5);

    const int newest = timeline.newestTick();
    int oldest = newest;
    while (oldest > std::max(timeline.oldestTick(), newest - longestAgo) &&
           timeline.at(oldest - 1).state.round == timeline.at(newest).state.round) {
        oldest -= 1;
    }
    const std::optional<Event> fall = findLast(
        timeline, oldest, newest, [](const Event& event) { return event.kind == Event::Kind::KnockedOut; });
    if (!fall) {
        return std::nullopt;
    }
    const int victim = fall->seat;
    const std::optional<Event> blow =
        findLast(timeline, std::max(oldest, fall->tick - Highlight::longestFlight), fall->tick,
                 [victim](const Event& event) { return isBlowTo(victim, event); });
    const int blowTick = blow ? blow->tick : std::max(oldest, fall->tick - Highlight::unforcedFall);
    return Highlight{.fall = *fall,
                     .struckAt = timeline.at(blowTick).state.golems[victim].position,
                     .firstTick = std::max(oldest, blowTick - leadIn),
                     .blowTick = blowTick,
                     .lastTick = std::min(newest, fall->tick + splash)};
}

} // namespace lava
