#pragma once

#include "engine/assets/image.h"
#include "engine/gfx/mesh.h"
#include "engine/gfx/render_target.h"
#include "engine/gfx/shader.h"

#include <functional>
#include <memory>

namespace kiln {

struct PassDesc {
    /// Null for the screen, which has no depth buffer.
    const RenderTarget* target = nullptr;
    /// Given this, depth is cleared too.
    std::optional<glm::vec4> clearColor;
    /// Of a cube.
    int face = 0;
    /// The target stands for the whole screen at another size, and viewports are in the screen's pixels.
    bool coversScreen = false;
};

enum class Depth { Ignore, Test, TestAndWrite };

struct DrawDesc {
    Depth depth = Depth::TestAndWrite;
    /// With premultiplied alpha, so a colour whose alpha is zero adds light.
    bool blend = false;
    bool cullBackFaces = true;
    int firstVertex = 0;
    /// The whole mesh if not given.
    std::optional<int> vertexCount;
    int instances = 1;
    /// Two vertices each and one pixel wide, in place of triangles.
    bool lines = false;
};

struct FrameStats {
    int drawCalls = 0;
    int glCalls = 0;
    /// Submitted, over all draws and instances.
    int vertices = 0;
    /// Asked for by all textures, targets and meshes. The window's own buffers and a driver's padding are
    /// extra.
    std::ptrdiff_t videoBytes = 0;
};

/// The graphics card, through the part of GLES 3.0 that WebGL2 also has.
class Device {
public:
    /// With `offscreen`, "the screen" is a texture, so no window has to be visible.
    static Result<std::unique_ptr<Device>> create(const std::function<void*(const char*)>& findFunction,
                                                  const Log& log, bool offscreen);
    Device(std::unique_ptr<Gl> gl, const Log& log, bool offscreen);
    ~Device();

    Texture createTexture(const TextureDesc& desc) { return {*gl_, desc}; }
    Mesh createMesh(const MeshDesc& desc) { return {*gl_, desc}; }
    RenderTarget createRenderTarget(const RenderTargetDesc& desc) { return {*gl_, desc}; }
    Result<Shader> createShader(const ShaderDesc& desc) {
        shadersCompiled_ += 1;
        return Shader::compile(*gl_, log_, desc);
    }

    /// After the context has been lost and given back: makes every texture, mesh, target and shader again.
    void restore();

    void beginFrame(glm::ivec2 screenSize);
    /// Until `endScene`, "the screen" is a picture of `sceneSize`, though viewports stay in the screen's
    /// pixels. A game that calls this lets the engine draw fewer pixels on a slow machine.
    void beginScene();
    /// Stretches that picture over the screen. The engine calls it before it flushes the canvas, and a game
    /// may do so earlier.
    void endScene();
    void beginPass(const PassDesc& pass);
    /// In pixels from the top left. A pass starts with its whole target.
    void setViewport(const Rect& viewport);
    void draw(Shader& shader, const Mesh& mesh, const DrawDesc& desc = {});
    /// One triangle that covers the viewport; aPosition is its two clip-space coordinates.
    void drawCover(Shader& shader, const DrawDesc& desc = {.depth = Depth::Ignore});
    void endFrame();

    glm::ivec2 screenSize() const { return screenSize_; }
    /// Up to 1: the share of the screen's width and height that the scene has.
    void setRenderScale(float scale) { renderScale_ = scale; }
    float renderScale() const { return renderScale_; }
    glm::ivec2 sceneSize() const { return glm::max(glm::round(glm::vec2(screenSize_) * renderScale_), 1.0F); }
    /// As the driver gives it.
    const std::string& rendererName() const { return rendererName_; }
    int shadersCompiled() const { return shadersCompiled_; }
    /// How many the driver has refused to draw into. Each was logged as an error.
    int incompleteFramebuffers() const;
    /// Of the last finished frame.
    FrameStats stats() const { return stats_; }
    /// Waits for the card; for benchmarks.
    void finish();
    /// What has been drawn to the screen and not yet presented.
    Image readScreen();
    /// A part of it, in pixels from the top left, at another size.
    Image readScreen(const Rect& region, glm::ivec2 size);

private:
    void setUp();
    /// Of the framebuffer that is bound for reading.
    Image readPixels(glm::ivec2 size);
    void applyState(const DrawDesc& desc);

    std::unique_ptr<Gl> gl_;
    const Log& log_;
    bool offscreen_;
    std::optional<RenderTarget> offscreenTarget_;
    std::optional<RenderTarget> sceneTarget_;
    bool inScene_ = false;
    float renderScale_ = 1;
    std::string rendererName_;
    Mesh cover_;
    glm::ivec2 screenSize_{};
    glm::ivec2 passSize_{};
    /// From the pixels that viewports are given in to the target's.
    glm::vec2 passScale_{1};
    int shadersCompiled_ = 0;
    DrawDesc state_;
    int drawCalls_ = 0;
    int vertices_ = 0;
    FrameStats stats_;
};

} // namespace kiln
