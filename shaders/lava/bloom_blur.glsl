// A Gaussian blur along one axis: nine texels in five filtered reads.
#include "pane.glsl"

#ifdef FRAGMENT
uniform sampler2D uBloom;
uniform vec2 uStride;
uniform float uOpacity;

vec3 glowAt(float strides) {
    return textureLod(uBloom, inPane(vSpot + uStride * strides), 0.0).rgb;
}

void main() {
    vec3 sum = 0.23 * glowAt(0.0) + 0.3 * (glowAt(-1.4) + glowAt(1.4)) + 0.085 * (glowAt(-3.25) + glowAt(3.25));
    color = vec4(sum, 1.0) * uOpacity;
}
#endif
