#include "engine/net/note_channel.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr int chunkBytes = 1000;
constexpr int chunksInFlight = 4;

} // namespace

void NoteChannel::takeReceipts(const NoteReceipts& receipts) {
    for (int topic = 0; topic < RoomNote::topics; ++topic) {
        Outgoing& out = outgoing_[topic];
        const NoteReceipt& receipt = receipts[topic];
        const bool current = out.note && receipt.version == out.note->version;
        if (current && receipt.bytes >= out.sentBytes && receipt.bytes > out.receipt.bytes) {
            out.resendAt.reset();
        }
        out.receipt = current ? receipt : NoteReceipt{};
    }
}

void NoteChannel::flush(double now, double roundTrip, const Send& send) {
    for (int topic = 0; topic < RoomNote::topics; ++topic) {
        Outgoing& out = outgoing_[topic];
        const int total = out.note ? static_cast<int>(out.note->bytes.size()) : 0;
        const bool delivered = !out.note || (out.receipt.version != 0 && out.receipt.bytes >= total);
        if (delivered || now < out.resendAt.value_or(now)) {
            continue;
        }
        out.resendAt = now + 0.1 + 1.2 * roundTrip;
        out.sentBytes = out.receipt.bytes;
        for (int chunk = 0; chunk == 0 || (chunk < chunksInFlight && out.sentBytes < total); ++chunk) {
            const std::string_view part = std::string_view(out.note->bytes).substr(out.sentBytes, chunkBytes);
            PacketWriter packet;
            packet.number(topic).number(out.note->version).number(total).number(out.sentBytes);
            send(packet.append(asBytes(part)).bytes());
            out.sentBytes += static_cast<int>(part.size());
        }
    }
}

void NoteChannel::takeChunk(PacketReader& chunk) {
    Incoming& in = incoming_[chunk.upTo(RoomNote::topics - 1)];
    const std::uint32_t version = chunk.number();
    const int total = chunk.upTo(RoomNote::maxBytes);
    const int offset = chunk.upTo(total);
    const std::string_view part = asText(chunk.rest());
    if (!chunk.good() || version <= in.whole.version || version < in.partial.version) {
        return;
    }
    if (version > in.partial.version) {
        in.partial = {version, ""};
        in.totalBytes = total;
    }
    if (offset != std::ssize(in.partial.bytes) || offset + std::ssize(part) > in.totalBytes) {
        return;
    }
    in.partial.bytes += part;
    if (std::ssize(in.partial.bytes) == in.totalBytes) {
        in.whole = std::exchange(in.partial, {});
    }
}

NoteReceipts NoteChannel::receipts() const {
    NoteReceipts receipts;
    std::ranges::transform(incoming_, receipts.begin(), [](const Incoming& in) {
        const RoomNote& newest = in.partial.bytes.empty() ? in.whole : in.partial;
        return NoteReceipt{newest.version, static_cast<int>(newest.bytes.size())};
    });
    return receipts;
}

} // namespace kiln
