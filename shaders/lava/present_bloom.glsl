// Copies the finished picture to the screen, with its bloom and, unless it was multisampled, smoothed edges.
#include "pane.glsl"

#ifdef FRAGMENT
uniform sampler2D uPicture;
uniform sampler2D uBloom;

#if SMOOTH_EDGES
uniform vec2 uTexel;

vec4 pictureAt(vec2 offset) {
    return textureLod(uPicture, (gl_FragCoord.xy + offset) * uTexel, 0.0);
}

float brightnessAt(float across, float upward) {
    return dot(pictureAt(vec2(across, upward)).rgb, vec3(0.35, 0.5, 0.15));
}

// Blurs along an edge and never across it. The nearer it is to level or upright, the longer its steps are.
vec4 finishedPixel() {
    float rising = brightnessAt(0.5, 0.5) - brightnessAt(-0.5, -0.5);
    float falling = brightnessAt(0.5, -0.5) - brightnessAt(-0.5, 0.5);
    vec2 along = vec2(falling - rising, falling + rising);
    // The constant leaves faint gradients alone.
    vec2 reach = clamp(0.35 * along / (min(abs(along.x), abs(along.y)) + 0.04), -1.0, 1.0);
    return 0.5 * (pictureAt(reach) + pictureAt(-reach));
}
#else
vec4 finishedPixel() {
    return texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0);
}
#endif

void main() {
    vec4 pixel = finishedPixel();
    // What glows takes less, and so keeps its colour and its facets.
    vec3 bloom = textureLod(uBloom, inPane(vSpot), 0.0).rgb * (1.0 - 0.75 * pixel.a);
    color = vec4(pixel.rgb + (1.0 - pixel.rgb) * bloom, 1.0);
}
#endif
