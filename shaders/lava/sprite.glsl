// Soft glows and thin rings. Both partly cover what is behind, since light that is only added turns white.

#ifdef VERTEX
uniform mat4 uViewProjection;
uniform vec3 uEye;

in vec3 aPosition; // the middle
in vec3 aNormal;   // zero to face the eye
in vec4 aColor;
in vec4 aExtra;    // xy: the corner; z: the radius; w: a ring's width as a share of it, or zero for a glow

out vec2 vCorner;
out vec4 vColor;
out float vWidth;

void main() {
    bool facesEye = aNormal == vec3(0.0);
    vec3 normal = facesEye ? normalize(uEye - aPosition) : aNormal;
    vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vCorner = aExtra.xy;
    vWidth = aExtra.w;
    // A glow that the eye is inside would fill the view.
    float clear = facesEye ? smoothstep(0.5, 2.0, distance(uEye, aPosition) / aExtra.z) : 1.0;
    vColor = vec4(aColor.rgb, vWidth > 0.0 ? 0.9 : 0.6) * aColor.a * clear;
    vec3 offset = (across * aExtra.x + cross(normal, across) * aExtra.y) * aExtra.z * sign(clear);
    gl_Position = uViewProjection * vec4(aPosition + offset, 1.0);
}

#else
in vec2 vCorner;
in vec4 vColor;
in float vWidth;

out vec4 color;

void main() {
    float inside = max(1.0 - length(vCorner), 0.0);
    float across = inside / max(vWidth, 0.001);
    float ring = smoothstep(0.0, 0.15, across) * (1.0 - smoothstep(0.4, 1.0, across));
    color = vColor * (vWidth > 0.0 ? ring : inside * inside * (0.7 + 0.6 * inside));
}
#endif
