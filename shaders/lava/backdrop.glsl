// The far land and the clouds: hazy, with no lamps and no shadows. What takes a tint is vapour.
#include "air.glsl"

#ifdef VERTEX
#include "pose.glsl"
uniform mat4 uViewProjection;
uniform vec3 uToLight;
uniform vec3 uToSun;
uniform vec3 uDirectLight;
uniform vec3 uSkyLight;
uniform vec3 uCloudLit;
uniform vec3 uCloudShade;
uniform vec3 uBounce;

// As in solid.glsl.
in vec3 aPosition;
in vec4 aNormal;
in vec4 aColor;
in float aExtra;

out vec4 vHaze;
flat out vec4 vLit; // a: blooms

void main() {
    Pose pose = findPose(aExtra);
    vec3 position = pose.position + rotate(pose.rotation, aPosition * pose.scale);
    vec3 normal = rotate(pose.rotation, aNormal.xyz);
    float downward = 0.5 - 0.5 * normal.y;

    vec3 onLand = uSkyLight * (1.0 - 0.5 * downward) + uDirectLight * max(dot(normal, uToLight), 0.0);
    onLand += uBounce * (0.8 + 0.45 * normal.x + 0.3 * normal.y);
    // Light soaks through vapour, and reaches it from a sun that has set.
    float bright = smoothstep(-0.7, 0.9, dot(normal, mix(uToSun, uToLight, uNight)));
    vec3 ray = normalize(position - uEye);
    float lining = smoothstep(0.5, 1.0, dot(ray, uToSun)) * (1.0 + dot(ray, normal));
    vec3 onVapour = mix(uCloudShade, uCloudLit, bright * bright + 1.5 * lining * lining);
    vec3 fromBelow = lavaLight * downward * downward;
    vec3 light = mix(onLand + 0.9 * fromBelow, onVapour + (0.07 + 0.1 * uNight) * fromBelow, aNormal.w);
    float glow = max(aColor.a, pose.glow);
    vec3 color = toLinear(aColor.rgb * mix(vec3(1.0), pose.tint, aNormal.w));
    // Waves of heat run down what the land has that glows.
    float heat = aColor.a * sin(position.y * 0.3 + uTime * 3.1415927 + 2.0 * sin(0.4 * (position.x + position.z)));
    vLit = vec4(color * mix(light, 1.7 + heat * vec3(0.35, 0.7, 0.7), glow), glow);

    vHaze = haze(position);
    // The foot of the land stands in the lava's glare.
    vHaze.rgb = vHaze.rgb * vHaze.a + lavaLight * 0.3 * exp(-0.35 * max(position.y - uLavaLevel, 0.0));
    gl_Position = uViewProjection * vec4(position, 1.0);
}

#else
in vec4 vHaze;
flat in vec4 vLit;

out vec4 color;

void main() {
    // What glows cuts through the haze.
    vec4 seen = vLit * (1.0 - vHaze.a);
    color = vec4(toDisplay(seen.rgb + vHaze.rgb * (1.0 - 0.35 * vLit.a)), seen.a);
}
#endif
