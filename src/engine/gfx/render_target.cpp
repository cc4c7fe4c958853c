#include "engine/gfx/render_target.h"

#include "engine/gfx/gl.h"

namespace kiln {
namespace {

GlObject attachRenderbuffer(Gl& gl, const RenderTargetDesc& desc, GLenum attachment, GLenum storage) {
    GlObject buffer(gl, GlObject::Kind::Renderbuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, desc.multisampled ? 4 : 0, storage, desc.size.x,
                                       desc.size.y);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    buffer.setBytes(std::ptrdiff_t{desc.multisampled ? 16 : 4} * desc.size.x * desc.size.y);
    return buffer;
}

void attachDepthAlone(Gl& gl, GLenum face, const Texture& texture) {
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, face, texture.name(), 0);
    // Before OpenGL 4.1, a framebuffer is incomplete while these name a colour that it lacks.
    constexpr GLenum none = GL_NONE;
    gl->DrawBuffers(1, &none);
    gl->ReadBuffer(none);
}

Format formatOf(const RenderTargetDesc& desc) {
    if (desc.color) {
        return Format::Rgba8;
    }
    return desc.coarse ? Format::Depth16 : Format::Depth24;
}

} // namespace

RenderTarget::RenderTarget(Gl& gl, const RenderTargetDesc& desc)
    : Restorable(&gl), desc_(desc), texture_(gl, {.size = desc.size,
                                                  .format = formatOf(desc),
                                                  .filter = desc.filter,
                                                  .compare = !desc.color,
                                                  .cube = desc.cube}) {
    KILN_ASSERT(desc.color ? !desc.cube : !desc.multisampled);
    attach(gl);
}

void RenderTarget::relink(std::span<const Renaming> /*textures*/) {
    if (name() != 0) {
        attach(framebuffers_[0].gl());
    }
}

void RenderTarget::attach(Gl& gl) {
    const auto begin = [&gl](GlObject& framebuffer) {
        framebuffer = GlObject(gl, GlObject::Kind::Framebuffer);
        gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    };
    const auto check = [&](const GlObject& framebuffer, std::string_view kind) {
        gl.checkFramebuffer(framebuffer.name(), kind, size().x, size().y);
    };
    if (!desc_.color) {
        for (int face = 0; face < (desc_.cube ? cubeFaces : 1); ++face) {
            begin(framebuffers_[face]);
            attachDepthAlone(gl, desc_.cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D,
                             texture_);
            check(framebuffers_[face], "shadow map");
        }
        return;
    }
    begin(framebuffers_[0]);
    if (desc_.depth) {
        depth_ = attachRenderbuffer(gl, desc_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    if (desc_.multisampled) {
        colorSamples_ = attachRenderbuffer(gl, desc_, GL_COLOR_ATTACHMENT0, GL_RGBA8);
        check(framebuffers_[0], "multisampled picture");
        begin(resolveFramebuffer_);
    }
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    check(desc_.multisampled ? resolveFramebuffer_ : framebuffers_[0], "picture");
}

void RenderTarget::resolve() {
    if (resolveFramebuffer_.name() == 0) {
        return;
    }
    Gl& gl = resolveFramebuffer_.gl();
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, name());
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolveFramebuffer_.name());
    gl->BlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace kiln
