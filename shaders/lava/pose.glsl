// Every moving part is a row of one table, written by lava/view/render/pose_table.cpp. Eight rows lie side by side.
uniform sampler2D uPoses;
// x: the first row of this draw; y: how many each instance has; z up to w: the parts that are hidden.
uniform vec4 uRows;

struct Pose {
    vec3 position;
    float flash;
    vec4 rotation;
    vec3 scale;
    float glow;
    vec3 tint;
    float shyness;
};

Pose findPose(float part) {
    int row = int(uRows.x + part) + gl_InstanceID * int(uRows.y);
    ivec2 texel = ivec2((row & 7) * 4, row >> 3);
    vec4 first = texelFetch(uPoses, texel, 0);
    vec4 second = texelFetch(uPoses, texel + ivec2(1, 0), 0);
    vec4 third = texelFetch(uPoses, texel + ivec2(2, 0), 0);
    vec4 fourth = texelFetch(uPoses, texel + ivec2(3, 0), 0);
    bool hidden = part >= uRows.y || (part >= uRows.z && part < uRows.w);
    return Pose(first.xyz, first.w, second, hidden ? vec3(0.0) : third.xyz, third.w, fourth.rgb, fourth.w);
}

vec3 rotate(vec4 quaternion, vec3 vector) {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}
