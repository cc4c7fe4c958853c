#pragma once

#include "engine/core/json.h"
#include "lava/bots/bot.h"
#include "lava/match/local_player.h"
#include "lava/match/recording/recording.h"
#include "lava/match/replay.h"

namespace lava {

struct SessionDesc {
    /// Its seats are set from `seats`.
    MatchRules rules;
    std::vector<Seat> seats;
    /// By seat. A person has one too, which stands in for a lost pad.
    std::array<BotStyle, maxSeats> bots{};
    /// Its people are set from `seats`.
    Handicap handicap{};
    /// Rolls back after every tick, and counts each time that this changes the state.
    bool syncTest = false;
    /// Bots' minds steer the people.
    bool autopilot = false;
};

/// One match from start to end: who plays it, and whether it is live, paused, skipped or replayed. It needs
/// no window. A screen only asks. What is virtual is otherwise in an online match.
class Session {
public:
    explicit Session(SessionDesc desc);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Without one there are no replays. It must live until it is detached, or the session is no longer
    /// ticked.
    void attach(MatchObserver& observer) { observer_ = &observer; }
    void detach() {
        observer_ = nullptr;
        replay_.reset();
    }

    /// Gives a person's seat to a script, which must live as long.
    void steer(int seat, CommandSource& source) { scripts_[seat] = &source; }

    /// From now on each tick goes on a tape, once it is confirmed.
    void startRecording();
    /// Of the match so far. Null if no tick has been recorded.
    std::shared_ptr<const Recording> recording() const;

    /// Once a frame, in this order.
    void readInput(const kiln::Controls& controls, const kiln::Preferences& preferences, float seconds);
    virtual void tick();
    virtual Playhead animate(float seconds, float blend);

    void pause();
    /// The pads that have come back keep their seats, and bots stand in for the rest.
    void resume();
    /// Past the warm-up, a replay, or bots that fight on alone; unless it is too soon to have been meant.
    virtual void skip();
    /// See seating.h. It uses up a press that has done anything.
    void seatPads(kiln::Input& input);
    virtual void retune(const Tuning& tuning) { timeline_.retune(tuning); }

    virtual bool online() const { return false; }
    bool onAutopilot() const { return autopilot_; }
    bool paused() const { return paused_; }
    /// Null unless one is being shown.
    const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    virtual bool canSkip() const;
    virtual bool over() const { return state().phase == Phase::MatchOver; }
    /// People are playing Last Golem, all of them are out, and the bots fight on.
    bool onlyBotsRemain() const;
    /// The end of this round may be the end of the match.
    bool atMatchPoint() const;

    /// Of the live match, even during a replay.
    const Snapshot& snapshot() const { return timeline_.simulation().snapshot(); }
    const State& state() const { return snapshot().state; }
    const Timeline& timeline() const { return timeline_; }
    /// Of the last tick.
    News news() const { return timeline_.news(); }

    /// Some seat has a bot of the matched skill.
    bool matchesPeople() const;
    const Handicap& handicap() const { return handicap_; }
    std::span<const Seat> seats() const { return seats_; }
    bool hasPeople() const { return std::ranges::any_of(seats_, &Seat::isPerson); }
    std::optional<int> seatOf(kiln::DeviceId device) const;
    bool waitsForPad() const { return std::ranges::count(seats_, Seat::Absence::Lost, &Seat::absence) > 0; }
    virtual glm::vec2 pendingLook(int seat) const { return players_[seat].pendingLook(); }

    /// Changes with each step that is taken toward a new round; see Game::loads.
    int loads() const { return preparations_ + state().round + (state().phase == Phase::Warmup ? 0 : 1); }
    void describe(kiln::JsonObject& status, bool usingTouch = false) const;

protected:
    Timeline& editTimeline() { return timeline_; }
    Seat& editSeat(int seat) { return seats_[seat]; }
    LocalPlayer& player(int seat) { return players_[seat]; }
    /// No command up to this tick will change.
    void confirmTick(int tick);

    // Each tells the observer, if there is one, and leaves a replay to run its course.
    void show(const Snapshot& snapshot, const News& news);
    void showCorrection(const Snapshot& snapshot);
    /// This one ends a replay.
    void cutToLive();
    Playhead playheadAfter(float seconds, float blend);

private:
    CommandSource& sourceOf(int seat);
    void step();
    void testRollback();
    bool worthSkipping() const;
    void skipAhead();
    void useBreak(MatchObserver& observer);
    void dropInput();

    std::vector<Seat> seats_;
    Timeline timeline_;
    /// Each seat has both, so that a bot can stand in for a lost pad.
    std::vector<LocalPlayer> players_;
    std::vector<Bot> bots_;
    std::array<CommandSource*, maxSeats> scripts_{};
    Handicap handicap_;
    MatchObserver* observer_ = nullptr;

    std::optional<Tape> tape_;
    int tapedTick_ = 0;
    std::optional<Replay> replay_;
    bool paused_ = false;
    bool skipping_ = false;
    bool leavingWarmUp_ = false;
    int ticksWatching_ = 0;
    float blend_ = 0;
    int preparations_ = 0;
    int replays_ = 0;

    bool syncTest_;
    bool autopilot_;
    int desyncs_ = 0;
};

} // namespace lava
