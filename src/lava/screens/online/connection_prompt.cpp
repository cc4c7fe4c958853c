#include "lava/screens/online/connection_prompt.h"

#include "lava/screens/online/room_words.h"

namespace lava {
namespace {

constexpr float secondsOfNews = 4;
// A shorter stall is over before it could be read of.
constexpr float secondsBeforeWaitShows = 0.3F;

} // namespace

ConnectionPrompt::ConnectionPrompt(const Context& context)
    : context_(context), session_(*context.onlineSession()), leads_(context.online->room().leads()) {}

void ConnectionPrompt::advance(float seconds) {
    const kiln::RollbackSession* rollback = context_.online->rollback();
    newsSecondsLeft_ -= seconds;
    secondsWaiting_ = rollback != nullptr && rollback->waitingFor().any() ? secondsWaiting_ + seconds : 0;
    // Those who are there when this machine's match begins are no news.
    const bool settling =
        rollback == nullptr || !rollback->underWay() || session_.state().tick < kiln::ticksPerSecond;
    for (int seat = 0; seat < std::ssize(session_.seats()); ++seat) {
        const bool remote = session_.seats()[seat].kind == SeatKind::Remote;
        if (remote != remote_[seat] && !settling && !arriving_ && !session_.seats()[seat].isPerson()) {
            announce(remote ? "match.came" : "match.went", seat);
        }
        remote_[seat] = remote;
    }
    arriving_ = settling;
    if (!std::exchange(leads_, context_.online->room().leads()) && leads_) {
        announce(context_.online->room().roster().count() > 1 ? "match.new_host" : "match.alone");
    }
    if (rollback != nullptr && std::exchange(desyncs_, rollback->stats().desyncs) < desyncs_) {
        announce("match.desync");
    }
}

void ConnectionPrompt::announce(std::string_view key, int seat) {
    news_ = key;
    newsSeat_ = seat;
    newsSecondsLeft_ = secondsOfNews;
}

std::pmr::string ConnectionPrompt::text() const {
    const Theme& theme = context_.theme;
    const kiln::Room& room = context_.online->room();
    const kiln::RollbackSession* rollback = context_.online->rollback();
    if (!room.inside() || rollback == nullptr) {
        return theme.say("room.reconnecting", {});
    }
    if (secondsWaiting_ > secondsBeforeWaitShows) {
        int slot = 0;
        while (slot + 1 < kiln::maxMachines && !rollback->waitingFor()[slot]) {
            slot += 1;
        }
        const bool named =
            rollback->underWay() && rollback->waitingFor().count() == 1 && slot != room.ownSlot();
        return theme.say(named ? "match.waiting_for" : "match.waiting", {namesAt(context_, slot)});
    }
    if (newsSecondsLeft_ > 0) {
        return theme.say(news_, {theme.name(newsSeat_)});
    }
    if (session_.someoneWaits() && rollback->underWay()) {
        const bool botsPlay = std::ranges::count(session_.seats(), SeatKind::Bot, &Seat::kind) > 0;
        const bool respawns = session_.snapshot().stage->mode != Mode::LastGolem;
        return theme.say(!botsPlay  ? "match.watching"
                         : respawns ? "match.next_fall"
                                    : "match.next_round",
                         {});
    }
    return std::pmr::string(context_.media.scratch.memory());
}

void ConnectionPrompt::draw() const {
    if (const std::pmr::string line = text(); !line.empty()) {
        context_.theme.prompt(line, session_.paused() ? 95 : 74);
    }
}

} // namespace lava
