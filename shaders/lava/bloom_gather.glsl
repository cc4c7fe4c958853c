// Shrinks the picture, keeping what its alpha marks as glowing.
#include "pane.glsl"

#ifdef FRAGMENT
uniform sampler2D uPicture;

vec3 glowAt(float across, float down) {
    vec4 pixel = textureLod(uPicture, inPane(vSpot) + vec2(across, down) * uBloomTexel, 0.0);
    return pixel.rgb * pixel.rgb * pixel.a;
}

void main() {
    vec3 sum = glowAt(-0.25, -0.25) + glowAt(0.25, -0.25) + glowAt(-0.25, 0.25) + glowAt(0.25, 0.25);
    color = vec4(0.25 * sum, 1.0);
}
#endif
