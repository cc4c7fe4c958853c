// Copies the finished picture to the screen.

#ifdef VERTEX
in vec2 aPosition;

void main() {
    gl_Position = vec4(aPosition, 0.0, 1.0);
}

#else
uniform sampler2D uPicture;

out vec4 color;

void main() {
    color = vec4(texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
#endif
