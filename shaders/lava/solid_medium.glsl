// As shadowedLights in lava/view/render_level.h.
#define SHADOWED_LIGHTS 1
#include "solid.glsl"
