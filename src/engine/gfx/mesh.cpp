#include "engine/gfx/mesh.h"

#include "engine/gfx/gl.h"

#include <algorithm>

namespace kiln {
namespace {

// Each triangle keeps its winding.
std::vector<std::uint32_t> withLastCornersFirst(std::vector<std::uint32_t> indices) {
    for (auto first = indices.begin(); indices.end() - first >= 3; first += 3) {
        std::rotate(first, first + 2, first + 3);
    }
    return indices;
}

} // namespace

Mesh::Mesh(Gl& gl, const MeshDesc& desc) : Restorable(&gl), desc_(desc) {
    allocate(gl);
}

Restorable::Renaming Mesh::restore() {
    if (name() != 0) {
        allocate(buffer_.gl());
        upload(std::exchange(vertexCopy_, {}));
        if (std::exchange(indices_, {}).name() != 0) {
            uploadIndices(std::exchange(indexCopy_, {}));
        }
    }
    return {};
}

void Mesh::allocate(Gl& gl) {
    vertexArray_ = GlObject(gl, GlObject::Kind::VertexArray);
    buffer_ = GlObject(gl, GlObject::Kind::Buffer);
    constexpr std::array<GLenum, 3> types = {GL_FLOAT, GL_UNSIGNED_BYTE, GL_BYTE};
    gl.bindVertexArray(name());
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    for (const VertexField& field : desc_.fields) {
        const auto location = static_cast<GLuint>(field.attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset in place of a pointer.
        const auto* offset = reinterpret_cast<const void*>(field.offset);
        gl->EnableVertexAttribArray(location);
        gl->VertexAttribDivisor(location, desc_.perInstance ? 1 : 0);
        gl->VertexAttribPointer(location, field.count, types[static_cast<int>(field.component)],
                                field.component == Component::Float ? GL_FALSE : GL_TRUE,
                                static_cast<GLsizei>(desc_.vertexBytes), offset);
    }
}

void Mesh::upload(std::span<const std::byte> vertices) {
    KILN_ASSERT(vertices.size() % desc_.vertexBytes == 0);
    vertexCount_ = static_cast<int>(vertices.size() / desc_.vertexBytes);
    if (!desc_.streamed) {
        vertexCopy_.assign(vertices.begin(), vertices.end());
    }
    if (vertices.empty()) {
        return;
    }
    buffer_.setBytes(std::ssize(vertices));
    Gl& gl = buffer_.gl();
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    gl->BufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(),
                   desc_.streamed ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

void Mesh::uploadIndices(std::span<const std::uint32_t> indices) {
    Gl& gl = buffer_.gl();
    if (!indexed()) {
        indices_ = GlObject(gl, GlObject::Kind::Buffer);
    }
    indexCopy_.assign(indices.begin(), indices.end());
    indexCount_ = static_cast<int>(indices.size());
    const std::ptrdiff_t bytes = std::ssize(std::as_bytes(indices));
    indices_.setBytes(bytes);
    gl.bindVertexArray(name());
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    std::vector<std::uint32_t> turned;
    if (desc_.faceted && gl.offersFirstVertex()) {
        turned = withLastCornersFirst(indexCopy_);
        indices = turned;
    }
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, bytes, indices.data(),
                   desc_.streamed ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

} // namespace kiln
