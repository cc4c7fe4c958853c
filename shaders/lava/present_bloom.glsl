// Copies the finished picture to the screen, with its bloom.
#include "pane.glsl"

#ifdef FRAGMENT
uniform sampler2D uPicture;
uniform sampler2D uBloom;

void main() {
    vec4 pixel = texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0);
    // What glows takes less, and so keeps its colour and its facets.
    vec3 bloom = textureLod(uBloom, inPane(vSpot), 0.0).rgb * (1.0 - 0.75 * pixel.a);
    color = vec4(pixel.rgb + (1.0 - pixel.rgb) * bloom, 1.0);
}
#endif
