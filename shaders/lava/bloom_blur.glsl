// A blur along one axis, with a tight core and a wide skirt.
#include "pane.glsl"

#ifdef FRAGMENT
uniform sampler2D uBloom;
// One texel.
uniform vec2 uStride;

vec3 pairAt(float strides) {
    vec2 offset = uStride * strides;
    return texture(uBloom, inPane(vSpot + offset)).rgb + texture(uBloom, inPane(vSpot - offset)).rgb;
}

// Each read falls between two texels, and so takes in both.
void main() {
    color = vec4(0.22 * pairAt(0.65) + 0.145 * pairAt(2.45) + 0.09 * pairAt(4.45) + 0.045 * pairAt(6.4), 1.0);
}
#endif
