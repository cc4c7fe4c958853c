#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace kiln {

/// Appends whole numbers in Exp-Golomb codes, highest bit first: 0 takes one bit, 1 and 2 take three, and so
/// on.
class BitWriter {
public:
    /// The next number begins a byte.
    void align() { freeBits_ = 0; }

    void number(std::uint32_t value) {
        const std::uint64_t code = std::uint64_t{value} + 1;
        for (int place = 2 * (static_cast<int>(std::bit_width(code)) - 1); place >= 0; --place) {
            bit(place < 64 && (code >> place & 1) != 0);
        }
    }
    /// As 0, -1, 1, -2 and so on.
    void signedNumber(int value) {
        number(static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31));
    }

    std::string bytes;

private:
    void bit(bool set) {
        if (freeBits_ == 0) {
            bytes += '\0';
            freeBits_ = 8;
        }
        bytes.back() = static_cast<char>(bytes.back() | (set ? 1 : 0) << --freeBits_);
    }

    int freeBits_ = 0;
};

/// After the first fault it gives only zeros, and is no longer `good`.
class BitReader {
public:
    explicit BitReader(std::string_view bytes = {}) : bytes_(bytes) {}

    std::uint32_t number() {
        int zeros = 0;
        while (!bit() && good_) {
            require(++zeros < 32);
        }
        std::uint32_t code = 1;
        for (; zeros > 0 && good_; --zeros) {
            code = code << 1 | (bit() ? 1 : 0);
        }
        return good_ ? code - 1 : 0;
    }
    int signedNumber() {
        const std::uint32_t zigzag = number();
        return static_cast<int>(zigzag >> 1 ^ (0 - (zigzag & 1)));
    }

    /// For a fault that only the caller can see.
    void require(bool condition) { good_ = good_ && condition; }
    bool good() const { return good_; }

private:
    bool bit() {
        require(read_ / 8 < bytes_.size());
        const std::size_t at = read_++;
        return good_ && (bytes_[at / 8] >> (7 - at % 8) & 1) != 0;
    }

    std::string_view bytes_;
    std::size_t read_ = 0;
    bool good_ = true;
};

} // namespace kiln
