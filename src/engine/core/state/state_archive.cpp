#include "engine/core/state/state_archive.h"

#include "engine/core/text.h"

#include <cmath>

namespace kiln {
namespace {

constexpr unsigned moreToCome = 0x80;
// No place, speed or amount in a game comes near it, and its square is still a float.
constexpr float largestReal = 1e9F;

} // namespace

std::int64_t StateWriter::whole(std::int64_t value, FieldRange) {
    std::uint64_t zigzag = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
    for (; zigzag >= moreToCome; zigzag >>= 7) {
        bytes += static_cast<char>(zigzag | moreToCome);
    }
    bytes += static_cast<char>(zigzag);
    return value;
}

float StateWriter::real(float value) {
    for (int shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> shift);
    }
    return value;
}

void StateWriter::text(std::string_view value) {
    whole(std::ssize(value), {});
    bytes += value;
}

std::int64_t StateReader::whole(std::int64_t, FieldRange range) {
    std::uint64_t zigzag = 0;
    std::uint8_t byte = moreToCome;
    for (int shift = 0; byte >= moreToCome && shift < 64; shift += 7) {
        byte = takeByte();
        zigzag |= std::uint64_t{byte & ~moreToCome} << shift;
    }
    const auto value = static_cast<std::int64_t>(zigzag >> 1 ^ (0 - (zigzag & 1)));
    if (byte >= moreToCome || value < range.lowest || value > range.highest) {
        fail("has a number that is out of range");
    }
    return error_ ? range.lowest : value;
}

float StateReader::real(float) {
    std::uint32_t bits = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        bits |= std::uint32_t{takeByte()} << shift;
    }
    const auto value = std::bit_cast<float>(bits);
    if (std::isnan(value) || std::abs(value) > largestReal) {
        fail("has a number that is out of range");
    }
    return error_ ? 0 : value;
}

std::string_view StateReader::text() {
    const auto length = static_cast<std::size_t>(whole(0, {.lowest = 0}));
    if (length > bytes_.size() - read_) {
        fail("is cut off");
        return {};
    }
    return bytes_.substr(std::exchange(read_, read_ + length), length);
}

Result<> StateReader::finish() const {
    if (error_) {
        return *error_;
    }
    return read_ == bytes_.size() ? Result<>()
                                  : Error{concat("the state ends at byte ", read_, ", and more follows")};
}

std::uint8_t StateReader::takeByte() {
    if (read_ == bytes_.size()) {
        fail("is cut off");
        return 0;
    }
    return static_cast<std::uint8_t>(bytes_[read_++]);
}

void StateReader::fail(std::string_view cause) {
    if (!error_) {
        error_ = Error{concat("the state ", cause, " at byte ", read_)};
    }
}

} // namespace kiln
