#include "engine/signalling/tracker.h"

#include "engine/core/base64.h"
#include "engine/core/text.h"
#include "engine/signalling/crypto.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr double trackerPatience = 7;
/// Proxies close a socket that has been quiet for a minute.
constexpr double announcementGap = 30;
constexpr double firstRetryGap = 1;
constexpr double longestRetryGap = 30;
constexpr int messagesPerPoll = 16;

/// Trackers want 20 characters for every kind of id.
std::string randomTrackerId() {
    return encodeBase64(secureRandomBytes(15));
}

/// All that follows the colon of the first member of that name, at any depth.
std::optional<std::string_view> findMember(std::string_view json, std::string_view quotedName) {
    while (!json.empty()) {
        takeUntil(json, quotedName);
        if (const std::string_view rest = trim(json); rest.starts_with(':')) {
            return trim(rest.substr(1));
        }
    }
    return std::nullopt;
}

} // namespace

TrackerMessage readTrackerMessage(std::string_view json) {
    TrackerMessage message{.accepted = findMember(json, "\"interval\"").has_value()};
    if (std::optional<std::string_view> value = findMember(json, "\"sdp\"");
        value && value->starts_with('"')) {
        value->remove_prefix(1);
        message.payload = takeUntil(*value, "\"");
    }
    return message;
}

Tracker::Tracker(WebRtc& webRtc, std::string address, std::string topic)
    : webRtc_(&webRtc), address_(std::move(address)), topic_(std::move(topic)), retryGap_(firstRetryGap) {}

bool Tracker::poll(double now) {
    messagesLeft_ = messagesPerPoll;
    if (!socket_ && now >= retryAt_) {
        open(now);
    }
    if (!socket_) {
        return false;
    }
    if (socket_->state() == ChannelState::Closed ||
        (waitingSince_ && now - *waitingSince_ > trackerPatience)) {
        close(now);
        return false;
    }
    return socket_->state() == ChannelState::Open && now >= announceAt_;
}

void Tracker::open(double now) {
    socket_ = webRtc_->openSocket(address_);
    name_ = randomTrackerId();
    keepAlive_ = announcement("", 0);
    waitingSince_ = openedAt_ = announceAt_ = now;
}

void Tracker::close(double now) {
    socket_.reset();
    answering_ = false;
    if (now - openedAt_ > longestRetryGap) {
        retryGap_ = firstRetryGap;
    }
    retryAt_ = now + retryGap_;
    retryGap_ = std::min(2 * retryGap_, longestRetryGap);
}

std::string Tracker::announcement(std::string_view payload, std::size_t copies) const {
    std::string offers;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        offers += concat(copy == 0 ? "" : ",", R"({"offer_id":")", randomTrackerId(),
                         R"(","offer":{"type":"offer","sdp":")", payload, R"("}})");
    }
    return concat(R"({"action":"announce","info_hash":")", topic_, R"(","peer_id":")", name_,
                  R"(","left":1,"numwant":)", copies, R"(,"offers":[)", offers, "]}");
}

void Tracker::announce(std::string_view json, double now) {
    socket_->send(json);
    waitingSince_ = waitingSince_.value_or(now);
    announceAt_ = now + announcementGap;
}

void Tracker::broadcast(std::string_view payload, double now) {
    if (socket_ && socket_->state() == ChannelState::Open) {
        announce(announcement(payload, Transport::maxPeers), now);
    }
}

void Tracker::keepAlive(double now) {
    announce(keepAlive_, now);
}

std::optional<std::string_view> Tracker::receive() {
    for (; socket_ && messagesLeft_ > 0; --messagesLeft_) {
        const std::optional<std::string_view> json = socket_->receive();
        if (!json) {
            break;
        }
        const TrackerMessage message = readTrackerMessage(*json);
        if (message.accepted) {
            answering_ = true;
            waitingSince_.reset();
        }
        if (!message.payload.empty()) {
            --messagesLeft_;
            return message.payload;
        }
    }
    return std::nullopt;
}

} // namespace kiln
