#include "engine/core/assert.h"

#include <cstdio>
#include <cstdlib>

namespace kiln {

void failAssertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace kiln
