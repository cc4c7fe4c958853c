#include "engine/pacing/frame_meter.h"

namespace kiln {

void FrameMeter::begin(const Device& device, bool playing) {
    heapBefore_ = host_.heapCounts();
    shadersBefore_ = device.shadersCompiled();
    wasPlaying_ = playing;
    start_ = std::chrono::steady_clock::now();
}

FrameCost FrameMeter::end(const Device& device, bool playing, int loads) {
    const std::chrono::duration<float, std::milli> taken = std::chrono::steady_clock::now() - start_;
    const HeapCounts heap = host_.heapCounts();
    const bool loaded = std::exchange(loadsBefore_, loads) != loads;
    const bool resized = std::exchange(sizeBefore_, device.sceneSize()) != device.sceneSize();
    const FrameCost cost{.workMs = taken.count(),
                         .heap = {heap.allocations - heapBefore_.allocations,
                                  heap.libraryAllocations - heapBefore_.libraryAllocations},
                         .shadersCompiled = device.shadersCompiled() - shadersBefore_,
                         .loading = loaded || resized};
    if (!cost.loading && wasPlaying_ && playing) {
        steadyHeap_.allocations += cost.heap.allocations;
        steadyHeap_.libraryAllocations += cost.heap.libraryAllocations;
    }
    return cost;
}

} // namespace kiln
