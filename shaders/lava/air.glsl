// Light is worked in linear colour, taken to be the square of sRGB.
uniform vec3 uEye;
// Laid out as SkyTable in lava/view/sky/atmosphere.h.
uniform sampler2D uSkyTable;
uniform vec2 uSunBearing;
uniform float uNight;
uniform float uLavaLevel;
// In metres: where the haze is thickest.
uniform float uSight;
// Wraps at a whole number of every cycle that uses it; see timeWrap in lava/view/render/scenery.h.
uniform float uTime;

const vec3 lavaLight = vec3(1.0, 0.22, 0.008);

vec3 toLinear(vec3 color) {
    return color * color;
}

// Rolls off what is too bright. Channel by channel that bleaches, as fire should; by the brightest channel it
// keeps the hue, as a golem should. This is half of each.
vec3 toDisplay(vec3 color) {
    // With multisampling a pixel may be shaded outside its triangle, where a gradient can pass zero.
    color = max(color, 0.0);
    vec4 bright = vec4(color, max(max(color.r, color.g), max(color.b, 0.001)));
    vec4 excess = max(bright - 0.6, 0.0);
    vec4 rolled = min(bright, 0.6) + 0.44 * excess / (excess + 0.44);
    return sqrt(0.5 * (rolled.rgb + color * (rolled.a / bright.a)));
}

vec3 clearSky(vec3 ray) {
    const float side = 24.0;
    float toward = dot(ray.xz, uSunBearing) * inversesqrt(dot(ray.xz, ray.xz) + 1e-8);
    vec2 share = sqrt(max(vec2(0.5 - 0.5 * toward, ray.y), 0.0));
    return 1.5 * toLinear(texture(uSkyTable, (share * (side - 1.0) + 0.5) / side).rgb);
}

// The sky behind a point, and how much of the point it hides: most low over the lava, and all at its edge.
vec4 haze(vec3 point) {
    float away = distance(point, uEye) + 0.001;
    float share = min(away / uSight, 1.0);
    float low = exp(-0.025 * max(point.y - uLavaLevel - 2.0, 0.0));
    return vec4(clearSky((point - uEye) / away), share * (0.35 + 0.65 * share) * (0.5 + 0.5 * low));
}
