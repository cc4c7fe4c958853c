// One instance a sprite, as engine/sprites/sprite_batch.h lays it out.

#ifdef VERTEX
uniform vec4 uCamera; // xy: its centre; zw: clip space for each unit

in vec4 aPosition; // x, y, rotation, glow; 2 more for a silhouette
in vec4 aExtra;    // width, height, pivot
in vec4 aTexCoord; // the region's corner and size
in vec4 aColor;    // at the top
in vec4 aNormal;   // the colour at the bottom

out vec2 vTexCoord;
out vec4 vColor;
out float vPlain;
out float vSilhouette;

// Of two anticlockwise triangles. Each vertex has a bit in the two numbers.
vec2 quadCorner(int vertex) {
    return vec2((ivec2(0x16, 0x34) >> vertex) & 1);
}

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    vec2 offset = (corner - aExtra.zw) * aExtra.xy;
    vec2 across = vec2(cos(aPosition.z), sin(aPosition.z));
    vec2 position = aPosition.xy + across * offset.x + vec2(-across.y, across.x) * offset.y;
    gl_Position = vec4((position - uCamera.xy) * uCamera.zw, 0.0, 1.0);

    vec4 color = mix(aNormal, aColor, corner.y);
    vSilhouette = step(2.0, aPosition.w);
    vColor = vec4(color.rgb, 1.0 - aPosition.w + 2.0 * vSilhouette) * color.a;
    vTexCoord = aTexCoord.xy + aTexCoord.zw * vec2(corner.x, 1.0 - corner.y);
    vPlain = float(aTexCoord == vec4(-1, -1, 0, 0));
}

#else
uniform sampler2D uImage;

in vec2 vTexCoord;
in vec4 vColor;
in float vPlain;
in float vSilhouette;

out vec4 color;

void main() {
    vec4 texel = texture(uImage, vTexCoord);
    color = max(texel, max(vPlain, texel.a * vSilhouette)) * vColor;
}
#endif
