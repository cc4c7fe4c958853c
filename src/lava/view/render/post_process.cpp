#include "lava/view/render/post_process.h"

namespace lava {
namespace {

// Whatever the size of the screen, so that a glow spreads over the same share of it.
constexpr int bloomRows = 180;
constexpr kiln::DrawDesc paneDraw{.depth = kiln::Depth::Ignore};

} // namespace

PostProcess::PostProcess(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), polished_(level.polished), multisampled_(level.multisampled),
      presentShader_(loadShader(device, assets, polished_ ? "present_bloom" : "present",
                                {{"SMOOTH_EDGES", multisampled_ ? 0 : 1}})),
      gatherShader_(loadShader(device, assets, "bloom_gather")),
      blurShader_(loadShader(device, assets, "bloom_blur")),
      panes_(device.createMesh(
          {.vertexBytes = sizeof(PaneVertex),
           .fields = {{kiln::Attribute::Position, kiln::Component::Float, 2, offsetof(PaneVertex, position)},
                      {kiln::Attribute::Extra, kiln::Component::Float, 4, offsetof(PaneVertex, bounds)}},
           .streamed = true})) {
    paneVertices_.reserve(std::size_t{6} * maxSeats);
}

void PostProcess::begin() {
    const glm::ivec2 size = device_.sceneSize();
    if (!targets_ || targets_->picture.size() != size) {
        targets_.reset();
        Targets targets{device_.createRenderTarget({.size = size, .multisampled = multisampled_})};
        const int shrink = std::max(2, (size.y + bloomRows / 2) / bloomRows);
        while (polished_ && targets.bloom.size() < 2) {
            targets.bloom.push_back(
                device_.createRenderTarget({.size = glm::max(size / shrink, 1), .depth = false}));
        }
        targets_ = std::move(targets);
    }
    device_.beginPass({.target = &targets_->picture, .clearColor = glm::vec4(0), .coversScreen = true});
}

void PostProcess::present(std::span<const View> views) {
    if (!targets_) {
        return;
    }
    Targets& targets = *targets_;
    targets.picture.resolve();
    presentShader_->set("uPicture", targets.picture.texture());
    if (!polished_) {
        device_.beginPass({});
        device_.drawCover(*presentShader_);
        return;
    }
    uploadPanes(views);
    drawBloom(targets);
    device_.beginPass({.clearColor = glm::vec4(0, 0, 0, 1)});
    presentShader_->set("uBloom", targets.bloom[0].texture());
    presentShader_->set("uTexel", 1.0F / glm::vec2(targets.picture.size()));
    presentShader_->set("uBloomTexel", 1.0F / glm::vec2(targets.bloom[0].size()));
    device_.draw(*presentShader_, panes_, paneDraw);
}

void PostProcess::uploadPanes(std::span<const View> views) {
    const glm::vec2 scene = device_.sceneSize();
    const glm::vec2 scale = scene / glm::vec2(device_.screenSize());
    const auto toShare = [scene, scale](glm::vec2 point) {
        const glm::vec2 pixel = glm::round(point * scale);
        return glm::vec2(pixel.x, scene.y - pixel.y) / scene;
    };
    paneVertices_.clear();
    for (const View& view : views) {
        const glm::vec2 low = toShare(view.camera.viewport.at(0, 1));
        const glm::vec2 high = toShare(view.camera.viewport.at(1, 0));
        for (const glm::vec2 corner : {low, {high.x, low.y}, high, low, high, {low.x, high.y}}) {
            paneVertices_.push_back({corner, {low, high}});
        }
    }
    panes_.upload(std::as_bytes(std::span(paneVertices_)));
}

void PostProcess::drawBloom(const Targets& targets) {
    const glm::vec2 texel = 1.0F / glm::vec2(targets.bloom[0].size());
    device_.beginPass({.target = &targets.bloom.front()});
    gatherShader_->set("uPicture", targets.picture.texture());
    gatherShader_->set("uBloomTexel", texel);
    device_.draw(*gatherShader_, panes_, paneDraw);

    blurShader_->set("uBloomTexel", texel);
    for (const int axis : {0, 1}) {
        device_.beginPass({.target = &targets.bloom[1 - axis]});
        blurShader_->set("uBloom", targets.bloom[axis].texture());
        blurShader_->set("uStride", glm::vec2(1 - axis, axis) * texel);
        device_.draw(*blurShader_, panes_, paneDraw);
    }
}

} // namespace lava
