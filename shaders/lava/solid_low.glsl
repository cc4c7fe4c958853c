// As shadowedLights in lava/view/render_level.h.
#define SHADOWED_LIGHTS 0
#include "solid.glsl"
