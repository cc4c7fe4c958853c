#pragma once

#include "engine/net/packet.h"

namespace kiln {

/// What one machine last said on a topic. Notes are a room's reliable messages: the newest on each topic
/// always arrives whole, at those who join later too, and one that has been replaced may never.
struct RoomNote {
    static constexpr int topics = 4;
    static constexpr int maxBytes = 128 * 1024;

    /// Rises with each that its author posts. Zero before the first.
    std::uint32_t version = 0;
    std::string bytes;
};

/// How much of which note has arrived.
struct NoteReceipt {
    std::uint32_t version = 0;
    int bytes = 0;
};
using NoteReceipts = std::array<NoteReceipt, RoomNote::topics>;

/// The notes between this machine and one other, each way, in chunks. The receipts say all that the sender
/// needs to know, so either end may start afresh at any time.
class NoteChannel {
public:
    using Send = std::function<void(Bytes chunk)>;

    void post(int topic, std::shared_ptr<const RoomNote> note) { outgoing_[topic] = {std::move(note)}; }
    void takeReceipts(const NoteReceipts& receipts);
    /// Sends what is due.
    void flush(double now, double roundTrip, const Send& send);

    void takeChunk(PacketReader& chunk);
    NoteReceipts receipts() const;
    const RoomNote& received(int topic) const { return incoming_[topic].whole; }

private:
    struct Outgoing {
        std::shared_ptr<const RoomNote> note;
        NoteReceipt receipt{};
        int sentBytes = 0;
        std::optional<double> resendAt{};
    };
    struct Incoming {
        RoomNote whole;
        RoomNote partial;
        int totalBytes = 0;
    };

    std::array<Outgoing, RoomNote::topics> outgoing_;
    std::array<Incoming, RoomNote::topics> incoming_;
};

} // namespace kiln
