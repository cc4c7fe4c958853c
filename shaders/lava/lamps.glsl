// Point lights and spot lights, set by lava/view/lighting.cpp. Those that cast shadows come first.
const int maxPointLights = 12;
const int maxSpotLights = 4;
const float lampNearPlane = 0.15;

uniform int uPointCount;
uniform vec4 uPointSpheres[maxPointLights];
uniform vec4 uPointColors[maxPointLights];
uniform int uSpotCount;
uniform vec4 uSpotSpheres[maxSpotLights];
uniform vec4 uSpotColors[maxSpotLights];
uniform vec4 uSpotCones[maxSpotLights]; // w: the cosine of the spread

// Light wraps a little past the edge of a face, or a lamp near the ground would hardly light it.
float lampFacing(float cosine) {
    return clamp(min(cosine * 5.0, 0.3 + 0.7 * cosine), 0.0, 1.0);
}

float pointStrength(vec4 sphere, vec3 point, vec3 normal) {
    vec3 toLamp = (sphere.xyz - point) / sphere.w;
    float square = dot(toLamp, toLamp) + 0.0001;
    float reach = max(1.0 - square, 0.0);
    return reach * reach * lampFacing(dot(normal, toLamp) * inversesqrt(square));
}

float spotStrength(vec4 sphere, vec4 cone, vec3 point, vec3 normal) {
    vec3 toLamp = (sphere.xyz - point) / sphere.w;
    float square = dot(toLamp, toLamp) + 0.0001;
    toLamp *= inversesqrt(square);
    float inside = smoothstep(0.0, 0.35, (-dot(toLamp, cone.xyz) - cone.w) / (1.0 - cone.w));
    return inside * max(1.0 - square, 0.0) * lampFacing(dot(normal, toLamp));
}

#if SHADOWED_LIGHTS > 0
uniform int uShadowedPoints;
uniform int uShadowedSpots;
uniform samplerCubeShadow uPointMap0;
uniform sampler2DShadow uSpotMap0;
uniform mat4 uSpotMatrix0;
#if SHADOWED_LIGHTS > 1
uniform samplerCubeShadow uPointMap1, uPointMap2, uPointMap3;
uniform sampler2DShadow uSpotMap1, uSpotMap2, uSpotMap3;
uniform mat4 uSpotMatrix1, uSpotMatrix2, uSpotMatrix3;
#endif

// Off the face by a texel or two, which grow with the distance, so that it does not shadow itself.
vec3 lifted(vec4 sphere, vec3 point, vec3 normal) {
    return point + normal * (0.015 + 0.009 * distance(sphere.xyz, point));
}

vec3 shadowedPoint(samplerCubeShadow map, int lamp, vec3 point, vec3 normal) {
    vec4 sphere = uPointSpheres[lamp];
    float strength = pointStrength(sphere, point, normal);
    if (strength > 0.0) {
        vec3 ray = lifted(sphere, point, normal) - sphere.xyz;
        float along = max(max(abs(ray.x), abs(ray.y)), abs(ray.z));
        float depth = (1.0 - lampNearPlane / along) * sphere.w / (sphere.w - lampNearPlane);
        strength *= textureGrad(map, vec4(ray, depth - 0.00003), vec3(0.0), vec3(0.0));
    }
    return uPointColors[lamp].rgb * strength;
}

vec3 shadowedSpot(sampler2DShadow map, mat4 matrix, int lamp, vec3 point, vec3 normal) {
    float strength = spotStrength(uSpotSpheres[lamp], uSpotCones[lamp], point, normal);
    if (strength > 0.0) {
        vec4 seen = matrix * vec4(lifted(uSpotSpheres[lamp], point, normal), 1.0);
        strength *= textureLod(map, seen.xyz / seen.w * 0.5 + vec3(0.5, 0.5, 0.49997), 0.0);
    }
    return uSpotColors[lamp].rgb * strength;
}
#endif

vec3 lampLight(vec3 point, vec3 normal, bool shadowed) {
    vec3 sum = vec3(0.0);
    int points = 0;
    int spots = 0;
#if SHADOWED_LIGHTS > 0
    if (shadowed) {
        points = uShadowedPoints;
        spots = uShadowedSpots;
    }
    if (points > 0) sum += shadowedPoint(uPointMap0, 0, point, normal);
    if (spots > 0) sum += shadowedSpot(uSpotMap0, uSpotMatrix0, 0, point, normal);
#endif
#if SHADOWED_LIGHTS > 1
    if (points > 1) sum += shadowedPoint(uPointMap1, 1, point, normal);
    if (points > 2) sum += shadowedPoint(uPointMap2, 2, point, normal);
    if (points > 3) sum += shadowedPoint(uPointMap3, 3, point, normal);
    if (spots > 1) sum += shadowedSpot(uSpotMap1, uSpotMatrix1, 1, point, normal);
    if (spots > 2) sum += shadowedSpot(uSpotMap2, uSpotMatrix2, 2, point, normal);
    if (spots > 3) sum += shadowedSpot(uSpotMap3, uSpotMatrix3, 3, point, normal);
#endif
    for (int lamp = points; lamp < uPointCount; ++lamp) {
        sum += uPointColors[lamp].rgb * pointStrength(uPointSpheres[lamp], point, normal);
    }
    for (int lamp = spots; lamp < uSpotCount; ++lamp) {
        sum += uSpotColors[lamp].rgb * spotStrength(uSpotSpheres[lamp], uSpotCones[lamp], point, normal);
    }
    return sum;
}
