// Flat-shaded things in the sun, with its shadow, the lava's glow from below and a few point lights.
#include "air.glsl"

#ifdef VERTEX
#include "pose.glsl"
uniform mat4 uViewProjection;
uniform mat4 uSunMatrix;
uniform vec3 uToSun;
uniform vec3 uSunColor;
uniform vec3 uSkyLight;
uniform float uLavaLevel;
// Brightens faces that are seen edge on, so that golems stand out at any hour.
uniform float uRim;

in vec3 aPosition;
in vec4 aNormal; // w: takes the pose's tint
in vec4 aColor;  // a: glows
in float aExtra; // the part

out vec3 vPosition;
out vec3 vSunPosition;
out vec4 vShaded; // a: haze
flat out vec3 vSunlit;
flat out vec3 vAlbedo;
flat out vec3 vNormal;

void main() {
    Pose pose = findPose(aExtra);
    // Smoke and fire shrink away from the eye, so that they never blind a player.
    float room = smoothstep(0.6, 3.5, distance(pose.position, uEye) - pose.scale.x);
    vPosition = pose.position + rotate(pose.rotation, aPosition * pose.scale * mix(1.0, room, pose.shyness));
    vNormal = rotate(pose.rotation, aNormal.xyz);
    vSunPosition = (uSunMatrix * vec4(vPosition + vNormal * 0.07, 1.0)).xyz * 0.5 + 0.5;

    vec3 color = toLinear(mix(aColor.rgb * mix(vec3(1.0), pose.tint, aNormal.w), pose.tint, pose.flash));
    float glow = max(max(aColor.a, pose.glow), pose.flash);
    vAlbedo = color * (1.0 - glow);

    float heat = 0.25 + 1.5 * exp(-0.2 * max(vPosition.y - uLavaLevel, 0.0));
    float downward = 0.5 - 0.5 * vNormal.y;
    float edgeOn = 1.0 - abs(dot(vNormal, normalize(uEye - vPosition)));
    vec3 ambient = uSkyLight * (1.0 - 0.6 * downward) + vec3(1.0, 0.3, 0.06) * heat * downward * (0.4 + downward);
    vShaded = vec4(vAlbedo * (ambient + uRim * (0.3 + edgeOn * edgeOn)) + color * glow * 2.0, haze(vPosition));
    vSunlit = vAlbedo * uSunColor * max(dot(vNormal, uToSun), 0.0);
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}

#else
const int maxLights = 8;
uniform int uLightCount;
uniform vec4 uLightSpheres[maxLights];
uniform vec4 uLightColors[maxLights];
uniform sampler2DShadow uShadowMap;
// Zero leaves a thing unshadowed.
uniform float uShadowTexel;

in vec3 vPosition;
in vec3 vSunPosition;
in vec4 vShaded;
flat in vec3 vSunlit;
flat in vec3 vAlbedo;
flat in vec3 vNormal;

out vec4 color;

float sunVisibility() {
    if (uShadowTexel == 0.0 || any(greaterThan(abs(vSunPosition - 0.5), vec3(0.5)))) {
        return 1.0;
    }
    vec3 point = vSunPosition - vec3(0.0, 0.0, 0.0008);
    vec3 offset = vec3(0.5, 0.5, 0.0) * uShadowTexel;
    return 0.5 * (textureLod(uShadowMap, point + offset, 0.0) + textureLod(uShadowMap, point - offset, 0.0));
}

void main() {
    vec3 nearby = vec3(0.0);
    for (int light = 0; light < uLightCount; ++light) {
        vec3 toLight = (uLightSpheres[light].xyz - vPosition) / uLightSpheres[light].w;
        float square = dot(toLight, toLight) + 0.0001;
        float reach = max(1.0 - square, 0.0);
        nearby += uLightColors[light].rgb * (reach * reach * max(dot(vNormal, toLight) * inversesqrt(square), 0.0));
    }
    vec3 lit = vShaded.rgb + vSunlit * sunVisibility() + (vAlbedo + 0.04) * nearby;
    color = vec4(toDisplay(mix(lit, uHorizonColor, vShaded.a)), 1.0);
}
#endif
