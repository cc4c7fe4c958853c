#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace kiln {

/// FNV-1a over values rather than memory, so that padding and the size of a pointer play no part.
class Hasher {
public:
    template <class... Values>
    Hasher& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }

    std::uint64_t value() const { return state_; }

private:
    template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void addOne(Whole whole) { addWord(static_cast<std::uint64_t>(whole)); }
    void addOne(float number) { addWord(std::bit_cast<std::uint32_t>(number)); }
    void addOne(glm::vec2 vector) { add(vector.x, vector.y); }
    void addOne(glm::vec3 vector) { add(vector.x, vector.y, vector.z); }
    void addOne(std::string_view bytes);
    void addWord(std::uint64_t word);
    void addByte(std::uint8_t byte) { state_ = (state_ ^ byte) * 0x100000001B3; }

    std::uint64_t state_ = 0xCBF29CE484222325;
};

/// Sixteen lower-case hexadecimal digits.
std::string formatHash(std::uint64_t hash);

} // namespace kiln
