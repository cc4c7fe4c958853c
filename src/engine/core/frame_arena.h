#pragma once

#include <cstddef>
#include <memory_resource>
#include <vector>

namespace kiln {

/// Scratch memory for std::pmr containers that live no longer than a frame.
class FrameArena {
public:
    std::pmr::memory_resource* memory() { return &resource_; }
    void reset() { resource_.release(); }

private:
    std::vector<std::byte> buffer_ = std::vector<std::byte>(std::size_t{64} * 1024);
    std::pmr::monotonic_buffer_resource resource_{buffer_.data(), buffer_.size()};
};

} // namespace kiln
