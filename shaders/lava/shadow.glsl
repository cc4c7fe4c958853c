// Depth as a light sees it.

#ifdef VERTEX
#include "pose.glsl"
uniform mat4 uViewProjection;

in vec3 aPosition;
in float aExtra;

void main() {
    Pose pose = findPose(aExtra);
    gl_Position = uViewProjection * vec4(pose.position + rotate(pose.rotation, aPosition * pose.scale), 1.0);
}

#else
out vec4 color;

void main() {
    color = vec4(0.0);
}
#endif
