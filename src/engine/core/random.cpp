#include "engine/core/random.h"

namespace kiln {

std::uint32_t Random::next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = (state_ ^ state_ >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return static_cast<std::uint32_t>((mixed ^ mixed >> 31) >> 32);
}

int Random::below(int count) {
    return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint64_t>(count) >> 32);
}

float Random::between(float low, float high) {
    constexpr float steps = 1 << 24;
    return low + (high - low) * (static_cast<float>(next() >> 8) / steps);
}

float Random::normal() {
    float sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += between(-1, 1);
    }
    return sum;
}

} // namespace kiln
