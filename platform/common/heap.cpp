#include "platform/common/heap.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#include <malloc.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace {
thread_local kiln::HeapCounts heapCalls;
} // namespace

// The linker sends the program's own calls here (see platform/CMakeLists.txt), and leaves a driver's alone.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
#ifdef KILN_WRAPS_NEW
void* __real__Znwm(std::size_t bytes);
void* __wrap__Znwm(std::size_t bytes) {
    heapCalls.allocations += 1;
    return __real__Znwm(bytes);
}
#endif

#ifdef KILN_WRAPS_MALLOC
void* __real_malloc(std::size_t bytes);
void* __wrap_malloc(std::size_t bytes) {
    heapCalls.libraryAllocations += 1;
    return __real_malloc(bytes);
}
#endif
}
// NOLINTEND(readability-identifier-naming)

namespace kiln {

HeapCounts countHeapCalls() {
    return heapCalls;
}

HeapSize measureHeap() {
#ifdef __EMSCRIPTEN__
    return {static_cast<std::int64_t>(mallinfo().uordblks),
            static_cast<std::int64_t>(emscripten_get_heap_size())};
#elif defined(__GLIBC__)
    const auto heap = mallinfo2();
    return {static_cast<std::int64_t>(heap.uordblks + heap.hblkhd),
            static_cast<std::int64_t>(heap.arena + heap.hblkhd)};
#else
    return {};
#endif
}

} // namespace kiln
