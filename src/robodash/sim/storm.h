#pragma once

#include "engine/core/state/state_fields.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace robodash {

/// The scrap storm. Lengths are in metres.
struct Storm {
    enum class Surge : std::uint8_t { Ahead, Warning, Raging, Over };

    /// Scrap that is less than this far from the front is worth double.
    static constexpr float chargedReach = 9.5F;

    /// At first it is out of sight behind the start of the section.
    float front = -30;
    /// The player has left the junction or the lessons.
    bool awake = false;
    /// How much farther kills are yet to push it back.
    float recoil = 0;
    /// How much farther behind than usual they keep it. This wears off.
    float slack = 0;
    Surge surge = Surge::Ahead;
    /// Until the warning or the surge ends.
    int surgeTicks = 0;

    bool charges(float x) const { return awake && x < front + chargedReach; }

    static void visit(auto& self, auto& fields) {
        fields(self.front, self.awake, self.recoil, self.slack, kiln::upTo(self.surge, Surge::Over),
               self.surgeTicks);
    }
};

inline constexpr auto surgeNames = std::to_array<std::string_view>({"ahead", "warning", "raging", "over"});

} // namespace robodash
