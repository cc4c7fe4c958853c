// One rectangle for each view, from lava/view/render/post_process.cpp. Reads stay inside it, so no view glows into the next.
uniform vec2 uBloomTexel;

#ifdef VERTEX
in vec2 aPosition;
in vec4 aExtra;

out vec2 vSpot;
out vec4 vBounds;

void main() {
    vSpot = aPosition;
    // The middles of the outermost texels of the bloom that lie wholly in the view.
    vec4 texels = aExtra / uBloomTexel.xyxy;
    vBounds = vec4(ceil(texels.xy - 0.01) + 0.5, floor(texels.zw + 0.01) - 0.5) * uBloomTexel.xyxy;
    gl_Position = vec4(aPosition * 2.0 - 1.0, 0.0, 1.0);
}

#else
in vec2 vSpot;
in vec4 vBounds;

out vec4 color;

vec2 inPane(vec2 spot) {
    return clamp(spot, vBounds.xy, vBounds.zw);
}
#endif
