#include "engine/gfx/mesh.h"

#include "engine/gfx/gl.h"

namespace kiln {

Mesh::Mesh(Gl& gl, const MeshDesc& desc)
    : vertexArray_(gl, GlObject::Kind::VertexArray), buffer_(gl, GlObject::Kind::Buffer),
      vertexBytes_(desc.vertexBytes), streamed_(desc.streamed), perInstance_(desc.perInstance) {
    constexpr std::array<GLenum, 3> types = {GL_FLOAT, GL_UNSIGNED_BYTE, GL_BYTE};
    gl.bindVertexArray(name());
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    for (const VertexField& field : desc.fields) {
        const auto location = static_cast<GLuint>(field.attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset in place of a pointer.
        const auto* offset = reinterpret_cast<const void*>(field.offset);
        gl->EnableVertexAttribArray(location);
        gl->VertexAttribDivisor(location, desc.perInstance ? 1 : 0);
        gl->VertexAttribPointer(location, field.count, types[static_cast<int>(field.component)],
                                field.component == Component::Float ? GL_FALSE : GL_TRUE,
                                static_cast<GLsizei>(desc.vertexBytes), offset);
    }
}

void Mesh::upload(std::span<const std::byte> vertices) {
    KILN_ASSERT(vertices.size() % vertexBytes_ == 0);
    vertexCount_ = static_cast<int>(vertices.size() / vertexBytes_);
    if (vertices.empty()) {
        return;
    }
    buffer_.setBytes(std::ssize(vertices));
    Gl& gl = buffer_.gl();
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    gl->BufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(),
                   streamed_ ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

void Mesh::uploadIndices(std::span<const std::uint32_t> indices) {
    Gl& gl = buffer_.gl();
    if (!indexed()) {
        indices_ = GlObject(gl, GlObject::Kind::Buffer);
    }
    indexCount_ = static_cast<int>(indices.size());
    const std::ptrdiff_t bytes = std::ssize(std::as_bytes(indices));
    indices_.setBytes(bytes);
    gl.bindVertexArray(name());
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, bytes, indices.data(),
                   streamed_ ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

} // namespace kiln
