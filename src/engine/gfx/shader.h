#pragma once

#include "engine/core/log.h"
#include "engine/gfx/texture.h"

#include <glm/mat4x4.hpp>

#include <vector>

namespace kiln {

struct ShaderDesc {
    /// For messages.
    std::string name;
    /// GLSL ES 3.00 without the #version line. It is compiled twice: with VERTEX defined, then FRAGMENT.
    std::string source;
};

/// A linked program and the values of its uniforms, which reach GL only when they have changed.
/// A value of the wrong type is reported once and ignored. A name the program lacks is only ignored,
/// because compilers drop the uniforms that nothing uses.
class Shader final : public Restorable {
public:
    /// Draws nothing.
    Shader() : Restorable(nullptr) {}
    static Result<Shader> compile(Gl& gl, const Log& log, const ShaderDesc& desc);

    void set(std::string_view uniform, int value);
    void set(std::string_view uniform, float value);
    void set(std::string_view uniform, glm::vec2 value);
    void set(std::string_view uniform, glm::vec3 value);
    void set(std::string_view uniform, glm::vec4 value);
    void set(std::string_view uniform, const glm::mat4& value);
    /// The first elements of an array.
    void set(std::string_view uniform, std::span<const glm::vec4> values);
    /// The texture must live until the draw.
    void set(std::string_view uniform, const Texture& texture);

    /// Makes this the current program, with its uniforms and textures up to date. False if it is empty.
    bool bind();

private:
    struct Uniform {
        std::string name;
        unsigned type = 0;
        int location = 0;
        int length = 1;
        std::vector<std::byte> value;
        bool changed = false;
        bool reported = false;
        /// For samplers.
        int unit = -1;
        unsigned texture = 0;
    };

    Shader(GlObject program, const Log& log, ShaderDesc desc);
    void relink(std::span<const Renaming> textures) override;
    void discoverUniforms();
    Uniform* find(std::string_view uniform, unsigned type, int length);
    void store(std::string_view uniform, unsigned type, const void* values, int length);
    void send(const Uniform& uniform) const;

    GlObject program_;
    const Log* log_ = nullptr;
    ShaderDesc desc_;
    std::vector<Uniform> uniforms_;
};

} // namespace kiln
