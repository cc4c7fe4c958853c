#pragma once

// Private to engine/gfx.

#include "engine/core/log.h"
#include "engine/core/result.h"
#include "engine/gfx/restorable.h"

#include <GLES3/gl3.h>

#include <array>
#include <functional>
#include <vector>

namespace kiln {

// clang-format off
#define KILN_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindAttribLocation) X(BindBuffer) X(BindFramebuffer) \
    X(BindRenderbuffer) X(BindTexture) X(BindVertexArray) X(BlendFunc) X(BlitFramebuffer) X(BufferData) \
    X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteBuffers) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) X(DeleteTextures) \
    X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) X(Disable) X(DrawArraysInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(Finish) X(FramebufferRenderbuffer) X(FramebufferTexture2D) X(GenBuffers) \
    X(GenerateMipmap) X(GenFramebuffers) X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) \
    X(GetActiveUniform) X(GetError) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderiv) \
    X(GetUniformLocation) X(LinkProgram) X(PixelStorei) X(ReadPixels) X(RenderbufferStorageMultisample) \
    X(ShaderSource) X(TexParameteri) X(TexStorage2D) X(TexSubImage2D) X(Uniform1fv) X(Uniform1iv) \
    X(Uniform2fv) X(Uniform3fv) X(Uniform4fv) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribPointer) \
    X(VertexAttribDivisor) X(Viewport) X(DrawElementsInstanced) X(GetString) \
    X(CheckFramebufferStatus) X(DrawBuffers) X(IsFramebuffer) X(ReadBuffer)
// clang-format on

/// The context's functions, called as `gl->Clear(...)`, and the bindings that are worth not repeating.
class Gl {
public:
    static constexpr int textureUnits = 16;

    struct Functions {
#define KILN_DECLARE(name) decltype(&gl##name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
        KILN_GL_FUNCTIONS(KILN_DECLARE)
#undef KILN_DECLARE
    };

    explicit Gl(const Log& log) : log_(log) {}

    Result<> load(const std::function<void*(const char*)>& findFunction);

    /// Every call passes through here, so this is where they are counted.
    const Functions* operator->() {
        ++calls_;
        return &functions_;
    }
    int takeCallCount() {
        return std::exchange(calls_, 0);
    }

    void useProgram(GLuint program);
    void bindVertexArray(GLuint vertexArray);
    void bindTexture(int unit, GLenum target, GLuint texture);
    /// Binds it on the active unit, as the calls that change a texture need.
    void editTexture(GLenum target, GLuint texture);
    /// After a deletion, since the name may be given out again.
    void forgetBindings();

    /// Whether `flat` outputs can come from a triangle's first vertex. Metal and Direct3D know no other way,
    /// and to give GL's last vertex a driver on top of them reorders the triangles of each draw.
    bool offersFirstVertex() const {
        return provokingVertex_ != nullptr;
    }
    void useFirstVertex(bool first);

    /// Logs an error if the driver cannot draw into the bound framebuffer, which has this name.
    void checkFramebuffer(GLuint framebuffer, std::string_view kind, int width, int height);
    int incompleteFramebuffers() const {
        return incompleteFramebuffers_;
    }

    /// False for desktop OpenGL 3.3, which stands in where there is no GLES.
    bool isEs() const {
        return es_;
    }

    /// Names from an earlier generation mean nothing to the context, and must not be deleted.
    int generation() const {
        return generation_;
    }
    void restoreAll();

    void countVideoBytes(std::ptrdiff_t change) {
        videoBytes_ += change;
    }
    std::ptrdiff_t videoBytes() const {
        return videoBytes_;
    }

private:
    friend class Restorable;

    void activateUnit(int unit);

    const Log& log_;
    Functions functions_;
    void(GL_APIENTRYP provokingVertex_)(GLenum) = nullptr;
    bool firstVertex_ = false;
    int incompleteFramebuffers_ = 0;
    bool es_ = true;
    int generation_ = 0;
    std::vector<Restorable*> restorables_;
    int calls_ = 0;
    std::ptrdiff_t videoBytes_ = 0;
    GLuint program_ = 0;
    GLuint vertexArray_ = 0;
    int activeUnit_ = 0;
    std::array<GLuint, textureUnits> textures_{};
};

} // namespace kiln
