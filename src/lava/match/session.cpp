#include "lava/match/session.h"

#include "lava/match/seating.h"
#include "lava/match/status.h"
#include "lava/sim/modes/standings.h"

namespace lava {
namespace {

// A whole round passes in a second or so, and no one frame takes long.
constexpr int ticksPerSkipStep = 60;
// Someone who was jumping for their life when they fell has not asked to skip; nor has a winner jumping for
// joy.
constexpr int ticksBeforeSkip = kiln::toTicks(1);
constexpr float secondsBeforeReplaySkip = 0.4F;
// The winner has the picture for this share of the time between two rounds, and the replay for the rest.
constexpr float celebrationShare = 0.33F;
constexpr int longestTestRollback = 15;

MatchRules withSeats(MatchRules rules, std::span<const Seat> seats) {
    rules.seats = static_cast<int>(seats.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        rules.vacant[seat] = seats[seat].isVacant();
    }
    return rules;
}

} // namespace

Session::Session(SessionDesc desc)
    : seats_(std::move(desc.seats)), timeline_(Simulation(withSeats(std::move(desc.rules), seats_))),
      handicap_(desc.handicap), syncTest_(desc.syncTest), autopilot_(desc.autopilot) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        handicap_.people[seat] = seats_[seat].isPerson();
    }
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        players_.emplace_back(seat);
        bots_.emplace_back(seat, desc.bots[seat], timeline_.simulation().rules().seed).setHandicap(handicap_);
    }
}

void Session::startRecording() {
    if (!tape_) {
        tape_.emplace().reserve();
    }
}

std::shared_ptr<const Recording> Session::recording() const {
    if (!tape_ || tape_->frameCount() == 0) {
        return nullptr;
    }
    auto recording =
        std::make_shared<Recording>(Recording{.rules = timeline_.simulation().rules(), .tape = *tape_});
    std::ranges::transform(seats_, recording->outfits.begin(), &Seat::outfit);
    return recording;
}

void Session::confirmTick(int tick) {
    timeline_.confirm(tick);
    // Whoever joins late has none of the ticks before.
    tapedTick_ = std::max(tapedTick_, timeline_.oldestTick() - 1);
    while (tape_ && tapedTick_ < timeline_.confirmedTick()) {
        const Timeline::Frame& frame = timeline_.at(++tapedTick_);
        tape_->add(frame.state, frame.events);
    }
}

void Session::readInput(const kiln::Controls& controls, const kiln::Preferences& preferences, float seconds) {
    for (int seat = 0; seat < std::ssize(seats_) && !paused_ && !replay_; ++seat) {
        if (seats_[seat].device) {
            players_[seat].read(controls, preferences, seats_[seat], snapshot(), seconds);
        }
    }
}

void Session::tick() {
    if (paused_) {
        return;
    }
    if (skipping_) {
        return skipAhead();
    }
    step();
    show(snapshot(), news());
}

void Session::show(const Snapshot& snapshot, const News& news) {
    if (observer_ == nullptr) {
        return;
    }
    if (replay_ && state().phase != Phase::RoundOver) {
        cutToLive();
    }
    if (!replay_) {
        observer_->observe(snapshot, news);
    }
    useBreak(*observer_);
}

void Session::showCorrection(const Snapshot& snapshot) {
    if (observer_ != nullptr && !replay_) {
        observer_->correct(snapshot);
    }
}

Playhead Session::animate(float seconds, float blend) {
    blend_ = paused_ ? blend_ : blend;
    return playheadAfter(paused_ ? 0 : seconds, blend_);
}

Playhead Session::playheadAfter(float seconds, float blend) {
    return replay_ ? replay_->advance(seconds, *observer_) : Playhead{seconds, blend};
}

void Session::pause() {
    paused_ = true;
    dropInput();
}

void Session::resume() {
    paused_ = false;
    for (Seat& seat : seats_) {
        seat.absence = seat.lostItsPad() ? Seat::Absence::StandIn : Seat::Absence::None;
    }
}

bool Session::canSkip() const {
    return !paused_ && (replay_ ? replay_->secondsShown() > secondsBeforeReplaySkip
                                : ticksWatching_ > ticksBeforeSkip || state().phase == Phase::Warmup);
}

void Session::skip() {
    if (!canSkip()) {
        return;
    }
    (state().phase == Phase::Warmup ? leavingWarmUp_ : skipping_) = true;
    if (replay_) {
        cutToLive();
    }
}

void Session::seatPads(kiln::Input& input) {
    if (lava::seatPads(seats_, input)) {
        input.usePresses();
    }
}

bool Session::onlyBotsRemain() const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (!seats_[seat].playedByBot() && state().golems[seat].alive) {
            return false;
        }
    }
    return hasPeople() && state().phase == Phase::Fight && snapshot().stage->mode == Mode::LastGolem;
}

bool Session::atMatchPoint() const {
    return snapshot().stage->mode != Mode::LastGolem ||
           std::ranges::max(state().scores, {}, &Score::wins).wins + 1 >= snapshot().stage->winsNeeded;
}

bool Session::matchesPeople() const {
    const auto bot = std::ranges::find(seats_, SeatKind::Bot, &Seat::kind);
    return !online() && bot != seats_.end() && bots_[bot - seats_.begin()].style().skill == Skill::Matched;
}

std::optional<int> Session::seatOf(kiln::DeviceId device) const {
    const auto seat = std::ranges::find(seats_, std::optional(device), &Seat::device);
    return seat == seats_.end() ? std::nullopt : std::optional(static_cast<int>(seat - seats_.begin()));
}

void Session::describe(kiln::JsonObject& status, bool usingTouch) const {
    status.integer("seed", timeline_.simulation().rules().seed)
        .flag("replay", replay_.has_value())
        .integer("replays", replays_)
        .integer("stagesBuilt", timeline_.simulation().stagesBuilt());
    if (syncTest_) {
        status.integer("desyncs", desyncs_);
    }
    describeMatch(snapshot(), status);
    status.number("botLevel", handicap_.levelIn(snapshot()));
    describeState(state(), snapshot().stage->mode, seats_, usingTouch, status);
}

CommandSource& Session::sourceOf(int seat) {
    if (scripts_[seat] != nullptr) {
        return *scripts_[seat];
    }
    return seats_[seat].playedByBot() || autopilot_ ? static_cast<CommandSource&>(bots_[seat])
                                                    : players_[seat];
}

void Session::step() {
    Commands commands;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        commands[seat] = sourceOf(seat).command(timeline_.simulation());
    }
    commands[snapshot().stage->hero].skip |= std::exchange(leavingWarmUp_, false);
    timeline_.clearNews();
    timeline_.step(commands);
    if (syncTest_) {
        testRollback();
    }
    confirmTick(state().tick - (syncTest_ ? longestTestRollback : 0));
    ticksWatching_ = onlyBotsRemain() ? ticksWatching_ + 1 : 0;
}

void Session::testRollback() {
    const std::uint64_t hash = hashState(state());
    timeline_.rollBackTo(
        std::max(timeline_.confirmedTick(), state().tick - 1 - state().tick % longestTestRollback));
    desyncs_ += hashState(state()) != hash ? 1 : 0;
}

// The last tick of the scores is left to be seen, since it begins the next round.
bool Session::worthSkipping() const {
    return onlyBotsRemain() || (state().phase == Phase::RoundOver &&
                                state().phaseTicks + 1 < ticksOfScores(state(), *snapshot().stage));
}

// The round is played out in full, only unseen, so skipping never changes who wins.
void Session::skipAhead() {
    for (int count = 0; count < ticksPerSkipStep && worthSkipping(); ++count) {
        step();
    }
    skipping_ = worthSkipping();
    if (observer_ != nullptr) {
        observer_->cutTo(snapshot());
    }
}

// Between two rounds there is time for the replay, and to build the next stage a piece a tick.
void Session::useBreak(MatchObserver& observer) {
    if (state().phase != Phase::RoundOver) {
        return;
    }
    const Stage& stage = *snapshot().stage;
    const int length = ticksOfScores(state(), stage);
    if (state().phaseTicks != static_cast<int>(static_cast<float>(length) * celebrationShare)) {
        preparations_ += !endsMatch(state(), stage) &&
                                 (timeline_.prepareNextStage() || observer.prepare(*timeline_.nextStage()))
                             ? 1
                             : 0;
        return;
    }
    // A golem that is practising alone has nothing to see again, and a trial is to be tried again at once.
    // Against the clock, only the winner's last knock-out is worth the celebration's time.
    const std::optional<Highlight> highlight = state().seats > 1 ? findHighlight(timeline_) : std::nullopt;
    const bool byWinner =
        highlight && highlight->fall.other != noSeat && state().hasWon(highlight->fall.other);
    if (highlight && (stage.mode == Mode::LastGolem || (stage.mode == Mode::Brawl && byWinner))) {
        replay_.emplace(timeline_, *highlight, kiln::toSeconds(length - state().phaseTicks));
        replays_ += 1;
        dropInput();
        observer.cutTo(timeline_.at(highlight->firstTick).snapshot());
    }
}

void Session::cutToLive() {
    replay_.reset();
    if (observer_ != nullptr) {
        observer_->cutTo(snapshot());
    }
}

void Session::dropInput() {
    std::ranges::for_each(players_, &LocalPlayer::reset);
}

} // namespace lava
