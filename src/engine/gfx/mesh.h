#pragma once

#include "engine/gfx/gl_object.h"

#include <cstddef>
#include <span>
#include <vector>

namespace kiln {

/// The vertex inputs that all shaders share: aPosition, aNormal, aColor, aTexCoord and aExtra.
enum class Attribute { Position, Normal, Color, TexCoord, Extra };

/// Bytes reach the shader scaled to 0..1, or -1..1 when signed.
enum class Component { Float, Byte, SignedByte };

struct VertexField {
    Attribute attribute{};
    Component component{};
    int count = 0;
    std::size_t offset = 0;
};

struct MeshDesc {
    std::size_t vertexBytes = 0;
    std::vector<VertexField> fields;
    /// Whether it is uploaded again every frame.
    bool streamed = false;
};

/// A list of triangles, three vertices each.
class Mesh {
public:
    Mesh(Gl& gl, const MeshDesc& desc);

    /// Replaces all the vertices.
    void upload(std::span<const std::byte> vertices);

    int vertexCount() const { return vertexCount_; }
    unsigned name() const { return vertexArray_.name(); }

private:
    GlObject vertexArray_;
    GlObject buffer_;
    std::size_t vertexBytes_;
    bool streamed_;
    int vertexCount_ = 0;
};

} // namespace kiln
