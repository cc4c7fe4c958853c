// A faceted sea that heaves. Three layers flow over it, each its own way: heat, which gives the colour and
// melts the crust; brightness, one value a facet; and the plates of crust.
#include "air.glsl"
// r: distance into a cell. g: soft noise. b: one random value for each cell.
uniform sampler2D uNoise;
uniform vec3 uCrust;
// a: the heat that the far lava lacks.
uniform vec4 uFarCrust;
// In m/s toward +z.
uniform float uCurrent;

vec2 flowed(vec2 spot, float metres, vec2 turnsPerWrap) {
    return spot / metres + (turnsPerWrap - vec2(0.0, floor(uCurrent * 480.0 / metres))) * uTime / 480.0;
}

#ifdef VERTEX
uniform mat4 uViewProjection;
// xy: where a golem is sinking; z: how far it has melted the crust.
uniform vec4 uMelts[4];

in vec3 aPosition; // y: a random number from 0 to 1
in vec2 aTexCoord; // the middle of the facet

out vec4 vSpot; // z: heat; w: how far from the arena, up to 1
out vec4 vHaze;
flat out float vBrightness;

float meltedBy(vec4 melt) {
    return melt.z * smoothstep(-4.6, -1.2, -distance(aPosition.xz, melt.xy));
}

void main() {
    float beat = uTime * 6.2831853 / 8.0;
    float swell = sin(aPosition.x * 0.21 + beat) * sin(aPosition.z * 0.17 - beat);
    float ripple = sin(aPosition.y * 40.0 + beat * 2.0);
    // Low under the arena, where the surface has to agree with the level that kills.
    float height = 0.28 + min(length(aPosition.xz) * 0.007, 1.1);
    vec3 position = vec3(aPosition.x, uLavaLevel + (swell + 0.5 * ripple) * height, aPosition.z);

    float heat = textureLod(uNoise, flowed(position.xz, 120.0, vec2(-1.0, 2.0)), 1.0).g;
    float brightness = textureLod(uNoise, flowed(aTexCoord, 45.0, vec2(7.0, -5.0)), 0.0).g;
    float outlying = smoothstep(34.0, 90.0, length(position.xz));
    vSpot = vec4(flowed(position.xz, 58.0, vec2(2.0, 1.0)) + heat * 0.04,
                 heat * 2.3 - 0.62 - uFarCrust.a * (0.4 + 0.6 * outlying), outlying);
    float melted = max(max(meltedBy(uMelts[0]), meltedBy(uMelts[1])), max(meltedBy(uMelts[2]), meltedBy(uMelts[3])));
    vSpot.z = mix(vSpot.z, 0.85, melted);
    float shimmer = sin(dot(aTexCoord, vec2(12.9, 7.3)) + beat);
    vBrightness = (brightness - 0.5) * 2.6 + 0.2 * swell + 0.45 * shimmer;
    vHaze = haze(position);
    gl_Position = uViewProjection * vec4(position, 1.0);
}

#else
in vec4 vSpot;
in vec4 vHaze;
flat in float vBrightness;

out vec4 color;

void main() {
    vec3 cell = texture(uNoise, vSpot.xy, -0.5).rgb;
    float warmth = clamp(vSpot.z * 0.78 + vBrightness * 0.27, 0.0, 1.0);
    vec3 molten = mix(vec3(0.9, 0.05, 0.006), vec3(2.3, 1.1, 0.06), warmth * warmth);

    // The hotter the current, the further the plates have melted back from their cracks.
    float solid = cell.r - 0.07 - 0.9 * smoothstep(0.3, 0.85, vSpot.z + (cell.b - 0.5) * 0.2);
    float blur = 0.01 + fwidth(solid);
    float crusted = smoothstep(-blur, blur, solid);
    float crack = (1.0 - smoothstep(0.0, 0.11, cell.r)) * (1.0 - smoothstep(0.3, 0.6, vSpot.z));
    vec3 liquid = mix(molten, vec3(2.0, 0.75, 0.05), crack) * (1.0 + (0.2 + 0.2 * crack) * vBrightness);
    float shade = max(0.9 + 0.75 * vBrightness + 0.7 * cell.b, 0.3) * (1.0 - 0.5 * uNight);
    vec3 cold = mix(uCrust, uFarCrust.rgb, vSpot.w) * shade;
    vec3 crust = mix(vec3(0.42, 0.022, 0.008), cold, smoothstep(0.0, 0.2, solid));

    float bloom = (1.0 - crusted) * max(warmth, crack) * (0.4 + 0.35 * uNight) * (1.0 - vHaze.a);
    color = vec4(toDisplay(mix(mix(liquid, crust, crusted), vHaze.rgb, vHaze.a)), bloom);
}
#endif
