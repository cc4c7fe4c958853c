// Light is worked in linear colour, taken to be the square of sRGB.
uniform vec3 uEye;
uniform vec3 uHorizonColor;

vec3 toLinear(vec3 color) {
    return color * color;
}

// Rolls off what is too bright rather than clipping it.
vec3 toDisplay(vec3 color) {
    vec3 excess = max(color - 0.7, 0.0);
    return sqrt(min(color, 0.7) + 0.3 * excess / (excess + 0.3));
}

// How much of a point the haze hides. It lies low over the lava, and is complete at its edge.
float haze(vec3 point) {
    float share = min(distance(point, uEye) / 600.0, 1.0);
    return share * share * (0.25 + 0.75 * exp(-0.03 * max(point.y, 0.0)));
}
