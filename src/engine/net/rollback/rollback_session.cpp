#include "engine/net/rollback/rollback_session.h"

#include "engine/core/fixed_step.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr int ticksPerChecksum = 30;
// For the founders to load the match.
constexpr double longestStartSeconds = 10;
// A long frame of the leader's own is nobody else's fault.
constexpr double longestBlameSeconds = 0.05;

} // namespace

RollbackSession::RollbackSession(Room& room, RollbackGame& game, const RollbackDesc& desc)
    : room_(room), game_(game), desc_(desc), log_(desc.founders), ownSlot_(room.ownSlot()),
      leader_(room.roster().ids[room.leaderSlot()]), era_(desc.match) {
    simulated_.reserve(RollbackGame::longestUnconfirmed);
    if (room.leads()) {
        referee_.emplace(log_, ownSlot_);
    }
    followRoom();
    finished_ = game.endsAt(0);
}

void RollbackSession::update(double now) {
    const double seconds = created_ ? now - now_ : 0;
    created_ = created_.value_or(now);
    now_ = now;
    if (!room_.inside()) {
        return;
    }
    followRoom();
    takeOver();
    loadSnapshot();
    if (!wary_) {
        log_.settleWhatIsHere();
    }
    decide(std::min(seconds, longestBlameSeconds));
    rollBack();
    confirm();
    runDueTicks(seconds);
    compareChecksums();
    serveSnapshots();
    noteHunger();
    for (int slot = 0; slot < maxMachines; ++slot) {
        sendTo(slot);
    }
}

void RollbackSession::runDueTicks(double seconds) {
    if (finished_ || (tick_ == 0 && !mayBegin())) {
        return;
    }
    chooseInputDelay();
    // Ticks that are settled need no waiting for.
    const int overdue = std::min(log_.settled() - tick_ - 2 * longestInputDelay, ticksPerSecond);
    const int due = pacer_.advance(seconds, tick_);
    for (int count = 0; count < std::max(due, overdue) && !finished_; ++count) {
        waitingFor_ = holdingUp(tick_ + 1);
        if (waitingFor_.any()) {
            return pacer_.stall();
        }
        for (int tick = log_.newest(ownSlot_) + 1; tick <= tick_ + 1 + inputDelay_; ++tick) {
            log_.add(ownSlot_, tick, game_.readInput());
        }
        decide(0);
        rollBack();
        simulated_.push_back(predict(++tick_));
        game_.advance(simulated_.back());
        confirm();
        if (count < due) {
            pacer_.spend();
        }
    }
}

bool RollbackSession::mayBegin() {
    waitingFor_.reset();
    if (!room_.leads()) {
        waitingFor_[room_.leaderSlot()] = !pacer_.following() || request_ != 0;
        return waitingFor_.none();
    }
    for (int slot = 0; slot < maxMachines; ++slot) {
        waitingFor_[slot] = desc_.founders[slot] && remotes_[slot].id != 0 && !remotes_[slot].report;
    }
    return referee_ && (waitingFor_.none() || now_ - *created_ > longestStartSeconds);
}

// Half of the way to the farthest machine is waited for, and the other half predicted.
void RollbackSession::chooseInputDelay() {
    constexpr double reluctance = 0.7;
    double longest = 0;
    for (int slot = 0; slot < maxMachines; ++slot) {
        longest = std::max(longest, room_.roundTrip(slot));
    }
    const double wanted = std::min(longest * ticksPerSecond / 4, double{longestInputDelay});
    if (std::abs(wanted - inputDelay_) > reluctance) {
        inputDelay_ = static_cast<int>(std::lround(wanted));
    }
}

Machines RollbackSession::expectedAt(int tick) const {
    return tick <= log_.decided() ? log_.presentAt(tick)
           : referee_             ? referee_->expectedAt(tick)
                                  : log_.cast();
}

Machines RollbackSession::holdingUp(int tick) const {
    const Machines expected = expectedAt(tick);
    const bool tooFarAhead = tick - confirmed_ > RollbackGame::longestUnconfirmed;
    Machines late;
    for (int slot = 0; slot < maxMachines; ++slot) {
        // One that has skipped a tick holds the match up too, but only once nothing else can be predicted.
        const bool lacking = tick - log_.newest(slot) > longestPrediction ||
                             (tooFarAhead && log_.find(slot, log_.settled() + 1) == nullptr);
        late[slot] = slot != ownSlot_ && expected[slot] && lacking;
    }
    return tooFarAhead && late.none() ? late.set(room_.leaderSlot()) : late;
}

TickInputs RollbackSession::predict(int tick) const {
    TickInputs inputs{expectedAt(tick)};
    for (int slot = 0; slot < maxMachines; ++slot) {
        for (int earlier = tick; inputs.present[slot] && earlier >= std::min(tick, log_.settled());
             --earlier) {
            if (const MachineInput* input = log_.find(slot, earlier)) {
                inputs.inputs[slot] = *input;
                break;
            }
        }
    }
    return inputs;
}

void RollbackSession::rollBack() {
    std::size_t right = simulated_.size();
    for (std::size_t index = 0; index < simulated_.size(); ++index) {
        const TickInputs known = predict(confirmed_ + 1 + static_cast<int>(index));
        right = std::exchange(simulated_[index], known) != known ? std::min(right, index) : right;
    }
    if (const std::span<const TickInputs> wrong = std::span(simulated_).subspan(right); !wrong.empty()) {
        stats_.rollbacks += 1;
        stats_.longestRollback = std::max(stats_.longestRollback, static_cast<int>(wrong.size()));
        game_.correct(confirmed_ + static_cast<int>(right), wrong);
    }
}

void RollbackSession::confirm() {
    const int before = confirmed_;
    while (confirmed_ < std::min(log_.settled(), tick_) && !finished_) {
        game_.confirm(++confirmed_);
        if (confirmed_ % ticksPerChecksum == 0) {
            std::shift_right(checksums_.begin(), checksums_.end(), 1);
            checksums_.front() = {confirmed_, static_cast<std::uint32_t>(game_.hashAt(confirmed_))};
        }
        finished_ = game_.endsAt(confirmed_);
    }
    simulated_.erase(simulated_.begin(), simulated_.begin() + (confirmed_ - before));
    if (finished_ && tick_ > confirmed_) {
        tick_ = confirmed_;
        simulated_.clear();
        waitingFor_.reset();
        game_.correct(confirmed_, {});
    }
}

void RollbackSession::decide(double seconds) {
    if (!referee_ || tick_ == 0) {
        return;
    }
    Machines able;
    int heard = 0;
    for (int slot = 0; slot < maxMachines; ++slot) {
        const Remote& remote = remotes_[slot];
        able[slot] = remote.id != 0;
        heard += remote.id != 0 && now_ - remote.heard < toSeconds(longestPrediction) ? 1 : 0;
    }
    // When several fall silent together, the fault is more likely this machine's own.
    const bool cutOff =
        heard == 0 && able.count() > 1 &&
        std::ranges::any_of(remotes_, [](const Remote& remote) { return remote.report.has_value(); });
    referee_->decide(log_, able, cutOff ? Machines() : waitingFor_, seconds);
}

bool RollbackSession::everyoneFinished() const {
    return finished_ && std::ranges::all_of(remotes_, [this](const Remote& remote) {
               return !remote.report || remote.report->settled >= confirmed_;
           });
}

RollbackStats RollbackSession::stats() const {
    RollbackStats stats = stats_;
    stats.stalledTicks = pacer_.stalledTicks();
    return stats;
}

} // namespace kiln
