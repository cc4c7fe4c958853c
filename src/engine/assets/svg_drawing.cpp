#include "engine/assets/svg_drawing.h"

#include <nanosvg.h>
#include <nanosvgrast.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

namespace kiln {
namespace {

constexpr float dotsPerInch = 96;

// The parser closes circles and the like with a curve of no length. The rasteriser never finds that flat
// enough, and halves it some 2,000 times before giving up and drawing nothing.
void dropEmptyCurves(NSVGpath& path) {
    // A curve is three more points after the one that it starts from.
    constexpr std::ptrdiff_t floatsPerCurve = 6;
    float* end = path.pts + 2;
    for (const float* curve = end; curve < path.pts + std::ptrdiff_t{path.npts} * 2;
         curve += floatsPerCurve) {
        if (!std::equal(curve, curve + floatsPerCurve, curve - 2)) {
            std::memmove(end, curve, floatsPerCurve * sizeof(float));
            end += floatsPerCurve;
        }
    }
    path.npts = static_cast<int>(end - path.pts) / 2;
}

std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> parseSvg(std::string text) {
    return {nsvgParse(text.data(), "px", dotsPerInch), nsvgDelete};
}

} // namespace

SvgDrawing::SvgDrawing(std::string text)
    : text_(std::move(text)), svg_(parseSvg(text_.substr(0, text_.find('>') + 1))),
      rasterizer_(nsvgCreateRasterizer(), nsvgDeleteRasterizer) {
    // Where the first tag states no size, it is that of the shapes.
    if (svg_->width == 0 || svg_->height == 0) {
        parseShapes();
    }
    size_ = {svg_->width, svg_->height};
}

void SvgDrawing::parseShapes() {
    svg_ = parseSvg(std::exchange(text_, {}));
    for (NSVGshape* shape = svg_->shapes; shape != nullptr; shape = shape->next) {
        if ((shape->flags & NSVG_FLAGS_VISIBLE) == 0) {
            continue;
        }
        shapes_.push_back({shape});
        for (NSVGpath* path = shape->paths; path != nullptr; path = path->next) {
            dropEmptyCurves(*path);
            shapes_.back().paths.push_back(path);
        }
    }
}

// The library frees only what is linked.
SvgDrawing::~SvgDrawing() {
    constexpr float endless = std::numeric_limits<float>::infinity();
    keepPathsBetween(-endless, endless);
}

void SvgDrawing::drawBand(float scale, int top, glm::ivec2 size, std::uint8_t* pixels) {
    if (!text_.empty()) {
        parseShapes();
    }
    keepPathsBetween(static_cast<float>(top - 1) / scale, static_cast<float>(top + size.y + 1) / scale);
    nsvgRasterize(rasterizer_.get(), svg_.get(), 0, static_cast<float>(-top), scale, pixels, size.x, size.y,
                  size.x * 4);
}

void SvgDrawing::keepPathsBetween(float top, float bottom) {
    for (const auto& [shape, paths] : shapes_) {
        const float corner = shape->strokeLineJoin == NSVG_JOIN_MITER ? shape->miterLimit : 1.5F;
        const float margin = shape->strokeWidth / 2 * corner + 1;
        NSVGpath** link = &shape->paths;
        for (NSVGpath* path : paths) {
            if (!(path->bounds[3] + margin < top || path->bounds[1] - margin > bottom)) {
                *std::exchange(link, &path->next) = path;
            }
        }
        *link = nullptr;
        shape->flags = shape->paths != nullptr ? NSVG_FLAGS_VISIBLE : 0;
    }
}

} // namespace kiln
