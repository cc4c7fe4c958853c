// Text, shapes and images in pixels from the top left. The paints are numbered as in engine/ui/canvas.h.

#ifdef VERTEX
uniform vec2 uScreenSize;

in vec3 aPosition;
in vec2 aTexCoord;
in vec4 aColor;
in vec4 aExtra;

out float vPaint;
out vec2 vTexCoord;
out vec4 vColor;
out vec4 vParameters;

void main() {
    vPaint = aPosition.z;
    vTexCoord = aTexCoord;
    vColor = vec4(aColor.rgb * aColor.a, aColor.a);
    vParameters = aExtra;
    gl_Position = vec4((aPosition.xy / uScreenSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

#else
uniform sampler2D uGlyphs;
uniform sampler2D uImage;

in float vPaint;
in vec2 vTexCoord;
in vec4 vColor;
in vec4 vParameters;

out vec4 color;

// These return the distance outside the shape, in pixels.
float glyph(float edge, float pixelsPerValue) {
    return (edge - textureLod(uGlyphs, vTexCoord, 0.0).r) * pixelsPerValue;
}

float box(vec2 halfSize, float radius, float stroke) {
    vec2 beyond = abs(vTexCoord) - halfSize + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return stroke > 0.0 ? max(outside, -outside - stroke) : outside;
}

// `end` is the direction of its right end.
float arc(float radius, float stroke, vec2 end) {
    vec2 point = vec2(abs(vTexCoord.x), -vTexCoord.y);
    bool pastEnd = end.y * point.x > end.x * point.y;
    return (pastEnd ? distance(point, end * radius) : abs(length(point) - radius)) - stroke * 0.5;
}

void main() {
    int paint = int(vPaint + 0.5);
    // Read outside the branches, where its mipmap level is still defined. The other paints all read one texel.
    vec4 image = texture(uImage, paint == 1 ? vTexCoord : vec2(0.0), -0.5);
    float outside = paint == 0 ? glyph(vParameters.x, vParameters.y)
                  : paint == 2 ? box(vParameters.xy, vParameters.z, vParameters.w)
                                : arc(vParameters.x, vParameters.y, vParameters.zw);
    color = vColor * (paint == 1 ? image : vec4(clamp(0.5 - outside, 0.0, 1.0)));
}
#endif
