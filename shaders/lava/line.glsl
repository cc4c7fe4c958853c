// The debug view's lines.

#ifdef VERTEX
uniform mat4 uViewProjection;

in vec3 aPosition;
in vec4 aColor;

out vec4 vColor;

void main() {
    vColor = vec4(aColor.rgb, 1.0) * aColor.a;
    gl_Position = uViewProjection * vec4(aPosition, 1.0);
}

#else
in vec4 vColor;

out vec4 color;

void main() {
    color = vColor;
}
#endif
