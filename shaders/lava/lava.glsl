// A faceted sea that heaves, with plates of crust drifting over currents of heat.
#include "air.glsl"
// Wraps at a whole number of every cycle below; see timeWrap in lava/view/scenery.h.
uniform float uTime;

#ifdef VERTEX
uniform mat4 uViewProjection;
uniform float uLavaLevel;

in vec3 aPosition; // y: a random number from 0 to 1

out vec2 vSpot;
out float vHaze;
flat out float vFacet;

void main() {
    float beat = uTime * 6.2831853 / 8.0;
    float swell = sin(aPosition.x * 0.21 + beat) * sin(aPosition.z * 0.17 - beat);
    float ripple = sin(aPosition.y * 40.0 + beat * 2.0);
    // Low under the arena, where the surface has to agree with the level that kills.
    float height = 0.3 + min(length(aPosition.xz) * 0.006, 0.9);
    vec3 position = vec3(aPosition.x, uLavaLevel + (swell + 0.5 * ripple) * height, aPosition.z);
    vSpot = position.xz;
    vHaze = haze(position);
    vFacet = 0.5 * swell + 0.5 * ripple;
    gl_Position = uViewProjection * vec4(position, 1.0);
}

#else
// r: distance into a cell. g: soft noise. b: one random value for each cell.
uniform sampler2D uNoise;

in vec2 vSpot;
in float vHaze;
flat in float vFacet;

out vec4 color;

void main() {
    float heat = texture(uNoise, vSpot / 110.0 + vec2(-1.0, 2.0) * uTime / 480.0).g;
    vec3 cell = texture(uNoise, vSpot / 52.0 + vec2(2.0, 1.0) * uTime / 480.0 + heat * 0.05).rgb;

    float warmth = clamp(heat * 1.9 - 0.45 + vFacet * 0.13, 0.0, 1.0);
    vec3 molten = mix(vec3(0.95, 0.075, 0.008), vec3(1.7, 0.62, 0.03), warmth * warmth);

    // The hotter the current, the further the plates have melted back from their cracks.
    float solid = cell.r - 0.04 - 1.1 * smoothstep(0.25, 0.8, warmth + (cell.b - 0.5) * 0.25);
    vec3 crack = mix(molten, vec3(1.8, 0.7, 0.05), 0.6 * smoothstep(-0.12, 0.0, solid) * (1.0 - warmth));
    vec3 crust = mix(vec3(0.5, 0.03, 0.008), vec3(0.07, 0.012, 0.02) * (1.0 + 0.3 * vFacet + cell.b), smoothstep(0.0, 0.22, solid));
    vec3 surface = mix(crack, crust, smoothstep(0.0, 0.04, solid));
    color = vec4(toDisplay(mix(surface, uHorizonColor, vHaze)), 1.0);
}
#endif
