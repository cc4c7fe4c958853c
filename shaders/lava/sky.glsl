// A gradient with clouds, the sun or the moon, and stars. It is drawn at far depth, after the solids.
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
uniform sampler2D uNoise;
uniform float uTime;
uniform vec3 uSkyColor;
uniform vec3 uZenithColor;
uniform vec3 uCloudColor;
uniform vec3 uToDisc;
uniform vec3 uDiscColor;
uniform float uStars;

in vec3 vRay;
out vec4 color;

float stars(vec3 ray) {
    vec3 cell = floor(ray * 70.0);
    vec3 random = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    random += dot(random, random.yzx + 19.19);
    random = fract((random.xxy + random.yzz) * random.zyx);
    float away = distance(ray * 70.0, cell + 0.3 + 0.4 * random);
    return step(0.86, random.x) * (1.0 - smoothstep(0.03, 0.12 + 0.14 * random.y, away));
}

void main() {
    vec3 ray = normalize(vRay);
    float height = max(ray.y, 0.0);
    vec3 sky = mix(uSkyColor, uZenithColor, smoothstep(0.12, 0.7, height));
    sky = mix(uHorizonColor, sky, 1.0 - exp(-13.0 * height));
    if (uStars > 0.0) {
        sky += uStars * stars(ray) * min(height * 6.0, 1.0);
    }

    float closeness = dot(ray, uToDisc);
    float halo = 0.012 / (1.02 - closeness);
    sky += uDiscColor * (halo * 0.5 + 3.0 * smoothstep(0.9984, 0.9986, closeness)) * min(height * 30.0, 1.0);

    float cloud = texture(uNoise, ray.xz / (height + 0.15) * 0.27 + vec2(2.0, 0.0) * uTime / 480.0).g;
    float cover = smoothstep(0.57, 0.7, cloud) * smoothstep(0.06, 0.28, height);
    color = vec4(toDisplay(mix(sky, uCloudColor * 1.2 + uDiscColor * halo, cover * 0.85)), 1.0);
}
#endif
