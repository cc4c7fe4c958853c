// As shadowedLights in lava/view/render_level.h.
#define SHADOWED_LIGHTS 4
#include "solid.glsl"
