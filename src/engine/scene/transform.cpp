#include "engine/scene/transform.h"

namespace kiln {

glm::quat facing(float yaw, float pitch, float roll) {
    return glm::angleAxis(yaw, glm::vec3(0, 1, 0)) * glm::angleAxis(pitch, glm::vec3(1, 0, 0)) *
           glm::angleAxis(roll, glm::vec3(0, 0, 1));
}

} // namespace kiln
