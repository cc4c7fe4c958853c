// The inside of the ground: one tile repeated, which darkens toward the top and bottom of the view.

#ifdef VERTEX
uniform vec4 uCamera; // xy: its centre; zw: clip space for each metre
uniform vec3 uTile;   // xy: where the section's origin is in it; z: its side

in vec2 aPosition;

out vec2 vTexCoord;
out float vHeight;

void main() {
    gl_Position = vec4((aPosition - uCamera.xy) * uCamera.zw, 0.0, 1.0);
    vTexCoord = (aPosition + uTile.xy) / uTile.z * vec2(1.0, -1.0);
    vHeight = gl_Position.y;
}

#else
uniform sampler2D uImage;

in vec2 vTexCoord;
in float vHeight;

out vec4 color;

void main() {
    // The gradients are those of the unwrapped coordinate, or each seam would take the smallest mipmap.
    vec3 soil = textureGrad(uImage, fract(vTexCoord), dFdx(vTexCoord), dFdy(vTexCoord)).rgb;
    color = vec4(mix(soil, vec3(0.12, 0.08, 0.16), 0.6 * smoothstep(0.4, 1.1, abs(vHeight))), 1.0);
}
#endif
