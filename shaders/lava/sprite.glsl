// Soft glows, thin rings and beams. All partly cover what is behind, since light that is only added turns white.

#ifdef VERTEX
uniform mat4 uViewProjection;
uniform vec3 uEye;

in vec3 aPosition; // the middle, or a beam's foot
in vec3 aNormal;   // zero to face the eye
in vec4 aColor;
in vec4 aExtra;    // xy: the corner; z: the radius; w: a ring's width as a share of it, or zero for a glow
in vec2 aTexCoord; // x: a beam's length; y: 1 if it is shy

out vec2 vCorner;
out vec4 vColor;
out float vWidth; // negative for a beam

void main() {
    bool isBeam = aTexCoord.x > 0.0;
    bool facesEye = aNormal == vec3(0.0);
    vec3 toEye = uEye - aPosition;
    vec3 normal = facesEye ? normalize(toEye) : aNormal;
    vec3 aside = cross(normal, isBeam ? toEye : abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0));
    vec3 across = aside / max(length(aside), 0.001);
    vCorner = aExtra.xy;
    vWidth = isBeam ? -1.0 : aExtra.w;

    // What the eye is inside, or nearly, would fill the view.
    float radii = (isBeam ? length(aside) : length(toEye)) / aExtra.z;
    vec2 fading = aTexCoord.y == 0.0 || isBeam ? vec2(0.5, 2.0) : vWidth > 0.0 ? vec2(1.25, 2.0) : vec2(1.5, 4.0);
    float clear = facesEye || isBeam || aTexCoord.y > 0.0 ? smoothstep(fading.x, fading.y, radii) : 1.0;
    // A beam is for finding a place from afar.
    clear *= isBeam ? smoothstep(0.5, 9.0, length(aside)) : 1.0;
    vColor = vec4(aColor.rgb, vWidth == 0.0 ? 0.6 : 0.9) * aColor.a * clear;
    vec3 along = isBeam ? normal * aTexCoord.x * (0.5 + 0.5 * aExtra.y) : cross(normal, across) * aExtra.y * aExtra.z;
    gl_Position = uViewProjection * vec4(aPosition + (across * aExtra.x * aExtra.z + along) * sign(clear), 1.0);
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
    float core = max(1.0 - vCorner.x * vCorner.x, 0.0);
    float beam = core * core * min(0.8 - 0.8 * vCorner.y, 1.0) * min(16.0 + 16.0 * vCorner.y, 1.0);
    color = vColor * (vWidth > 0.0 ? ring : vWidth < 0.0 ? beam : inside * inside * (0.7 + 0.6 * inside));
}
#endif
