#pragma once

#include <cstddef>
#include <utility>

namespace kiln {

class Gl;

/// Owns one object of the GL context. The device that made it must outlive it.
class GlObject {
public:
    enum class Kind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program };

    GlObject() = default;
    GlObject(Gl& gl, Kind kind);
    GlObject(GlObject&& other) noexcept
        : gl_(other.gl_), kind_(other.kind_), generation_(other.generation_),
          name_(std::exchange(other.name_, 0)), bytes_(other.bytes_) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(kind_, other.kind_);
        std::swap(generation_, other.generation_);
        std::swap(name_, other.name_);
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~GlObject();

    Gl& gl() const { return *gl_; }
    /// Zero when empty.
    unsigned name() const { return name_; }
    /// What it holds, for FrameStats::videoBytes.
    void setBytes(std::ptrdiff_t bytes);

private:
    Gl* gl_ = nullptr;
    Kind kind_{};
    int generation_ = 0;
    unsigned name_ = 0;
    std::ptrdiff_t bytes_ = 0;
};

} // namespace kiln
