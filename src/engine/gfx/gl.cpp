#include "engine/gfx/gl.h"

#include "engine/core/text.h"
#include "engine/gfx/gl_object.h"

namespace kiln {

Result<> Gl::load(const std::function<void*(const char*)>& findFunction) {
    const char* missing = nullptr;
    const auto find = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(findFunction(name));
        missing = function == nullptr ? name : missing;
    };
#if KILN_LINKS_GL
#define KILN_FIND(name) functions_.name = gl##name;
#else
#define KILN_FIND(name) find(functions_.name, "gl" #name);
#endif
    KILN_GL_FUNCTIONS(KILN_FIND)
#undef KILN_FIND
    if (missing != nullptr) {
        return Error{concat("This game needs OpenGL ES 3.0, and the graphics driver has no ", missing, ".")};
    }
    const auto* reported = reinterpret_cast<const char*>(functions_.GetString(GL_VERSION));
    const std::string_view version = reported != nullptr ? reported : "OpenGL ES";
    es_ = version.starts_with("OpenGL ES");
    // GLES has no such function, though EGL finds one of any name. A page has it where the browser does.
    if (!es_ || version.find("WebGL") != std::string_view::npos) {
        find(provokingVertex_, "glProvokingVertex");
    }
    return {};
}

void Gl::useFirstVertex(bool first) {
    constexpr GLenum firstVertexConvention = 0x8E4D;
    constexpr GLenum lastVertexConvention = 0x8E4E;
    if (offersFirstVertex() && std::exchange(firstVertex_, first) != first) {
        ++calls_;
        provokingVertex_(first ? firstVertexConvention : lastVertexConvention);
    }
}

void Gl::checkFramebuffer(GLuint framebuffer, std::string_view kind, int width, int height) {
    const GLenum status = (*this)->CheckFramebufferStatus(GL_FRAMEBUFFER);
    // A lost context knows no framebuffer, and this one is made again when it returns.
    if (status != GL_FRAMEBUFFER_COMPLETE && (*this)->IsFramebuffer(framebuffer) == GL_TRUE) {
        incompleteFramebuffers_ += 1;
        log_.error("gfx", "the graphics driver cannot draw into a ", kind, " of ", width, "x", height,
                   " (framebuffer status ", status, ")");
    }
}

void Gl::restoreAll() {
    generation_ += 1;
    activeUnit_ = -1;
    firstVertex_ = false;
    forgetBindings();
    // A copy, since restoring one may make others for a moment.
    const std::vector<Restorable*> all = restorables_;
    std::vector<Restorable::Renaming> textures;
    for (Restorable* object : all) {
        if (const Restorable::Renaming renamed = object->restore(); renamed.first != 0) {
            textures.push_back(renamed);
        }
    }
    for (Restorable* object : all) {
        object->relink(textures);
    }
}

Restorable::Restorable(Gl* gl) : gl_(gl) {
    if (gl_ != nullptr) {
        gl_->restorables_.push_back(this);
    }
}

Restorable& Restorable::operator=(Restorable&& other) noexcept {
    if (gl_ == nullptr && other.gl_ != nullptr) {
        gl_ = other.gl_;
        gl_->restorables_.push_back(this);
    }
    return *this;
}

Restorable::~Restorable() {
    if (gl_ != nullptr) {
        std::erase(gl_->restorables_, this);
    }
}

void Gl::useProgram(GLuint program) {
    if (std::exchange(program_, program) != program) {
        (*this)->UseProgram(program);
    }
}

void Gl::bindVertexArray(GLuint vertexArray) {
    if (std::exchange(vertexArray_, vertexArray) != vertexArray) {
        (*this)->BindVertexArray(vertexArray);
    }
}

void Gl::bindTexture(int unit, GLenum target, GLuint texture) {
    if (std::exchange(textures_[unit], texture) != texture) {
        activateUnit(unit);
        (*this)->BindTexture(target, texture);
    }
}

void Gl::editTexture(GLenum target, GLuint texture) {
    constexpr int spareUnit = textureUnits - 1;
    activateUnit(spareUnit);
    bindTexture(spareUnit, target, texture);
}

void Gl::forgetBindings() {
    constexpr GLuint unknown = ~0U;
    program_ = unknown;
    vertexArray_ = unknown;
    textures_.fill(unknown);
}

void Gl::activateUnit(int unit) {
    if (std::exchange(activeUnit_, unit) != unit) {
        (*this)->ActiveTexture(GL_TEXTURE0 + unit);
    }
}

GlObject::GlObject(Gl& gl, Kind kind) : gl_(&gl), kind_(kind), generation_(gl.generation()) {
    switch (kind) {
    case Kind::Buffer:
        gl->GenBuffers(1, &name_);
        break;
    case Kind::VertexArray:
        gl->GenVertexArrays(1, &name_);
        break;
    case Kind::Texture:
        gl->GenTextures(1, &name_);
        break;
    case Kind::Renderbuffer:
        gl->GenRenderbuffers(1, &name_);
        break;
    case Kind::Framebuffer:
        gl->GenFramebuffers(1, &name_);
        break;
    case Kind::Program:
        name_ = gl->CreateProgram();
        break;
    }
}

GlObject::~GlObject() {
    if (name_ == 0) {
        return;
    }
    Gl& gl = *gl_;
    gl.countVideoBytes(-bytes_);
    if (generation_ != gl.generation()) {
        return;
    }
    switch (kind_) {
    case Kind::Buffer:
        gl->DeleteBuffers(1, &name_);
        break;
    case Kind::VertexArray:
        gl->DeleteVertexArrays(1, &name_);
        break;
    case Kind::Texture:
        gl->DeleteTextures(1, &name_);
        break;
    case Kind::Renderbuffer:
        gl->DeleteRenderbuffers(1, &name_);
        break;
    case Kind::Framebuffer:
        gl->DeleteFramebuffers(1, &name_);
        break;
    case Kind::Program:
        gl->DeleteProgram(name_);
        break;
    }
    gl.forgetBindings();
}

void GlObject::setBytes(std::ptrdiff_t bytes) {
    gl_->countVideoBytes(bytes - std::exchange(bytes_, bytes));
}

} // namespace kiln
