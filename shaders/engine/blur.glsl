// A bell-shaped blur along one direction. Colours are premultiplied, so edges do not darken.

#ifdef VERTEX
in vec2 aPosition;
out vec2 vTexCoord;

void main() {
    vTexCoord = aPosition * 0.5 + 0.5;
    gl_Position = vec4(aPosition, 0.0, 1.0);
}

#else
uniform sampler2D uImage;
// To the farthest sample, in texture coordinates.
uniform vec2 uReach;

in vec2 vTexCoord;
out vec4 color;

vec4 pairAt(float share) {
    return texture(uImage, vTexCoord + uReach * share) + texture(uImage, vTexCoord - uReach * share);
}

void main() {
    color = 0.204 * texture(uImage, vTexCoord) + 0.18 * pairAt(0.25) + 0.124 * pairAt(0.5) + 0.066 * pairAt(0.75) +
            0.028 * pairAt(1.0);
}
#endif
