// Raised letters, each a stack of copies of its glyph: the sides from the bottom up, and then the face.
// One instance a letter, as lava/view/render/letter_layer.cpp lays it out.

#ifdef VERTEX
uniform mat4 uViewProjection;

in vec4 aPosition; // xyz: the top left corner; w: the length over which the distance field changes by 1
in vec3 aNormal;   // from that corner to the top right
in vec4 aExtra;    // xyz: from that corner to the bottom left; w: how far it stands out
in vec4 aTexCoord; // the region's corner and size
in vec4 aColor;    // a: the opacity of the sides

out vec2 vTexCoord;
// The place in the glyph, in lengths over which its distance field changes by 1.
out vec2 vField;
out vec4 vColor;

void main() {
    // Of two triangles. Each vertex has a bit in the two numbers.
    vec2 corner = vec2((ivec2(0x34, 0x16) >> (gl_VertexID % 6)) & 1);
    float rise = float(gl_VertexID / 6) / float(LAYERS - 1);
    // The sides lean a little, so that they show below a letter that is seen straight on.
    vec3 side = normalize(cross(aExtra.xyz, aNormal)) * rise + normalize(aExtra.xyz) * 0.3 * (1.0 - rise);
    vec3 position = aPosition.xyz + aNormal * corner.x + aExtra.xyz * corner.y + side * aExtra.w;
    gl_Position = uViewProjection * vec4(position, 1.0);
    vField = corner * vec2(length(aNormal), length(aExtra.xyz)) / aPosition.w;
    vTexCoord = aTexCoord.xy + aTexCoord.zw * corner;
    vColor = gl_VertexID / 6 == LAYERS - 1 ? vec4(aColor.rgb, 1.0) : vec4(aColor.rgb * 0.15, 1.0) * aColor.a;
}

#else
uniform sampler2D uGlyphs;

in vec2 vTexCoord;
in vec2 vField;
in vec4 vColor;

out vec4 color;

void main() {
    float changePerPixel = 0.5 * (length(dFdx(vField)) + length(dFdy(vField)));
    float inside = textureLod(uGlyphs, vTexCoord, 0.0).r - 0.5;
    color = vColor * clamp(0.5 + inside / changePerPixel, 0.0, 1.0);
}
#endif
