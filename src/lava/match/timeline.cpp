#include "lava/match/timeline.h"

namespace lava {

Timeline::Timeline(Simulation simulation)
    : simulation_(std::move(simulation)), firstTick_(newestTick()), confirmedTick_(newestTick()),
      farthestTick_(newestTick()) {
    constexpr int eventsInATick = 24;
    for (Frame& frame : frames_) {
        frame.events.reserve(eventsInATick);
        frame.told.reserve(eventsInATick);
    }
    fresh_.reserve(eventsInTheNews);
    confirmed_.reserve(eventsInTheNews);
    record();
}

void Timeline::step(const Commands& commands) {
    KILN_ASSERT(newestTick() + 1 - confirmedTick_ < length);
    Frame& frame = frames_[(newestTick() + 1) % length];
    frame.commands = commands;
    if (newestTick() == farthestTick_) {
        farthestTick_ += 1;
        frame.told.clear();
    }
    simulation_.step(commands);
    record();
}

void Timeline::correct(int tick, int seat, const Command& command) {
    KILN_ASSERT(tick > confirmedTick_ && tick <= newestTick());
    frames_[tick % length].commands[seat] = command;
}

void Timeline::rollBackTo(int tick) {
    const int newest = newestTick();
    rewindTo(tick);
    while (newestTick() < newest) {
        step(at(newestTick() + 1).commands);
    }
}

void Timeline::rewindTo(int tick) {
    KILN_ASSERT(tick >= confirmedTick_ && tick <= newestTick());
    simulation_.restore(at(tick).state);
}

void Timeline::restart(const State& state) {
    simulation_.restore(state);
    firstTick_ = confirmedTick_ = farthestTick_ = state.tick;
    clearNews();
    record();
}

void Timeline::confirm(int tick) {
    while (confirmedTick_ < std::min(tick, newestTick())) {
        const std::vector<Event>& events = at(++confirmedTick_).events;
        confirmed_.insert(confirmed_.end(), events.begin(), events.end());
    }
}

void Timeline::clearNews() {
    fresh_.clear();
    confirmed_.clear();
}

void Timeline::record() {
    Frame& frame = frames_[newestTick() % length];
    frame.stage = simulation_.snapshot().stage;
    frame.state = simulation_.state();
    frame.events.clear();
    for (const Event& event : simulation_.events()) {
        frame.events.push_back(event);
        // Several may share an identity, such as two pieces that crack together.
        if (std::ranges::count(frame.events, event.identity(), &Event::identity) >
            std::ranges::count(frame.told, event.identity())) {
            frame.told.push_back(event.identity());
            fresh_.push_back(event);
        }
    }
}

} // namespace lava
