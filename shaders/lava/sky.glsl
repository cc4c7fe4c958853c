// The scattered light with the sun and, with NIGHT defined, the stars and the moon, at far depth.
// AURORA adds the polar lights.
#include "air.glsl"

#ifdef VERTEX
// The view's right, up and forward, with the first two scaled to reach its edges.
uniform vec3 uViewRight;
uniform vec3 uViewUp;
uniform vec3 uViewForward;

in vec2 aPosition;
out vec3 vRay;

void main() {
    vRay = uViewForward + uViewRight * aPosition.x + uViewUp * aPosition.y;
    gl_Position = vec4(aPosition, 1.0, 1.0);
}

#else
uniform samplerCube uStars;
uniform vec3 uToSun;
uniform vec3 uToMoon;
uniform vec3 uSunDisc;

in vec3 vRay;
out vec4 color;

// In each of these the alpha is bloom.
vec4 nightSky(vec3 ray) {
    vec4 stars = texture(uStars, ray);
    // Cubed, a filtered texel narrows to a point.
    float star = 5.0 * stars.a * stars.a * stars.a;
    vec4 sky = vec4(toLinear(stars.rgb) * 0.7 + star * vec3(0.9, 0.9, 1.0), star) * min(ray.y * 5.0, 1.0);

    float away = distance(ray, uToMoon);
    float disc = 1.0 - smoothstep(0.068, 0.071, away);
    vec3 shadow = normalize(uToMoon + 0.036 * vec3(-uToMoon.z, 0.6, uToMoon.x));
    float lit = smoothstep(0.062, 0.065, distance(ray, shadow));
    sky.rgb += vec3(0.3, 0.4, 0.9) * (0.0012 / (0.006 + away * away));
    return mix(sky, mix(vec4(0.06, 0.085, 0.22, 0.0), vec4(1.5, 1.5, 1.35, 0.8), lit), disc);
}

vec4 sun(vec3 ray) {
    float away = distance(ray, uToSun);
    float disc = 1.0 - smoothstep(0.058, 0.062, away);
    float halo = 0.0035 / (0.005 + away * away);
    vec3 glare = uSunDisc * 4.0 + vec3(3.0, 5.0, 3.0) * uSunDisc.r;
    return vec4(uSunDisc * halo + glare * disc, disc * uSunDisc.r);
}

#ifdef AURORA
// g: soft noise.
uniform sampler2D uNoise;

// Sharp at its hem, from which rays fade upward, from green to violet.
vec3 curtain(float above, float rays) {
    float fade = max(1.0 - above / (0.1 + 0.42 * rays), 0.0);
    return mix(vec3(0.55, 0.08, 0.9), vec3(0.06, 1.0, 0.42), fade) *
           (smoothstep(-0.02, 0.012, above) * fade * fade * (0.25 + rays));
}

vec4 aurora(vec3 ray) {
    vec2 bearing = ray.xz * inversesqrt(dot(ray.xz, ray.xz) + 1e-6);
    float beat = uTime * 6.2831853 / 40.0;
    vec2 fold = sin(bearing * 4.0 + bearing.yx * vec2(2.0, -3.0) + beat);
    float rays = textureLod(uNoise, bearing * 0.75 + fold * 0.06 + uTime / 120.0, 0.0).g;
    rays = clamp(rays * 2.4 - 0.7, 0.0, 1.0);
    float ripple = 0.014 * sin(9.0 * (fold.x - fold.y) + 3.0 * beat);
    vec3 light = curtain(ray.y - 0.17 - 0.06 * fold.x - ripple, rays) * (0.7 + 0.3 * fold.y) +
                 curtain(ray.y - 0.36 - 0.11 * fold.y + ripple, 1.0 - rays) * (0.4 - 0.3 * fold.x);
    return vec4(light, 0.25 * light.g) * (0.65 + 0.35 * uNight);
}
#endif

void main() {
    vec3 ray = normalize(vRay);
    float height = max(ray.y, 0.0);
    vec4 lights = sun(ray);
#ifdef NIGHT
    lights += nightSky(ray) * uNight;
#endif
#ifdef AURORA
    lights += aurora(ray);
#endif
    vec4 sky = vec4(clearSky(ray), 0.0) + lights * min(height * 60.0, 1.0);

    // Half a step of noise breaks up the bands in the gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(toDisplay(sky.rgb) + dither / 255.0, sky.a);
}
#endif
