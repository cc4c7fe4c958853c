#include "engine/gfx/shader.h"

#include "engine/gfx/gl.h"

#include <cstring>

namespace kiln {
namespace {

constexpr std::array attributeNames = {"aPosition", "aNormal", "aColor", "aTexCoord", "aExtra"};

struct UniformType {
    GLenum type = 0;
    std::string_view name;
    std::size_t bytes = 0;
};

UniformType describe(GLenum type) {
    constexpr std::array<UniformType, 10> types = {{
        {GL_INT, "int", 4},
        {GL_FLOAT, "float", 4},
        {GL_FLOAT_VEC2, "vec2", 8},
        {GL_FLOAT_VEC3, "vec3", 12},
        {GL_FLOAT_VEC4, "vec4", 16},
        {GL_FLOAT_MAT4, "mat4", 64},
        {GL_SAMPLER_2D, "sampler2D", 0},
        {GL_SAMPLER_2D_SHADOW, "sampler2DShadow", 0},
        {GL_SAMPLER_CUBE, "samplerCube", 0},
        {GL_SAMPLER_CUBE_SHADOW, "samplerCubeShadow", 0},
    }};
    const auto found = std::ranges::find(types, type, &UniformType::type);
    return found == types.end() ? UniformType{type, "a type that cannot be set", 0} : *found;
}

std::string describe(GLenum type, int length) {
    return length > 1 ? concat(describe(type).name, "[", length, "]") : std::string(describe(type).name);
}

bool samplesCube(GLenum type) {
    return type == GL_SAMPLER_CUBE || type == GL_SAMPLER_CUBE_SHADOW;
}

GLenum samplerFor(const TextureDesc& desc) {
    if (desc.cube) {
        return desc.compare ? GL_SAMPLER_CUBE_SHADOW : GL_SAMPLER_CUBE;
    }
    return desc.compare ? GL_SAMPLER_2D_SHADOW : GL_SAMPLER_2D;
}

using InfoLog = std::array<char, 2048>;

GLuint attachStage(Gl& gl, GLuint program, GLenum stage, const ShaderDesc& desc) {
    constexpr std::string_view esHeader = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                          "precision highp sampler2D;\nprecision highp sampler2DShadow;\n"
                                          "precision highp samplerCubeShadow;\n";
    const std::string source =
        concat(gl.isEs() ? esHeader : "#version 330 core\n", "#define ",
               stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", "\n#line 1\n", desc.source);
    const char* text = source.c_str();
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 1, &text, nullptr);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    return shader;
}

Error findFault(Gl& gl, GLuint program, std::span<const GLuint> stages, const ShaderDesc& desc) {
    InfoLog messages{};
    for (const GLuint stage : stages) {
        GLint compiled = GL_FALSE;
        gl->GetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
        if (compiled == GL_FALSE) {
            gl->GetShaderInfoLog(stage, messages.size(), nullptr, messages.data());
            return {concat(desc.name, ": does not compile: ", trim(messages.data()))};
        }
    }
    gl->GetProgramInfoLog(program, messages.size(), nullptr, messages.data());
    return {concat(desc.name, ": does not link: ", trim(messages.data()))};
}

} // namespace

Result<Shader> Shader::compile(Gl& gl, const Log& log, const ShaderDesc& desc) {
    GlObject program(gl, GlObject::Kind::Program);
    const std::array stages = {attachStage(gl, program.name(), GL_VERTEX_SHADER, desc),
                               attachStage(gl, program.name(), GL_FRAGMENT_SHADER, desc)};
    for (GLuint location = 0; location < attributeNames.size(); ++location) {
        gl->BindAttribLocation(program.name(), location, attributeNames[location]);
    }
    gl->LinkProgram(program.name());
    // Each question waits for the driver, so a sound shader is asked only this one.
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    const std::optional<Error> fault =
        linked == GL_FALSE ? std::optional(findFault(gl, program.name(), stages, desc)) : std::nullopt;
    for (const GLuint stage : stages) {
        gl->DeleteShader(stage);
    }
    return fault ? Result<Shader>(*fault) : Shader(std::move(program), log, desc);
}

Shader::Shader(GlObject program, const Log& log, ShaderDesc desc)
    : Restorable(&program.gl()), program_(std::move(program)), log_(&log), desc_(std::move(desc)) {
    discoverUniforms();
}

void Shader::relink(std::span<const Renaming> textures) {
    if (program_.name() == 0) {
        return;
    }
    // It fails only if the context is lost again, and then this is called again.
    Result<Shader> fresh = compile(program_.gl(), *log_, desc_);
    if (!fresh) {
        return;
    }
    for (Uniform& uniform : fresh->uniforms_) {
        if (const auto old = std::ranges::find(uniforms_, uniform.name, &Uniform::name);
            old != uniforms_.end()) {
            const auto renamed = std::ranges::find(textures, old->texture, &Renaming::first);
            uniform.texture = renamed == textures.end() ? 0 : renamed->second;
            uniform.value = old->value;
            uniform.changed = !uniform.value.empty();
        }
    }
    *this = std::move(*fresh);
}

void Shader::discoverUniforms() {
    Gl& gl = program_.gl();
    gl.useProgram(program_.name());
    GLint count = 0;
    gl->GetProgramiv(program_.name(), GL_ACTIVE_UNIFORMS, &count);
    int nextUnit = 0;
    for (GLint index = 0; index < count; ++index) {
        Uniform& uniform = uniforms_.emplace_back();
        std::array<char, 128> spelling{};
        gl->GetActiveUniform(program_.name(), index, spelling.size(), nullptr, &uniform.length, &uniform.type,
                             spelling.data());
        uniform.location = gl->GetUniformLocation(program_.name(), spelling.data());
        uniform.name = std::string(spelling.data(), std::strcspn(spelling.data(), "["));
        // Zero, as GL starts them.
        uniform.value.resize(describe(uniform.type).bytes * uniform.length);
        if (describe(uniform.type).name.starts_with("sampler") && nextUnit < Gl::textureUnits) {
            uniform.unit = nextUnit++;
            gl->Uniform1iv(uniform.location, 1, &uniform.unit);
        }
    }
}

void Shader::set(std::string_view uniform, int value) {
    store(uniform, GL_INT, &value, 1);
}

void Shader::set(std::string_view uniform, float value) {
    store(uniform, GL_FLOAT, &value, 1);
}

void Shader::set(std::string_view uniform, glm::vec2 value) {
    store(uniform, GL_FLOAT_VEC2, &value, 1);
}

void Shader::set(std::string_view uniform, glm::vec3 value) {
    store(uniform, GL_FLOAT_VEC3, &value, 1);
}

void Shader::set(std::string_view uniform, glm::vec4 value) {
    store(uniform, GL_FLOAT_VEC4, &value, 1);
}

void Shader::set(std::string_view uniform, const glm::mat4& value) {
    store(uniform, GL_FLOAT_MAT4, &value, 1);
}

void Shader::set(std::string_view uniform, std::span<const glm::vec4> values) {
    if (!values.empty()) {
        store(uniform, GL_FLOAT_VEC4, values.data(), static_cast<int>(values.size()));
    }
}

void Shader::set(std::string_view uniform, const Texture& texture) {
    if (Uniform* sampler = find(uniform, samplerFor(texture.desc()), 1)) {
        sampler->texture = texture.name();
    }
}

bool Shader::bind() {
    if (program_.name() == 0) {
        return false;
    }
    Gl& gl = program_.gl();
    gl.useProgram(program_.name());
    for (Uniform& uniform : uniforms_) {
        if (uniform.unit >= 0) {
            gl.bindTexture(uniform.unit, samplesCube(uniform.type) ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D,
                           uniform.texture);
        } else if (std::exchange(uniform.changed, false)) {
            send(uniform);
        }
    }
    return true;
}

Shader::Uniform* Shader::find(std::string_view uniform, unsigned type, int length) {
    const auto found = std::ranges::find(uniforms_, uniform, &Uniform::name);
    if (found == uniforms_.end()) {
        return nullptr;
    }
    if (found->type == type && length <= found->length) {
        return &*found;
    }
    if (!std::exchange(found->reported, true)) {
        log_->error("gfx", desc_.name, ": uniform ", uniform, " is ", describe(found->type, found->length),
                    " but was given ", describe(type, length));
    }
    return nullptr;
}

void Shader::store(std::string_view uniform, unsigned type, const void* values, int length) {
    Uniform* target = find(uniform, type, length);
    const std::size_t bytes = describe(type).bytes * length;
    if (target != nullptr && std::memcmp(target->value.data(), values, bytes) != 0) {
        std::memcpy(target->value.data(), values, bytes);
        target->changed = true;
    }
}

void Shader::send(const Uniform& uniform) const {
    Gl& gl = program_.gl();
    const auto* floats = reinterpret_cast<const GLfloat*>(uniform.value.data());
    switch (uniform.type) {
    case GL_INT:
        return gl->Uniform1iv(uniform.location, uniform.length,
                              reinterpret_cast<const GLint*>(uniform.value.data()));
    case GL_FLOAT:
        return gl->Uniform1fv(uniform.location, uniform.length, floats);
    case GL_FLOAT_VEC2:
        return gl->Uniform2fv(uniform.location, uniform.length, floats);
    case GL_FLOAT_VEC3:
        return gl->Uniform3fv(uniform.location, uniform.length, floats);
    case GL_FLOAT_VEC4:
        return gl->Uniform4fv(uniform.location, uniform.length, floats);
    default:
        return gl->UniformMatrix4fv(uniform.location, uniform.length, GL_FALSE, floats);
    }
}

} // namespace kiln
