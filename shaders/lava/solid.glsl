// Flat-shaded things in the light of the sun, the sky, the lava and the lamps. Each quality includes this.
// Triangles share vertices, and only the last of the three has the face's normal and colour: whatever
// depends on those must be flat.
#include "air.glsl"

#ifdef VERTEX
#include "pose.glsl"
uniform mat4 uViewProjection;
uniform vec3 uSkyLight;
// 1 gives a thing light of its own, from the eye and round its edges, so that it stands out at any hour.
uniform float uRim;

in vec3 aPosition;
in vec4 aNormal; // w: takes the pose's tint
in vec4 aColor;  // a: glows
in float aExtra; // the part

out vec4 vPosition;    // w: the light from the lava
out vec4 vHaze;
flat out vec4 vShaded; // a: blooms
flat out vec3 vAlbedo;
flat out vec3 vNormal;

void main() {
    Pose pose = findPose(aExtra);
    // Smoke and fire shrink away from the eye, so that they never blind a player.
    float room = smoothstep(0.6, 3.5, distance(pose.position, uEye) - pose.scale.x);
    vec3 position = pose.position + rotate(pose.rotation, aPosition * pose.scale * mix(1.0, room, pose.shyness));
    float flicker = 1.0 + 0.12 * sin(uTime * 6.2831853 / 3.0 + 0.3 * (position.x + position.z));
    vPosition = vec4(position, 0.16 + 3.4 * flicker * exp(-0.3 * max(position.y - uLavaLevel, 0.0)));
    vHaze = haze(position);
    vNormal = rotate(pose.rotation, aNormal.xyz);

    vec3 color = toLinear(mix(aColor.rgb * mix(vec3(1.0), pose.tint, aNormal.w), pose.tint, pose.flash));
    float glow = max(max(aColor.a, pose.glow), pose.flash);
    vAlbedo = color * (1.0 - glow);

    float facing = abs(dot(vNormal, normalize(uEye - position)));
    float edgeOn = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
    vec3 own = vAlbedo * (0.1 + mix(0.25, 0.55, uNight) * facing) + (vAlbedo * 0.9 + 0.05) * edgeOn;
    // What glows keeps some shape, or a fireball would be one flat colour.
    vec3 shine = color * glow * (1.1 + 0.8 * facing + 0.2 * vNormal.y);
    vShaded = vec4(vAlbedo * uSkyLight * (0.75 + 0.25 * vNormal.y) + uRim * own + shine, glow);
    gl_Position = uViewProjection * vec4(position, 1.0);
}

#else
#include "lamps.glsl"
uniform vec3 uToSun;
uniform vec3 uSunColor;
uniform sampler2DShadow uSunMap;
uniform mat4 uSunMatrix;
// One texel of the sun's map: as a share of its side, and in metres.
uniform vec2 uSunTexel;
uniform int uShadowed;

in vec4 vPosition;
in vec4 vHaze;
flat in vec4 vShaded;
flat in vec3 vAlbedo;
flat in vec3 vNormal;

out vec4 color;

float sunTap(vec3 seen, float across, float down) {
    return textureLod(uSunMap, seen + vec3(vec2(across, down) * uSunTexel.x, -0.0003), 0.0);
}

float sunVisibility() {
    // Off the face, so that it does not shadow itself.
    vec3 seen = (uSunMatrix * vec4(vPosition.xyz + vNormal * (0.02 + 1.6 * uSunTexel.y), 1.0)).xyz;
    if (uShadowed == 0 || any(greaterThan(abs(seen), vec3(1.0)))) {
        return 1.0;
    }
    seen = seen * 0.5 + 0.5;
#if SHADOWED_LIGHTS == 0
    return sunTap(seen, 0.0, 0.0);
#elif SHADOWED_LIGHTS == 1
    return 0.5 * (sunTap(seen, 0.5, 0.5) + sunTap(seen, -0.5, -0.5));
#else
    return 0.25 * (sunTap(seen, 0.4, 1.0) + sunTap(seen, -0.4, -1.0) + sunTap(seen, 1.0, -0.4) + sunTap(seen, -1.0, 0.4));
#endif
}

void main() {
    float downward = 0.5 - 0.5 * vNormal.y;
    vec3 glows = vec3(1.0, 0.24, 0.035) * vPosition.w * downward * (0.25 + downward) + lampLight(vPosition.xyz, vNormal, uShadowed != 0);
    vec3 sun = uSunColor * max(dot(vNormal, uToSun), 0.0) * sunVisibility();
    // A little sheen, or a red glow would not show on grass.
    vec3 lit = vShaded.rgb + vAlbedo * sun + (vAlbedo + 0.035) * glows;
    color = vec4(toDisplay(mix(lit, vHaze.rgb, vHaze.a)), vShaded.a * (1.0 - vHaze.a));
}
#endif
