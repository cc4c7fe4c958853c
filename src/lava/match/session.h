#pragma once

#include "engine/core/json.h"
#include "lava/bots/bot.h"
#include "lava/match/local_player.h"
#include "lava/match/replay.h"

namespace lava {

/// After a round is won. The replay comes at this moment.
inline constexpr float secondsBeforeScores = 0.9F;

struct SessionDesc {
    /// Its seats are set from `seats`.
    MatchRules rules;
    std::vector<Seat> seats;
    Skill skill = Skill::Normal;
    /// Rolls back after every tick, and counts each time that this changes the state.
    bool syncTest = false;
};

/// One match from start to end: who plays it, and whether it is live, paused, skipped or replayed. It needs
/// no window. A screen only asks.
class Session {
public:
    explicit Session(SessionDesc desc);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Without one there are no replays. It must live for as long as the session is ticked.
    void attach(MatchObserver& observer) { observer_ = &observer; }

    /// Once a frame, in this order.
    void readInput(const kiln::Controls& controls, const kiln::Preferences& preferences, float seconds);
    void tick();
    Playhead animate(float seconds, float blend);

    void pause();
    /// The pads that have come back keep their seats, and bots stand in for the rest.
    void resume();
    /// Past a replay, or past bots that fight on alone; unless it is too soon to have been meant.
    void skip();
    /// See seating.h. It uses up a press that has done anything.
    void seatPads(kiln::Input& input);
    void retune(const Tuning& tuning) { timeline_.retune(tuning); }

    bool paused() const { return paused_; }
    /// Null unless one is being shown.
    const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    bool canSkip() const;
    bool over() const { return state().phase == Phase::MatchOver; }
    /// People are playing, all of them are out, and the bots fight on.
    bool onlyBotsRemain() const;
    /// Someone needs one more win, or none.
    bool atMatchPoint() const;

    /// Of the live match, even during a replay.
    const Snapshot& snapshot() const { return timeline_.simulation().snapshot(); }
    const State& state() const { return snapshot().state; }
    /// Of the last tick.
    News news() const { return timeline_.news(); }

    std::span<const Seat> seats() const { return seats_; }
    bool hasPeople() const { return std::ranges::any_of(seats_, &Seat::isPerson); }
    std::optional<int> seatOf(kiln::DeviceId device) const;
    bool waitsForPad() const { return std::ranges::count(seats_, Seat::Absence::Lost, &Seat::absence) > 0; }
    glm::vec2 pendingLook(int seat) const { return players_[seat].pendingLook(); }

    /// Changes with each step that is taken toward a new round; see Game::loads.
    int loads() const { return preparations_ + state().round; }
    void describe(kiln::JsonObject& status, bool usingTouch = false) const;

private:
    CommandSource& sourceOf(int seat);
    void step();
    void testRollback();
    void skipAhead();
    void useBreak(MatchObserver& observer);
    void endReplay();
    void dropInput();

    std::vector<Seat> seats_;
    Timeline timeline_;
    /// Each seat has both, so that a bot can stand in for a lost pad.
    std::vector<LocalPlayer> players_;
    std::vector<Bot> bots_;
    MatchObserver* observer_ = nullptr;

    std::optional<Replay> replay_;
    bool paused_ = false;
    bool skipping_ = false;
    int ticksWatching_ = 0;
    float blend_ = 0;
    int preparations_ = 0;
    int replays_ = 0;

    bool syncTest_;
    int desyncs_ = 0;
};

} // namespace lava
