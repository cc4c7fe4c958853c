// Flat-shaded things in the light of the sun, the sky, the lava and the lamps. lava/view/render/solid_shaders.cpp
// compiles it several ways, which differ in what they work out for each pixel and what only for each face.
//
// Triangles share vertices, and only one of the three has the face's normal and colour: whatever
// depends on those must be flat.
#include "air.glsl"
#include "lamps.glsl"
// One texel of the sun's map: as a share of its side, and in metres.
uniform vec2 uSunTexel;

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif
VARYING vec4 vPosition;    // w: the strength of the lava's light
flat VARYING vec4 vShaded; // the colour in shadow; a: blooms
flat VARYING vec4 vAlbedo; // a: how much it faces the lava
#if LAMPS_BY_PIXEL
flat VARYING vec3 vNormal;
#endif
#if SUN_TAPS > 0
flat VARYING vec3 vSunlit;
VARYING vec3 vInSunMap;
// Off the face, so that it does not shadow itself.
flat VARYING vec3 vSunLift;
#endif

#ifdef VERTEX
#include "pose.glsl"
uniform mat4 uViewProjection;
uniform mat4 uSunMatrix;
uniform vec3 uToLight;
uniform vec3 uDirectLight;
uniform vec3 uSkyLight;
// 1 gives a thing light of its own.
uniform float uRim;

in vec3 aPosition;
in vec4 aNormal; // w: takes the pose's tint
in vec4 aColor;  // a: glows
in float aExtra; // the part

// Makes a golem stand out at any hour: light from the eye, and round its edges.
vec3 ownLight(vec3 albedo, vec3 normal, float facing) {
    float edgeOn = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
    float fill = (0.06 + mix(0.42, 0.75, uNight) * facing * facing) * (1.0 + 0.6 * normal.y);
    return albedo * fill + (albedo * 0.7 + 0.05) * edgeOn * (0.6 + 0.4 * normal.y);
}

void main() {
    Pose pose = findPose(aExtra);
    // Smoke and fire shrink away from the eye, so that they never blind a player.
    float room = smoothstep(0.6, 3.5, distance(pose.position, uEye) - pose.scale.x);
    vec3 scale = pose.scale * mix(1.0, room, pose.shyness);
    vec3 position = pose.position + rotate(pose.rotation, aPosition * scale);
    vec3 normal = rotate(pose.rotation, aNormal.xyz);
    gl_Position = uViewProjection * vec4(position, 1.0);

    vec3 color = toLinear(mix(aColor.rgb * mix(vec3(1.0), pose.tint, aNormal.w), pose.tint, pose.flash));
    float glow = max(max(aColor.a, pose.glow), pose.flash);
    vec3 albedo = color * (1.0 - glow);
    float grey = dot(albedo, vec3(0.35, 0.5, 0.15));
    // In the blue of the night the land turns to slate, which leaves the bright colours to the golems.
    albedo = mix(albedo, vec3(1.05, 0.8, 0.55) * grey, 0.55 * uNight * (1.0 - uRim));
    float facing = abs(dot(normal, normalize(uEye - position)));
    float downward = 0.5 - 0.5 * normal.y;
    // What glows is hottest where it faces the eye, or a fireball would be one flat colour.
    float core = facing * facing * (0.75 + 0.25 * sin(9.0 * (normal.x + normal.y * normal.z)));
    vec3 shine = glow * (color * (0.6 + 1.5 * core) + sqrt(color) * (1.1 * core * core * (1.0 - pose.flash)));
    vec3 ambient = albedo * uSkyLight * (1.0 - 0.85 * downward * downward);
    vShaded = vec4(ambient + uRim * ownLight(albedo, normal, facing) + shine, glow);
    // The lava is brighter on some sides than on others, which picks out the facets of a cliff.
    float facet = 1.0 + 0.45 * sin(5.0 * normal.x + 1.0) * sin(5.0 * normal.z + 2.0);
    // Lamps see it half grey, or a red glow would not show on grass. A golem keeps its colour under any lamp.
    vAlbedo = vec4(mix(albedo, vec3(grey), 0.45 - 0.45 * uRim) + 0.02 - 0.015 * uRim,
                   downward * downward * (0.15 + downward) * facet);
    float flicker = 1.0 + 0.12 * sin(uTime * 6.2831853 / 3.0 + 0.3 * (position.x + position.z));
    vPosition = vec4(position, 0.25 + 15.0 * flicker * exp(-0.48 * max(position.y - uLavaLevel, 0.0)));

#if LAMPS_BY_PIXEL
    vNormal = normal;
#else
    vShaded.rgb += vAlbedo.rgb * lampLight(position, normal);
#endif
    vec3 sunlit = albedo * uDirectLight * max(dot(normal, uToLight), 0.0);
#if SUN_TAPS > 0
    vSunlit = sunlit;
    vInSunMap = (uSunMatrix * vec4(position, 1.0)).xyz;
    vSunLift = mat3(uSunMatrix) * normal * (0.02 + 1.6 * uSunTexel.y);
#else
    vShaded.rgb += sunlit;
#endif
}

#else
out vec4 color;

#if SUN_TAPS > 0
uniform sampler2DShadow uSunMap;

float sunTap(vec3 seen, float across, float along) {
    return texture(uSunMap, seen * 0.5 + vec3(0.5 + vec2(across, along) * uSunTexel.x, 0.4997));
}

float sunVisibility() {
    vec3 seen = vInSunMap + vSunLift;
#if SUN_TAPS == 1
    float sum = sunTap(seen, 0.0, 0.0);
#else
    float sum = sunTap(seen, 0.5, 0.5) + sunTap(seen, -0.5, -0.5);
#endif
#if SUN_TAPS == 4
    sum += sunTap(seen, 0.9, -0.9) + sunTap(seen, -0.9, 0.9);
#endif
    return max(max(abs(seen.x), abs(seen.y)), abs(seen.z)) < 1.0 ? sum / float(SUN_TAPS) : 1.0;
}
#endif

void main() {
    vec3 glows = lavaLight * (vPosition.w * vAlbedo.a);
#if LAMPS_BY_PIXEL
    glows += lampLight(vPosition.xyz, vNormal);
#endif
    vec3 lit = vShaded.rgb + vAlbedo.rgb * glows;
#if SUN_TAPS > 0
    lit += vSunlit * sunVisibility();
#endif
    color = vec4(toDisplay(lit), vShaded.a);
}
#endif
