#include "robodash/pilot/planner.h"

#include "engine/core/fixed_step.h"

namespace robodash {
namespace {

// Costs are in metres still to go. Time counts a little, so that a hop on the spot is not progress.
constexpr float costOfTick = 0.04F;
constexpr float costOfRetry = 0.12F;
// How far to the side and up a foothold can be, and still count as the next.
constexpr glm::vec2 reach{7, 2.5F};
// Places nearer to each other than this count as one.
constexpr float cellSize = 0.5F;

struct Tactic {
    Manoeuvre::Kind kind;
    bool running = false;
    /// Which foothold it makes for, counted from the farthest within reach.
    int foothold = 0;
    bool backward = false;
};

// In the order they are tried: what keeps the robot running comes first.
constexpr auto tactics = [] {
    using enum Manoeuvre::Kind;
    return std::to_array<Tactic>({{Walk, true},
                                  {Hop, true},
                                  {Leap, true},
                                  {Wait},
                                  {Leap},
                                  {Dash, true},
                                  {Leap, false, -1},
                                  {Shuffle, true},
                                  {Hop},
                                  {Leap, false, 1},
                                  {Walk},
                                  {Leap, false, -2},
                                  {Hop, false, -1},
                                  {Leap, false, 2},
                                  {Leap, false, -3},
                                  {Walk, true, 0, true}});
}();

} // namespace

class Planner::Search {
public:
    Search(Planner& memory, const Course& course, const Errand& errand)
        : course_(course), errand_(errand), remaining_(memory.remaining_), places_(memory.places_),
          open_(memory.open_), seen_(memory.seen_), path_(memory.path_) {
        remaining_.assign(errand.way.size(), 0);
        places_.clear();
        open_.clear();
        seen_.clear();
        for (int index = lastFoothold() - 1; index >= 0; --index) {
            remaining_[index] =
                remaining_[index + 1] + glm::distance(errand.way[index], errand.way[index + 1]);
        }
    }

    bool from(const Runner& start, std::vector<Step>& steps) {
        add({.runner = start});
        int best = 0;
        for (int fruitless = 0; fruitless < errand_.patience && !open_.empty(); ++fruitless) {
            if (!tryNext()) {
                continue;
            }
            const int newest = static_cast<int>(places_.size()) - 1;
            if (isEnough(places_[newest])) {
                trace(errand_.wantsSteps ? newest : 0, steps);
                return true;
            }
            if (places_[newest].toGo < places_[best].toGo) {
                best = newest;
                fruitless = 0;
            }
        }
        trace(best, steps);
        return false;
    }

private:
    void consider(float cost, int place) {
        open_.emplace_back(cost, place);
        std::ranges::push_heap(open_, std::greater());
    }

    int lastFoothold() const { return static_cast<int>(errand_.way.size()) - 1; }

    bool isEnough(const Place& place) const {
        const glm::vec2 offset = glm::abs(errand_.way.back() - place.runner.position);
        return (offset.x < 1.5F && offset.y < 0.5F) || place.toGo < places_.front().toGo - errand_.horizon;
    }

    int footholdFor(glm::vec2 position) const {
        int nearest = 0;
        for (int index = lastFoothold(); index >= 0; --index) {
            const glm::vec2 offset = errand_.way[index] - position;
            if (std::abs(offset.x) <= reach.x && offset.y <= reach.y) {
                return index;
            }
            nearest = glm::length(offset) < glm::distance(errand_.way[nearest], position) ? index : nearest;
        }
        return nearest;
    }

    /// Only there does it matter when a place is reached.
    bool needsTiming(glm::vec2 position) const {
        const Section& section = course_.stage.section;
        const std::optional<SetPiece>& piece = section.setPiece;
        return (piece && piece->needsTiming() &&
                (piece->covers(position.x) || piece->covers(position.x + 4))) ||
               std::ranges::any_of(section.traps, [position](const Trap& trap) {
                   return std::abs(position.x - trap.base.x) < trap.reach() + 4;
               });
    }

    /// In the open, with no time to run on to a shelter. The search would spend its patience on such places.
    bool isDoomed(const Runner& runner, int ticks) const {
        const std::optional<SetPiece>& piece = course_.stage.section.setPiece;
        return piece && piece->kind == SetPiece::Kind::Eye &&
               piece->wayToShelter(runner.position.x) >
                   course_.gait.runSpeed *
                       kiln::toSeconds(SetPiece::gazeAt({errand_.clock + ticks}).ticksLeft);
    }

    bool add(Place place) {
        const glm::vec2 position = place.runner.position;
        const glm::ivec2 cell = glm::floor(position / cellSize);
        const int pace = static_cast<int>(1.5F * place.runner.velocity.x / course_.gait.runSpeed);
        const int beat = needsTiming(position) ? (errand_.clock + place.ticks) % SetPiece::period / 10 : -1;
        const int climb = static_cast<int>(place.runner.velocity.y / 4);
        const std::array key = {cell.x, cell.y, pace, climb, beat};
        const auto slot = std::ranges::lower_bound(seen_, key);
        if (slot != seen_.end() && *slot == key) {
            return false;
        }
        seen_.insert(slot, key);
        place.foothold = footholdFor(position);
        place.toGo = remaining_[place.foothold] + glm::distance(position, errand_.way[place.foothold]);
        consider(place.toGo + costOfTick * static_cast<float>(place.ticks), static_cast<int>(places_.size()));
        places_.push_back(place);
        return true;
    }

    /// Tries one more tactic from the most promising place. True if that led somewhere new.
    bool tryNext() {
        std::ranges::pop_heap(open_, std::greater());
        const auto [cost, index] = open_.back();
        open_.pop_back();
        Place& place = places_[index];
        const Tactic tactic = tactics[place.tacticsTried];
        if (++place.tacticsTried < std::ssize(tactics)) {
            consider(cost + costOfRetry, index);
        }
        if ((tactic.kind == Manoeuvre::Kind::Dash && !errand_.mayDash) ||
            (tactic.kind == Manoeuvre::Kind::Wait ? !needsTiming(place.runner.position)
                                                  : ridesLift(course_.stage.section, place.runner))) {
            return false;
        }
        Runner runner = place.runner;
        const glm::vec2 foothold =
            errand_.way[std::clamp(place.foothold + tactic.foothold, 0, lastFoothold())];
        const Manoeuvre move{tactic.kind, tactic.backward ? 2.0F * runner.position - foothold : foothold,
                             tactic.running};
        const std::optional<int> ticks = move.perform(runner, course_, errand_.clock + place.ticks);
        return ticks && !isDoomed(runner, place.ticks + *ticks) &&
               add({runner, index, move, place.ticks + *ticks});
    }

    void trace(int goal, std::vector<Step>& steps) {
        path_.clear();
        for (int index = goal; index != 0; index = places_[index].parent) {
            path_.push_back(index);
        }
        std::ranges::reverse(path_);
        steps.clear();
        Runner runner = places_.front().runner;
        for (const int index : path_) {
            places_[index].reachedBy.perform(runner, course_, errand_.clock + static_cast<int>(steps.size()),
                                             &steps);
        }
    }

    const Course& course_;
    const Errand& errand_;
    std::vector<float>& remaining_;
    std::vector<Place>& places_;
    std::vector<Candidate>& open_;
    std::vector<std::array<int, 5>>& seen_;
    std::vector<int>& path_;
};

Planner::Planner() {
    constexpr std::size_t usualMost = 2048;
    remaining_.reserve(usualMost);
    places_.reserve(usualMost);
    open_.reserve(usualMost);
    seen_.reserve(usualMost);
    path_.reserve(usualMost);
}

bool Planner::plan(const Runner& start, const Course& course, const Errand& errand,
                   std::vector<Step>& steps) {
    return Search(*this, course, errand).from(start, steps);
}

Plan plan(const Runner& start, const Course& course, const Errand& errand) {
    Plan found;
    found.arrives = Planner().plan(start, course, errand, found.steps);
    return found;
}

} // namespace robodash
