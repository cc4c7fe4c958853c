#include "engine/net/packet.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr unsigned anotherByteFollows = 0x80;

} // namespace

PacketWriter& PacketWriter::byte(unsigned value) {
    KILN_ASSERT(size_ < buffer_.size());
    buffer_[size_++] = static_cast<std::uint8_t>(value);
    return *this;
}

PacketWriter& PacketWriter::fixed(std::uint64_t value, int count) {
    for (int index = 0; index < count; ++index) {
        byte(static_cast<std::uint8_t>(value >> (8 * index)));
    }
    return *this;
}

PacketWriter& PacketWriter::number(std::uint32_t value) {
    for (; value >= anotherByteFollows; value >>= 7) {
        byte(value | anotherByteFollows);
    }
    return byte(value);
}

PacketWriter& PacketWriter::signedNumber(int value) {
    return number(static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31));
}

PacketWriter& PacketWriter::append(Bytes bytes) {
    KILN_ASSERT(size_ + bytes.size() <= buffer_.size());
    std::ranges::copy(bytes, buffer_.data() + size_);
    size_ += bytes.size();
    return *this;
}

std::uint8_t PacketReader::byte() {
    require(!left_.empty());
    return good_ ? std::exchange(left_, left_.subspan(1)).front() : 0;
}

std::uint64_t PacketReader::fixed(int count) {
    std::uint64_t value = 0;
    for (int index = 0; index < count; ++index) {
        value |= std::uint64_t{byte()} << (8 * index);
    }
    return good_ ? value : 0;
}

std::uint32_t PacketReader::number() {
    std::uint32_t value = 0;
    unsigned last = anotherByteFollows;
    for (int shift = 0; last >= anotherByteFollows && shift < 32; shift += 7) {
        last = byte();
        value |= (last & ~anotherByteFollows) << shift;
    }
    require(last < anotherByteFollows);
    return good_ ? value : 0;
}

int PacketReader::upTo(int highest) {
    const std::uint32_t value = number();
    require(value <= static_cast<std::uint32_t>(highest));
    return good_ ? static_cast<int>(value) : 0;
}

int PacketReader::signedNumber(int largest) {
    const std::uint32_t zigzag = number();
    const auto value = static_cast<int>(zigzag >> 1 ^ (0 - (zigzag & 1)));
    require(value >= -largest && value <= largest);
    return good_ ? value : 0;
}

} // namespace kiln
