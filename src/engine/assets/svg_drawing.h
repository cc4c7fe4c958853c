#pragma once

#include "engine/core/math.h"

#include <memory>
#include <string>
#include <vector>

struct NSVGimage;
struct NSVGpath;
struct NSVGrasterizer;
struct NSVGshape;

namespace kiln {

/// A plain SVG, which draws any band of its rows for little more than that band's share of the work. Its
/// shapes are parsed for the first band, so that a frame need not do both that and the opening.
class SvgDrawing {
public:
    explicit SvgDrawing(std::string text);
    SvgDrawing(const SvgDrawing&) = delete;
    SvgDrawing& operator=(const SvgDrawing&) = delete;
    ~SvgDrawing();

    glm::vec2 size() const { return size_; }
    /// Four bytes a pixel, with straight alpha. `top` and `size` are of the scaled picture.
    void drawBand(float scale, int top, glm::ivec2 size, std::uint8_t* pixels);

private:
    struct Shape {
        NSVGshape* shape = nullptr;
        std::vector<NSVGpath*> paths;
    };

    void parseShapes();
    /// Unlinks the paths that cannot touch these rows, which the rasteriser would flatten and sort anyway.
    void keepPathsBetween(float top, float bottom);

    /// Until it has been parsed.
    std::string text_;
    glm::vec2 size_{};
    std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> svg_;
    std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> rasterizer_;
    std::vector<Shape> shapes_;
};

} // namespace kiln
