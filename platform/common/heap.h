#pragma once

#include "engine/platform/host.h"

namespace kiln {

HeapCounts countHeapCalls();
HeapSize measureHeap();

} // namespace kiln
