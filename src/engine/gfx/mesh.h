#pragma once

#include "engine/core/math.h"
#include "engine/gfx/gl_object.h"
#include "engine/gfx/restorable.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace kiln {

/// The vertex inputs that all shaders share: aPosition, aNormal, aColor, aTexCoord and aExtra.
enum class Attribute { Position, Normal, Color, TexCoord, Extra };

/// Bytes reach the shader scaled to 0..1, or -1..1 when signed.
enum class Component { Float, Byte, SignedByte };

/// A colour as four Byte components.
inline glm::u8vec4 toBytes(glm::vec4 color) {
    return glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F;
}

struct VertexField {
    Attribute attribute{};
    Component component{};
    int count = 0;
    std::size_t offset = 0;
};

struct MeshDesc {
    std::size_t vertexBytes = 0;
    std::vector<VertexField> fields;
    /// Whether it is uploaded again every frame. Of any other, a copy is kept for when the context is lost.
    bool streamed = false;
    /// Each "vertex" describes one instance, whose corners the shader makes from gl_VertexID.
    bool perInstance = false;
    /// Indexed triangles whose `flat` outputs come from their last corner. Say so, and browsers on Metal and
    /// Direct3D draw them without a slow emulation.
    bool faceted = false;
};

/// A run of a mesh's vertices that move together, and a sphere around them to cull by.
struct MeshSection {
    int firstVertex = 0;
    int vertexCount = 0;
    /// Its meaning is up to whoever draws the mesh.
    int part = 0;
    glm::vec3 center{};
    float radius = 0;
};

/// A list of triangles, three vertices each.
class Mesh final : public Restorable {
public:
    Mesh(Gl& gl, const MeshDesc& desc);

    /// Replaces all the vertices.
    void upload(std::span<const std::byte> vertices);
    /// From then on, draws and `vertexCount` count these in place of the vertices that they name.
    void uploadIndices(std::span<const std::uint32_t> indices);
    void setSections(std::vector<MeshSection> sections) { sections_ = std::move(sections); }

    std::span<const MeshSection> sections() const { return sections_; }
    int vertexCount() const { return indexed() ? indexCount_ : vertexCount_; }
    bool indexed() const { return indices_.name() != 0; }
    bool perInstance() const { return desc_.perInstance; }
    bool faceted() const { return desc_.faceted; }
    unsigned name() const { return vertexArray_.name(); }

private:
    void allocate(Gl& gl);
    Renaming restore() override;

    MeshDesc desc_;
    GlObject vertexArray_;
    GlObject buffer_;
    GlObject indices_;
    std::vector<std::byte> vertexCopy_;
    std::vector<std::uint32_t> indexCopy_;
    int vertexCount_ = 0;
    int indexCount_ = 0;
    std::vector<MeshSection> sections_;
};

} // namespace kiln
