// Stretches an image over the viewport.

#ifdef VERTEX
in vec2 aPosition;
out vec2 vTexCoord;

void main() {
    vTexCoord = aPosition * 0.5 + 0.5;
    gl_Position = vec4(aPosition, 0.0, 1.0);
}

#else
uniform sampler2D uImage;

in vec2 vTexCoord;
out vec4 color;

void main() {
    color = texture(uImage, vTexCoord);
}
#endif
