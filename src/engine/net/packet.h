#pragma once

#include "engine/platform/network.h"

#include <array>

namespace kiln {

using Bytes = std::span<const std::uint8_t>;

inline Bytes asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Fills one datagram, without allocating. The caller sees to it that there is room.
class PacketWriter {
public:
    PacketWriter& byte(unsigned value);
    /// The lowest `count` bytes of it, lowest first.
    PacketWriter& fixed(std::uint64_t value, int count);
    /// Seven bits to a byte, so that a small one is short.
    PacketWriter& number(std::uint32_t value);
    PacketWriter& signedNumber(int value);
    PacketWriter& append(Bytes bytes);

    std::size_t size() const { return size_; }
    Bytes bytes() const { return {buffer_.data(), size_}; }

private:
    std::array<std::uint8_t, Transport::maxDatagramBytes> buffer_;
    std::size_t size_ = 0;
};

/// Reads what a stranger has sent. After the first fault it gives only zeros, and is no longer `good`.
class PacketReader {
public:
    explicit PacketReader(Bytes bytes) : left_(bytes) {}

    std::uint8_t byte();
    std::uint64_t fixed(int count);
    std::uint32_t number();
    /// A `number` that is at most this.
    int upTo(int highest);
    int signedNumber(int largest);
    Bytes rest() { return std::exchange(left_, {}); }

    /// For a fault that only the caller can see.
    void require(bool condition) { good_ = good_ && condition; }
    bool good() const { return good_; }
    bool atEnd() const { return left_.empty() || !good_; }

private:
    Bytes left_;
    bool good_ = true;
};

} // namespace kiln
