#pragma once

#include "engine/assets/model.h"
#include "engine/gfx/device.h"
#include "engine/scene/transform.h"

#include <glm/ext/vector_int4_sized.hpp>
namespace lava {

/// Joins models and faces into one mesh for shaders/lava/solid.glsl. Each belongs to a numbered part,
/// which is the row of the pose table that moves it.
class SolidBuilder {
public:
    struct Placement {
        int part = 0;
        /// A negative scale mirrors.
        kiln::Transform transform;
        /// Fixes the colour of tinted materials, which otherwise take their pose's.
        std::optional<glm::vec3> tint;
    };

    explicit SolidBuilder(kiln::AssetCache& assets) : assets_(assets) {}

    /// From assets/lava/models.
    void addModel(std::string_view name, const Placement& placement);
    void addTriangle(const kiln::Model::Triangle& triangle, int part);

    int vertexCount() const { return static_cast<int>(vertices_.size()); }
    kiln::Mesh build(kiln::Device& device) const;

private:
    struct Vertex {
        glm::vec3 position{};
        /// w says whether it takes the pose's tint.
        glm::i8vec4 normal{};
        /// a says whether it glows.
        glm::u8vec4 color{};
        float part = 0;
    };

    kiln::AssetCache& assets_;
    std::vector<Vertex> vertices_;
};

} // namespace lava
