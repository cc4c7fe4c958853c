#include "engine/gfx/device.h"

#include "engine/gfx/gl.h"

namespace kiln {

Result<std::unique_ptr<Device>> Device::create(const std::function<void*(const char*)>& findFunction,
                                               const Log& log, bool offscreen) {
    auto gl = std::make_unique<Gl>(log);
    if (const Result<> loaded = gl->load(findFunction); !loaded) {
        return loaded.error();
    }
    return std::make_unique<Device>(std::move(gl), log, offscreen);
}

Device::Device(std::unique_ptr<Gl> gl, const Log& log, bool offscreen)
    : gl_(std::move(gl)), log_(log), offscreen_(offscreen),
      cover_(*gl_,
             {.vertexBytes = sizeof(glm::vec2), .fields = {{Attribute::Position, Component::Float, 2}}}) {
    constexpr std::array<glm::vec2, 3> corners = {{{-1, -1}, {3, -1}, {-1, 3}}};
    cover_.upload(std::as_bytes(std::span(corners)));
    if (const GLubyte* name = (*gl_)->GetString(GL_RENDERER)) {
        rendererName_ = reinterpret_cast<const char*>(name);
    }
    setUp();
}

void Device::restore() {
    setUp();
    gl_->restoreAll();
}

void Device::setUp() {
    state_ = {.depth = Depth::Ignore, .blend = false, .cullBackFaces = false};
    if (!gl_->isEs()) {
        // GLES always filters across the edges of a cube, and has no name for it.
        constexpr GLenum seamlessCubes = 0x884F;
        (*gl_)->Enable(seamlessCubes);
    }
    (*gl_)->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    (*gl_)->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // So that a sky at exactly the far plane passes.
    (*gl_)->DepthFunc(GL_LEQUAL);
    (*gl_)->DepthMask(GL_FALSE);
}

Device::~Device() = default;

void Device::beginFrame(glm::ivec2 screenSize) {
    if (offscreen_ && screenSize != screenSize_) {
        offscreenTarget_ = createRenderTarget({.size = screenSize, .depth = false});
    }
    screenSize_ = screenSize;
}

void Device::beginScene() {
    inScene_ = renderScale_ < 1;
    if (!inScene_) {
        sceneTarget_.reset();
    } else if (!sceneTarget_ || sceneTarget_->size() != sceneSize()) {
        sceneTarget_ = createRenderTarget({.size = sceneSize(), .depth = false});
    }
}

void Device::endScene() {
    if (!std::exchange(inScene_, false) || !sceneTarget_) {
        return;
    }
    const glm::ivec2 from = sceneTarget_->size();
    beginPass({});
    (*gl_)->BindFramebuffer(GL_READ_FRAMEBUFFER, sceneTarget_->name());
    (*gl_)->BlitFramebuffer(0, 0, from.x, from.y, 0, 0, screenSize_.x, screenSize_.y, GL_COLOR_BUFFER_BIT,
                            GL_LINEAR);
}

void Device::beginPass(const PassDesc& pass) {
    Gl& gl = *gl_;
    const std::optional<RenderTarget>& screen = inScene_ ? sceneTarget_ : offscreenTarget_;
    const RenderTarget* target = pass.target == nullptr && screen ? &*screen : pass.target;
    passSize_ = target != nullptr ? target->size() : screenSize_;
    const glm::vec2 whole = pass.target == nullptr || pass.coversScreen ? screenSize_ : passSize_;
    passScale_ = glm::vec2(passSize_) / glm::max(whole, 1.0F);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target != nullptr ? target->name(pass.face) : 0);
    setViewport({.size = whole});
    if (const auto color = pass.clearColor) {
        applyState({.depth = Depth::TestAndWrite});
        gl->ClearColor(color->r, color->g, color->b, color->a);
        gl->Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
}

void Device::setViewport(const Rect& viewport) {
    const glm::ivec2 from = glm::round(viewport.corner * passScale_);
    const glm::ivec2 to = glm::round(viewport.at(1, 1) * passScale_);
    (*gl_)->Viewport(from.x, passSize_.y - to.y, to.x - from.x, to.y - from.y);
}

void Device::draw(Shader& shader, const Mesh& mesh, const DrawDesc& desc) {
    const int vertexCount = desc.vertexCount.value_or(mesh.vertexCount());
    KILN_ASSERT((mesh.perInstance() ? desc.instances : desc.firstVertex + vertexCount) <= mesh.vertexCount());
    if (vertexCount == 0 || desc.instances == 0 || !shader.bind()) {
        return;
    }
    applyState(desc);
    gl_->bindVertexArray(mesh.name());
    gl_->useFirstVertex(mesh.faceted());
    const GLenum primitive = desc.lines ? GL_LINES : GL_TRIANGLES;
    if (mesh.indexed()) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset in place of a pointer.
        const auto* offset = reinterpret_cast<const void*>(desc.firstVertex * sizeof(std::uint32_t));
        (*gl_)->DrawElementsInstanced(primitive, vertexCount, GL_UNSIGNED_INT, offset, desc.instances);
    } else {
        (*gl_)->DrawArraysInstanced(primitive, desc.firstVertex, vertexCount, desc.instances);
    }
    ++drawCalls_;
    vertices_ += vertexCount * desc.instances;
}

void Device::drawCover(Shader& shader, const DrawDesc& desc) {
    draw(shader, cover_, desc);
}

void Device::endFrame() {
    // Asking stalls a browser, so release builds never do.
    if constexpr (developmentBuild) {
        if (const GLenum code = (*gl_)->GetError(); code != GL_NO_ERROR) {
            log_.error("gfx", "GL error ", code);
        }
    }
    stats_ = {.drawCalls = std::exchange(drawCalls_, 0),
              .glCalls = gl_->takeCallCount(),
              .vertices = std::exchange(vertices_, 0),
              .videoBytes = gl_->videoBytes()};
}

int Device::incompleteFramebuffers() const {
    return gl_->incompleteFramebuffers();
}

void Device::finish() {
    (*gl_)->Finish();
}

Image Device::readScreen() {
    beginPass({});
    return readPixels(screenSize_);
}

// By way of twice the size, since one linear step would pass over most pixels of a large screen.
Image Device::readScreen(const Rect& region, glm::ivec2 size) {
    const std::array steps = {createRenderTarget({.size = 2 * size, .depth = false}),
                              createRenderTarget({.size = size, .depth = false})};
    glm::ivec2 from(region.corner.x, static_cast<float>(screenSize_.y) - region.at(1, 1).y);
    glm::ivec2 to = from + glm::ivec2(region.size);
    beginPass({});
    for (const RenderTarget& step : steps) {
        (*gl_)->BindFramebuffer(GL_DRAW_FRAMEBUFFER, step.name());
        (*gl_)->BlitFramebuffer(from.x, from.y, to.x, to.y, 0, 0, step.size().x, step.size().y,
                                GL_COLOR_BUFFER_BIT, GL_LINEAR);
        (*gl_)->BindFramebuffer(GL_READ_FRAMEBUFFER, step.name());
        from = {};
        to = step.size();
    }
    Image image = readPixels(size);
    beginPass({});
    return image;
}

Image Device::readPixels(glm::ivec2 size) {
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{4} * size.x;
    Image image{size, std::vector<std::uint8_t>(rowBytes * size.y)};
    (*gl_)->ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int row = 0; row < size.y / 2; ++row) {
        const auto top = image.rgba.begin() + row * rowBytes;
        std::swap_ranges(top, top + rowBytes, image.rgba.end() - (row + 1) * rowBytes);
    }
    return image;
}

void Device::applyState(const DrawDesc& desc) {
    Gl& gl = *gl_;
    const auto toggle = [&gl](GLenum capability, bool was, bool wanted) {
        if (was != wanted) {
            (wanted ? gl->Enable : gl->Disable)(capability);
        }
    };
    toggle(GL_DEPTH_TEST, state_.depth != Depth::Ignore, desc.depth != Depth::Ignore);
    toggle(GL_BLEND, state_.blend, desc.blend);
    toggle(GL_CULL_FACE, state_.cullBackFaces, desc.cullBackFaces);
    if (const bool write = desc.depth == Depth::TestAndWrite;
        write != (state_.depth == Depth::TestAndWrite)) {
        gl->DepthMask(write ? GL_TRUE : GL_FALSE);
    }
    state_ = desc;
}

} // namespace kiln
