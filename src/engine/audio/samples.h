#pragma once

#include <cstdint>
#include <vector>

namespace kiln {

struct Samples {
    /// The synthesiser's rate.
    static constexpr int perSecond = 32'000;

    /// In stereo, left and right take turns.
    std::vector<std::int16_t> values;
    /// 1 or 2. OpenAL places only mono.
    int channels = 1;
    int rate = perSecond;
};

} // namespace kiln
