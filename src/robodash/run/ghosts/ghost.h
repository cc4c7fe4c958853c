#pragma once

#include "engine/core/state/state_fields.h"
#include "robodash/gen/section.h"
#include "robodash/run/track.h"

namespace robodash {

/// A run as it looked. It holds poses and no commands, so it is the same under any tuning.
struct Ghost {
    static constexpr int ticksPerPose = 4;
    static constexpr float stepsPerMetre = 16;
    static constexpr int aimSteps = 64;
    /// Half an hour, in about 110 kB. A ghost ends there.
    static constexpr int mostPoses = 27'000;
    static constexpr int mostLegs = 1000;
    /// In metres, and far enough from what an int can hold to be counted in steps.
    static constexpr int farthestPlace = 50'000'000;
    static constexpr int farthestStep = farthestPlace * static_cast<int>(stepsPerMetre);
    static constexpr int longestStride = 30'000;

    struct Pose {
        enum Doing : std::uint8_t { Standing = 1, Dashing = 2, Hovering = 4, Climbing = 8, Firing = 16 };

        /// In steps, from the start of the run.
        glm::ivec2 feet{};
        std::uint8_t doing = 0;
        /// In steps, anticlockwise from the right.
        std::uint8_t aim = 0;

        bool operator==(const Pose&) const = default;
    };

    /// A part of the run that is in one section, on one side of its fork and in one set of parts.
    struct Leg {
        int firstPose = 0;
        int section = 1;
        Lane lane = Lane::Low;
        glm::ivec2 origin{};
        glm::ivec2 exit{};
        /// By Slot.
        std::array<Base, slotCount> parts{};

        bool wearsEachInItsPlace() const;
        bool operator==(const Leg&) const = default;

        static void visit(auto& self, auto& fields) {
            fields(
                kiln::upTo(self.firstPose, mostPoses), kiln::bounded(self.section, 1, 1'000'000),
                kiln::upTo(self.lane, Lane::High), kiln::bounded(self.origin, -farthestPlace, farthestPlace),
                kiln::bounded(self.exit, -longestStride, longestStride), kiln::upTo(self.parts, Base::Shock));
        }
    };

    Track track;
    /// How far the run got, in metres.
    int distance = 0;
    /// The first pose is of this tick.
    int firstTick = 0;
    /// The first begins with the first pose, and each later one after the one before.
    std::vector<Leg> legs;
    std::vector<Pose> poses;

    bool operator==(const Ghost&) const = default;
};

/// See docs/formats.md.
std::string encodeGhost(const Ghost& ghost);
kiln::Result<Ghost> decodeGhost(std::string_view bytes);

} // namespace robodash
