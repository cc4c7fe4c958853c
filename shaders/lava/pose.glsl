// Every moving part is a row of one table, written by lava/view/pose_table.cpp.
uniform sampler2D uPoses;
uniform int uFirstPose;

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
    int row = uFirstPose + gl_InstanceID + int(part);
    vec4 first = texelFetch(uPoses, ivec2(0, row), 0);
    vec4 third = texelFetch(uPoses, ivec2(2, row), 0);
    vec4 fourth = texelFetch(uPoses, ivec2(3, row), 0);
    return Pose(first.xyz, first.w, texelFetch(uPoses, ivec2(1, row), 0), third.xyz, third.w, fourth.rgb, fourth.w);
}

vec3 rotate(vec4 quaternion, vec3 vector) {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}
