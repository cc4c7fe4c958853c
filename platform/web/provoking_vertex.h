#pragma once

namespace kiln::web {

/// OpenGL's glProvokingVertex on the current context, or null if the browser has no WEBGL_provoking_vertex.
void* findProvokingVertex();

} // namespace kiln::web
