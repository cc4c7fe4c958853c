#include "lava/view/render/pose_table.h"

namespace lava {
namespace {

// As in shaders/lava/pose.glsl. A texture may be as little as 2048 tall, so rows lie side by side.
constexpr int rowsAbreast = 8;
constexpr int maxRows = 4096;

} // namespace

PoseTable::PoseTable(kiln::Device& device)
    : texture_(device.createTexture({.size = {4 * rowsAbreast, maxRows / rowsAbreast},
                                     .format = kiln::Format::Rgba32F,
                                     .filter = kiln::Filter::Nearest})) {
    rows_.reserve(maxRows);
}

PoseTable::Rows PoseTable::add(std::span<const Pose> poses) {
    const auto first = static_cast<int>(rows_.size());
    const int count = std::min(static_cast<int>(poses.size()), maxRows - first);
    for (const Pose& pose : poses.first(count)) {
        const auto& [position, rotation, scale] = pose.transform;
        rows_.push_back({{{position, pose.flash},
                          {rotation.x, rotation.y, rotation.z, rotation.w},
                          {scale, pose.glow},
                          {pose.tint, pose.shy ? 1 : 0}}});
    }
    return {first, count};
}

void PoseTable::upload() {
    rows_.resize((rows_.size() / rowsAbreast + (rows_.size() % rowsAbreast == 0 ? 0 : 1)) * rowsAbreast);
    texture_.upload(std::as_bytes(std::span(rows_)));
}

} // namespace lava
