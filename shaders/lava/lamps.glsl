// Point lights and spot lights, set by lava/view/render/lighting.cpp. Those that cast shadows come first, and unused
// ones are black. The counts are constants because software renderers index arrays very slowly.
const float lampNearPlane = 0.15;

uniform vec4 uPointSpheres[POINT_LIGHTS]; // w: one over the radius
uniform vec4 uPointColors[POINT_LIGHTS];
#if SPOT_LIGHTS > 0
uniform vec4 uSpotSpheres[SPOT_LIGHTS];
uniform vec4 uSpotColors[SPOT_LIGHTS];
uniform vec4 uSpotCones[SPOT_LIGHTS]; // w: the cosine of the spread
#endif

// Light wraps a little past the edge of a face, or a lamp near the ground would hardly light it.
float lampFacing(float cosine) {
    return max(min(0.4 + 1.6 * cosine, 0.35 + 0.65 * cosine), 0.0);
}

float pointStrength(vec4 sphere, vec3 point, vec3 normal) {
    vec3 toLamp = (sphere.xyz - point) * sphere.w;
    float square = dot(toLamp, toLamp) + 0.0001;
    float reach = max(1.0 - square, 0.0);
    return reach * reach * lampFacing(dot(normal, toLamp) * inversesqrt(square));
}

float spotStrength(vec4 sphere, vec4 cone, vec3 point, vec3 normal) {
    vec3 toLamp = (sphere.xyz - point) * sphere.w;
    float square = dot(toLamp, toLamp) + 0.0001;
    toLamp *= inversesqrt(square);
    float inside = smoothstep(0.0, 0.35, (-dot(toLamp, cone.xyz) - cone.w) / (1.0 - cone.w));
    return inside * max(1.0 - square, 0.0) * lampFacing(dot(normal, toLamp));
}

// Off the face, so that neither it nor the bumps of the ground shadow it. Texels grow with the distance.
vec3 lifted(vec4 sphere, vec3 point, vec3 normal) {
    return point + normal * (0.04 + 0.03 * distance(sphere.xyz, point));
}

// GLSL ES cannot index an array of samplers in a loop.
#if SHADOWED_POINTS > 0
uniform samplerCubeShadow uPointMap0, uPointMap1, uPointMap2, uPointMap3;

vec3 shadowedPoint(samplerCubeShadow map, int lamp, vec3 point, vec3 normal) {
    vec4 sphere = uPointSpheres[lamp];
    vec3 ray = lifted(sphere, point, normal) - sphere.xyz;
    float along = max(max(abs(ray.x), abs(ray.y)), max(abs(ray.z), 0.001));
    float depth = (1.0 - lampNearPlane / along) / (1.0 - lampNearPlane * sphere.w);
    float visible = texture(map, vec4(ray, depth - 0.00003));
    return uPointColors[lamp].rgb * (pointStrength(sphere, point, normal) * visible);
}
#endif

#if SHADOWED_SPOTS > 0
uniform sampler2DShadow uSpotMap0, uSpotMap1, uSpotMap2, uSpotMap3;
uniform mat4 uSpotMatrix0, uSpotMatrix1, uSpotMatrix2, uSpotMatrix3;

vec3 shadowedSpot(sampler2DShadow map, mat4 matrix, int lamp, vec3 point, vec3 normal) {
    vec4 sphere = uSpotSpheres[lamp];
    vec4 seen = matrix * vec4(lifted(sphere, point, normal), 1.0);
    float visible = texture(map, seen.xyz / max(seen.w, 0.001) * 0.5 + vec3(0.5, 0.5, 0.49997));
    return uSpotColors[lamp].rgb * (spotStrength(sphere, uSpotCones[lamp], point, normal) * visible);
}
#endif

vec3 lampLight(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
#if SHADOWED_POINTS > 0
    sum += shadowedPoint(uPointMap0, 0, point, normal);
#endif
#if SHADOWED_POINTS > 1
    sum += shadowedPoint(uPointMap1, 1, point, normal);
    sum += shadowedPoint(uPointMap2, 2, point, normal);
    sum += shadowedPoint(uPointMap3, 3, point, normal);
#endif
#if SHADOWED_SPOTS > 0
    sum += shadowedSpot(uSpotMap0, uSpotMatrix0, 0, point, normal);
#endif
#if SHADOWED_SPOTS > 1
    sum += shadowedSpot(uSpotMap1, uSpotMatrix1, 1, point, normal);
    sum += shadowedSpot(uSpotMap2, uSpotMatrix2, 2, point, normal);
    sum += shadowedSpot(uSpotMap3, uSpotMatrix3, 3, point, normal);
#endif
    for (int lamp = SHADOWED_POINTS; lamp < POINT_LIGHTS; ++lamp) {
        sum += uPointColors[lamp].rgb * pointStrength(uPointSpheres[lamp], point, normal);
    }
#if SPOT_LIGHTS > SHADOWED_SPOTS
    for (int lamp = SHADOWED_SPOTS; lamp < SPOT_LIGHTS; ++lamp) {
        sum += uSpotColors[lamp].rgb * spotStrength(uSpotSpheres[lamp], uSpotCones[lamp], point, normal);
    }
#endif
    // Several blasts at once must not bleach the ground.
    return sum / (1.0 + 0.3 * max(max(sum.r, sum.g), sum.b));
}
