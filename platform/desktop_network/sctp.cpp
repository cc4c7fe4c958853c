#include "platform/desktop_network/sctp.h"

namespace kiln {
namespace {

namespace chunk {
constexpr std::uint8_t data = 0;
constexpr std::uint8_t init = 1;
constexpr std::uint8_t initAck = 2;
constexpr std::uint8_t sack = 3;
constexpr std::uint8_t heartbeat = 4;
constexpr std::uint8_t heartbeatAck = 5;
constexpr std::uint8_t abort = 6;
constexpr std::uint8_t shutdown = 7;
constexpr std::uint8_t cookieEcho = 10;
constexpr std::uint8_t cookieAck = 11;
constexpr std::uint8_t forwardTsn = 192;
} // namespace chunk

namespace parameter {
constexpr std::uint16_t stateCookie = 7;
constexpr std::uint16_t supportedExtensions = 0x8008;
constexpr std::uint16_t forwardTsnSupported = 0xC000;
} // namespace parameter

constexpr std::uint8_t lastPart = 1;
constexpr std::uint8_t firstPart = 2;
constexpr std::uint8_t unordered = 4;

constexpr std::uint16_t sctpPort = 5000;
constexpr std::uint16_t streamCount = 16;
constexpr std::uint32_t binaryMessage = 53;
constexpr std::uint32_t receiveWindow = 1 << 20;

constexpr std::size_t packetHeaderBytes = 12;
constexpr std::size_t checksumAt = 8;
/// Of a chunk, and of a parameter inside one: two bytes that say what it is, and two of length.
constexpr std::size_t itemHeaderBytes = 4;
constexpr std::size_t initBytes = 16;
constexpr std::size_t dataHeaderBytes = 12;
/// With what DTLS adds, it is within that one's packet.
constexpr std::size_t maxPacketBytes = 1160;

constexpr double initGap = 0.25;
constexpr double acknowledgementDelay = 0.05;
constexpr int mostUnacknowledged = 4;
/// When the peer has been stuck this far behind, it is told to give up on the older half.
constexpr std::int32_t abandonAfter = 32;

constexpr std::array<std::uint32_t, 256> crcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t index = 0; index < table.size(); ++index) {
        std::uint32_t crc = index;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0x82F6'3B78 : 0);
        }
        table[index] = crc;
    }
    return table;
}();

/// Big-endian. Bytes past the end count as zero.
std::uint32_t numberAt(Sctp::Bytes bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t index = at; index < at + size; ++index) {
        number = number << 8 | (index < bytes.size() ? bytes[index] : 0);
    }
    return number;
}

std::size_t padded(std::size_t size) {
    return (size + 3) / 4 * 4;
}

/// Numbers wrap around.
std::int32_t distance(std::uint32_t from, std::uint32_t to) {
    return static_cast<std::int32_t>(to - from);
}

struct Item {
    std::uint16_t kind = 0;
    Sctp::Bytes value;
};

/// Removes the first chunk or parameter from `bytes`, if that is whole.
std::optional<Item> takeItem(Sctp::Bytes& bytes) {
    const std::size_t size = numberAt(bytes, 2, 2);
    if (size < itemHeaderBytes || size > bytes.size()) {
        return std::nullopt;
    }
    const Item item{static_cast<std::uint16_t>(numberAt(bytes, 0, 2)),
                    bytes.first(size).subspan(itemHeaderBytes)};
    bytes = bytes.subspan(std::min(padded(size), bytes.size()));
    return item;
}

} // namespace

/// Writes one packet. One that grows too large is not sent.
class Sctp::Packet {
public:
    explicit Packet(std::uint32_t tag) { add16(sctpPort).add16(sctpPort).add32(tag).add32(0); }

    Packet& beginChunk(std::uint8_t type, std::uint8_t flags = 0) {
        endChunk();
        chunkAt_ = size_;
        return add8(type).add8(flags).add16(0);
    }

    Packet& addParameter(std::uint16_t type, Bytes value) {
        size_ = padded(size_);
        return add16(type).add16(itemHeaderBytes + value.size()).add(value);
    }

    Packet& add8(std::size_t number) {
        if (size_ < bytes_.size()) {
            bytes_[size_] = static_cast<std::uint8_t>(number);
        }
        ++size_;
        return *this;
    }
    Packet& add16(std::size_t number) { return add8(number >> 8).add8(number); }
    Packet& add32(std::uint32_t number) { return add16(number >> 16).add16(number); }
    Packet& add(Bytes bytes) {
        for (const std::uint8_t byte : bytes) {
            add8(byte);
        }
        return *this;
    }

    void sendTo(const std::function<void(Bytes)>& send) {
        endChunk();
        if (size_ > bytes_.size()) {
            return;
        }
        const std::uint32_t crc = checksum(std::span(bytes_).first(size_));
        for (std::size_t index = 0; index < 4; ++index) {
            bytes_[checksumAt + index] = static_cast<std::uint8_t>(crc >> (24 - 8 * index));
        }
        send(std::span(bytes_).first(size_));
    }

private:
    void endChunk() {
        if (chunkAt_ != 0 && size_ <= bytes_.size()) {
            bytes_[chunkAt_ + 2] = static_cast<std::uint8_t>((size_ - chunkAt_) >> 8);
            bytes_[chunkAt_ + 3] = static_cast<std::uint8_t>(size_ - chunkAt_);
        }
        size_ = padded(size_);
    }

    std::array<std::uint8_t, maxPacketBytes> bytes_{};
    std::size_t size_ = 0;
    std::size_t chunkAt_ = 0;
};

std::uint32_t Sctp::checksum(Bytes packet) {
    std::uint32_t crc = 0xFFFF'FFFF;
    for (std::size_t index = 0; index < packet.size(); ++index) {
        const bool inField = index >= checksumAt && index < packetHeaderBytes;
        crc = (crc >> 8) ^ crcTable[(crc ^ (inField ? 0 : packet[index])) & 0xFF];
    }
    // This one field has its lowest byte first.
    return __builtin_bswap32(~crc);
}

Sctp::Sctp(const SctpSecrets& secrets, std::function<void(Bytes)> sendPacket)
    : secrets_(secrets), sendPacket_(std::move(sendPacket)), nextTsn_(secrets.firstTsn),
      acknowledgedTsn_(secrets.firstTsn - 1) {}

void Sctp::poll(double now) {
    now_ = now;
    if (state_ == ChannelState::Connecting && now >= initAt_) {
        initAt_ = now + initGap;
        Packet packet(0);
        addInit(packet.beginChunk(chunk::init));
        packet.sendTo(sendPacket_);
    }
    // While messages are being sent, acknowledgements go with them.
    const bool due = unacknowledged_ >= mostUnacknowledged || (unacknowledged_ > 0 && now >= acknowledgeAt_);
    if (state_ == ChannelState::Open && due) {
        Packet packet(peerTag_);
        addAcknowledgement(packet);
        packet.sendTo(sendPacket_);
    }
}

void Sctp::addInit(Packet& packet) const {
    packet.add32(secrets_.tag)
        .add32(receiveWindow)
        .add16(streamCount)
        .add16(streamCount)
        .add32(secrets_.firstTsn);
    packet.addParameter(parameter::supportedExtensions, std::array{chunk::forwardTsn});
    packet.addParameter(parameter::forwardTsnSupported, {});
}

void Sctp::addAcknowledgement(Packet& packet) {
    packet.beginChunk(chunk::sack).add32(newestPeerTsn_).add32(receiveWindow).add16(0).add16(0);
    unacknowledged_ = 0;
}

void Sctp::send(Bytes message) {
    if (state_ != ChannelState::Open || message.empty() || message.size() > PeerConnection::maxMessageBytes) {
        return;
    }
    Packet packet(peerTag_);
    if (unacknowledged_ > 0) {
        addAcknowledgement(packet);
    }
    if (distance(acknowledgedTsn_, nextTsn_) > abandonAfter) {
        packet.beginChunk(chunk::forwardTsn).add32(nextTsn_ - abandonAfter / 2);
    }
    packet.beginChunk(chunk::data, unordered | firstPart | lastPart);
    // The stream, and the place in it, are both 0.
    packet.add32(nextTsn_++).add16(0).add16(0).add32(binaryMessage).add(message).sendTo(sendPacket_);
}

void Sctp::reply(std::uint8_t type, Bytes value) {
    Packet(peerTag_).beginChunk(type).add(value).sendTo(sendPacket_);
}

void Sctp::receivePacket(Bytes packet) {
    if (packet.size() < packetHeaderBytes || numberAt(packet, checksumAt, 4) != checksum(packet)) {
        return;
    }
    const std::uint32_t tag = numberAt(packet, 4, 4);
    Bytes chunks = packet.subspan(packetHeaderBytes);
    while (const std::optional<Item> item = takeItem(chunks)) {
        const auto type = static_cast<std::uint8_t>(item->kind >> 8);
        if (state_ == ChannelState::Closed || tag != (type == chunk::init ? 0 : secrets_.tag)) {
            return;
        }
        readChunk(type, static_cast<std::uint8_t>(item->kind), item->value);
    }
}

void Sctp::readChunk(std::uint8_t type, std::uint8_t flags, Bytes value) {
    // Both ends begin at once, and whichever handshake finishes first opens the association.
    if (type == chunk::init && readInit(value)) {
        Packet packet(peerTag_);
        addInit(packet.beginChunk(chunk::initAck));
        packet.addParameter(parameter::stateCookie, secrets_.cookie).sendTo(sendPacket_);
    } else if (type == chunk::initAck && state_ == ChannelState::Connecting && readInit(value)) {
        echoCookie(value.subspan(initBytes));
    } else if (type == chunk::abort || type == chunk::shutdown) {
        state_ = ChannelState::Closed;
    } else if (peerTag_ == 0) {
        return;
    } else if (type == chunk::cookieEcho && std::ranges::equal(value, secrets_.cookie)) {
        reply(chunk::cookieAck, {});
        state_ = ChannelState::Open;
    } else if (type == chunk::cookieAck) {
        state_ = ChannelState::Open;
    } else if (type == chunk::heartbeat) {
        reply(chunk::heartbeatAck, value);
    } else if (type == chunk::sack && distance(acknowledgedTsn_, numberAt(value, 0, 4)) > 0) {
        acknowledgedTsn_ = numberAt(value, 0, 4);
    } else if (type == chunk::forwardTsn && value.size() >= 4) {
        noteArrival(numberAt(value, 0, 4));
    } else if (type == chunk::data && value.size() > dataHeaderBytes) {
        state_ = ChannelState::Open;
        readData(flags, value);
    }
}

bool Sctp::readInit(Bytes value) {
    const std::uint32_t tag = numberAt(value, 0, 4);
    if (value.size() < initBytes || tag == 0) {
        return false;
    }
    if (state_ == ChannelState::Connecting) {
        peerTag_ = tag;
        newestPeerTsn_ = numberAt(value, 12, 4) - 1;
    }
    return tag == peerTag_;
}

void Sctp::echoCookie(Bytes parameters) {
    while (const std::optional<Item> item = takeItem(parameters)) {
        if (item->kind == parameter::stateCookie) {
            reply(chunk::cookieEcho, item->value);
            return;
        }
    }
}

void Sctp::noteArrival(std::uint32_t tsn) {
    if (distance(newestPeerTsn_, tsn) > 0) {
        newestPeerTsn_ = tsn;
    }
    if (unacknowledged_ == 0) {
        acknowledgeAt_ = now_ + acknowledgementDelay;
    }
    unacknowledged_ = std::min(unacknowledged_ + 1, mostUnacknowledged);
}

void Sctp::readData(std::uint8_t flags, Bytes value) {
    const std::uint32_t tsn = numberAt(value, 0, 4);
    const Bytes part = value.subspan(dataHeaderBytes);
    noteArrival(tsn);
    if ((flags & firstPart) != 0) {
        partialSize_ = 0;
    } else if (nextPartTsn_ != tsn) {
        return;
    }
    nextPartTsn_.reset();
    if (numberAt(value, 8, 4) != binaryMessage || partialSize_ + part.size() > partial_.size()) {
        return;
    }
    std::ranges::copy(part, partial_.begin() + static_cast<std::ptrdiff_t>(partialSize_));
    partialSize_ += part.size();
    if ((flags & lastPart) != 0) {
        messages_.push(std::span(partial_).first(partialSize_));
    } else {
        nextPartTsn_ = tsn + 1;
    }
}

} // namespace kiln
