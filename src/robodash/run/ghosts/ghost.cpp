#include "robodash/run/ghosts/ghost.h"

#include "engine/core/state/state_archive.h"

namespace robodash {
namespace {

constexpr int ghostVersion = 1;

/// Calls `archive.whole` for each number in the order of the format, and stores the answers unless the ghost
/// is const.
template <class Archive>
class GhostCodec {
public:
    explicit GhostCodec(Archive& archive) : walk_(archive) {}

    void operator()(auto& ghost) {
        walk_(ghost.track.seed, kiln::upTo(ghost.track.twist, Twist::Gilded),
              kiln::upTo(ghost.distance, Ghost::farthestPlace), kiln::upTo(ghost.firstTick, 1'000'000'000));
        count(ghost.legs, Ghost::mostLegs);
        walk_(ghost.legs);
        count(ghost.poses, Ghost::mostPoses);
        glm::ivec2 feet = ghost.legs.front().origin * static_cast<int>(Ghost::stepsPerMetre);
        for (auto& pose : ghost.poses) {
            glm::ivec2 stride = pose.feet - feet;
            walk_(kiln::bounded(stride, -Ghost::longestStride, Ghost::longestStride),
                  kiln::upTo(pose.doing, 63), kiln::upTo(pose.aim, Ghost::aimSteps - 1));
            // A stranger's strides may add up to anything.
            feet = glm::clamp(feet + stride, -Ghost::farthestStep, Ghost::farthestStep);
            if constexpr (!std::is_const_v<std::remove_reference_t<decltype(pose)>>) {
                pose.feet = feet;
            }
        }
    }

private:
    template <class List>
    void count(List& list, int most) {
        auto size = static_cast<int>(list.size());
        walk_(kiln::bounded(size, 1, most));
        if constexpr (!std::is_const_v<List>) {
            list.resize(size);
        }
    }

    kiln::FieldWalker<Archive> walk_;
};

} // namespace

bool Ghost::Leg::wearsEachInItsPlace() const {
    constexpr std::array families = {Family::Arm, Family::Arm, Family::Legs, Family::Battery};
    return std::ranges::equal(parts, families, {}, familyOf);
}

std::string encodeGhost(const Ghost& ghost) {
    KILN_ASSERT(!ghost.legs.empty());
    kiln::StateWriter writer;
    writer.whole(ghostVersion, {});
    GhostCodec{writer}(ghost);
    return std::move(writer.bytes);
}

kiln::Result<Ghost> decodeGhost(std::string_view bytes) {
    kiln::StateReader reader(bytes);
    if (reader.whole(0, {}) != ghostVersion) {
        return kiln::Error{"this is not a ghost that this release can read"};
    }
    Ghost ghost;
    GhostCodec{reader}(ghost);
    if (const kiln::Result<> whole = reader.finish(); !whole) {
        return kiln::Error{"a ghost is damaged: " + whole.error().message};
    }
    if (ghost.legs.front().firstPose != 0 ||
        !std::ranges::is_sorted(ghost.legs, {}, &Ghost::Leg::firstPose) ||
        !std::ranges::all_of(ghost.legs, &Ghost::Leg::wearsEachInItsPlace)) {
        return kiln::Error{"a ghost is damaged: its legs are out of order, or a part is out of place"};
    }
    return ghost;
}

} // namespace robodash
