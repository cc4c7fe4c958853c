#pragma once

#include "engine/core/fixed_step.h"
#include "lava/sim/simulation.h"

namespace lava {

/// The stretch of a recording that shows one knock-out.
struct Highlight {
    /// The KnockedOut event.
    Event fall;
    /// Where the victim was at `blowTick`.
    glm::vec3 struckAt{};
    int firstTick = 0;
    /// Of the hit that did it, or of a moment before an unforced fall.
    int blowTick = 0;
    int lastTick = 0;
};

/// The last few seconds of a match, tick by tick.
class Recording {
public:
    struct Frame {
        State state;
        std::vector<Event> events;
    };

    Recording();

    /// After every step.
    void add(const Simulation& simulation);
    /// For a tick within a highlight, until more is added.
    const Frame& at(int tick) const { return frames_[tick % length]; }
    /// The latest knock-out, if it is still held.
    std::optional<Highlight> findHighlight() const;

private:
    static constexpr int length = kiln::toTicks(5);

    /// The latest tick from `first` to `last` with an event that fits.
    template <class Fits>
    std::optional<std::pair<int, Event>> findLast(int first, int last, Fits fits) const;

    std::vector<Frame> frames_{length};
    int newest_ = 0;
};

} // namespace lava
