#include "engine/core/hash.h"

namespace kiln {

void Hasher::addOne(std::string_view bytes) {
    for (const char byte : bytes) {
        addByte(static_cast<std::uint8_t>(byte));
    }
}

void Hasher::addWord(std::uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        addByte(static_cast<std::uint8_t>(word >> shift));
    }
}

std::string formatHash(std::uint64_t hash) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[hash >> shift & 0xF];
    }
    return digits;
}

} // namespace kiln
