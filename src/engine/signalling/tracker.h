#pragma once

#include "engine/platform/webrtc.h"

namespace kiln {

/// What a tracker's message means to us. It is JSON, and all else in it is ignored.
struct TrackerMessage {
    /// It answers an announcement.
    bool accepted = false;
    /// What another peer has sent, or nothing.
    std::string_view payload;
};

TrackerMessage readTrackerMessage(std::string_view json);

/// A WebTorrent tracker, used to send text to everyone under one topic: it hands each "offer" of an
/// announcement to a different peer. One that closes, refuses or falls silent is opened again later.
class Tracker {
public:
    Tracker(WebRtc& webRtc, std::string address, std::string topic);

    /// True when the socket has just opened, or a regular announcement is due. The caller then makes one.
    bool poll(double now);
    bool answering() const { return answering_; }

    /// `payload` must need no escapes in JSON. It is dropped unless the socket is open.
    void broadcast(std::string_view payload, double now);
    /// Keeps the socket and the tracker's entry alive, and sends nothing to anyone.
    void keepAlive(double now);
    /// The next payload, which is good until the next call.
    std::optional<std::string_view> receive();

private:
    void open(double now);
    void close(double now);
    void announce(std::string_view json, double now);
    std::string announcement(std::string_view payload, std::size_t copies) const;

    WebRtc* webRtc_;
    std::string address_;
    std::string topic_;
    std::unique_ptr<WebSocket> socket_;
    /// Ours at this tracker. It is new for each socket, since a tracker may hold on to an old one.
    std::string name_;
    std::string keepAlive_;
    bool answering_ = false;
    std::optional<double> waitingSince_;
    double openedAt_ = 0;
    double announceAt_ = 0;
    double retryAt_ = 0;
    double retryGap_;
    int messagesLeft_ = 0;
};

} // namespace kiln
