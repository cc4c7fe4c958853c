#include "platform/web/provoking_vertex.h"

#include <emscripten.h>

namespace kiln::web {
namespace {

// clang-format off
// The extension is asked for each time, since a context that was lost and restored has a new one.
void provokingVertex(unsigned convention) {
    EM_ASM(GLctx.getExtension('WEBGL_provoking_vertex')?.provokingVertexWEBGL($0), convention);
}

bool hasProvokingVertex() {
    return EM_ASM_INT(return !!GLctx.getExtension('WEBGL_provoking_vertex')) != 0;
}
// clang-format on

} // namespace

void* findProvokingVertex() {
    return hasProvokingVertex() ? reinterpret_cast<void*>(&provokingVertex) : nullptr;
}

} // namespace kiln::web
