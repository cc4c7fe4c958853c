#pragma once

#include "lava/screens/context.h"

namespace lava {

/// One line over an online match: who is being waited for, who has come or gone, or that it has been put
/// back in step.
class ConnectionPrompt {
public:
    explicit ConnectionPrompt(const Context& context);

    void advance(float seconds);
    void draw() const;

private:
    void announce(std::string_view key, int seat = 0);
    std::pmr::string text() const;

    const Context& context_;
    const OnlineSession& session_;
    /// Which seats were other machines' people when last looked at.
    std::bitset<maxSeats> remote_;
    bool arriving_ = true;
    bool leads_;
    int desyncs_ = 0;
    float secondsWaiting_ = 0;

    std::string_view news_;
    int newsSeat_ = 0;
    float newsSecondsLeft_ = 0;
};

} // namespace lava
