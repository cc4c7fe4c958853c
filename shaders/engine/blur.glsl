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

const float weights[5] = float[](0.204, 0.18, 0.124, 0.066, 0.028);

void main() {
    color = texture(uImage, vTexCoord) * weights[0];
    for (int tap = 1; tap < 5; ++tap) {
        vec2 offset = uReach * float(tap) / 4.0;
        color += (texture(uImage, vTexCoord + offset) + texture(uImage, vTexCoord - offset)) * weights[tap];
    }
}
#endif
