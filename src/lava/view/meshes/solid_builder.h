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
        /// What stands above this height near the model's middle is pressed flat, as hair is by a hat.
        std::optional<float> crop;
    };

    explicit SolidBuilder(kiln::AssetCache& assets) : assets_(assets) {}

    /// From assets/lava/models.
    static kiln::Asset<kiln::Model> loadModel(kiln::AssetCache& assets, std::string_view name);
    void addModel(std::string_view name, const Placement& placement);
    void addTriangle(const kiln::Model::Triangle& triangle, int part);
    /// What is added next is culled apart from what came before.
    void beginSection() { seams_.push_back(vertexCount()); }
    /// Adds all its triangles a second time, on the same vertices.
    void repeat();

    /// As draws count them: three for each triangle.
    int vertexCount() const { return static_cast<int>(indices_.size()); }
    /// With a section for each model, and for each run of loose triangles in one part.
    kiln::Mesh build(kiln::Device& device) const;

private:
    /// The shader takes these from the last corner of a triangle, so the other two may be any face's.
    struct Finish {
        /// w says whether it takes the pose's tint.
        glm::i8vec4 normal{};
        /// a says whether it glows.
        glm::u8vec4 color{};

        bool operator==(const Finish&) const = default;
    };
    struct Vertex {
        glm::vec3 position{};
        /// All zero until a triangle ends here.
        Finish finish;
        float part = 0;
    };

    /// A recent vertex in that place; given a finish, only one that has it or can take it.
    std::optional<std::uint32_t> findVertex(const Vertex& wanted) const;
    std::uint32_t shareVertex(const Vertex& wanted);
    std::vector<kiln::MeshSection> findSections() const;

    kiln::AssetCache& assets_;
    std::vector<Vertex> vertices_;
    /// Chains of the vertices whose positions hash alike. A link is an index plus one, and zero ends them.
    std::array<int, 256> newest_{};
    std::vector<int> older_;
    std::vector<std::uint32_t> indices_;
    /// The first index of each model, and of whatever follows one.
    std::vector<int> seams_;
};

} // namespace lava
