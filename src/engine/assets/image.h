#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/math.h"

namespace kiln {

class SvgDrawing;

inline constexpr int maxImageSide = 4096;

/// Four bytes a pixel with straight alpha, top row first.
struct Image {
    glm::ivec2 size{};
    std::vector<std::uint8_t> rgba;
};

/// The file to read for an image: the one named, or for an SVG that is not there, a PNG in its place.
std::string findImage(AssetSource& source, const std::string& name);

/// PNG, or SVG drawn at the size it states, as the file's name says.
Result<Image> decodeImage(std::string_view name, const std::string& bytes);

/// How much of an image is wanted.
struct ImageDetail {
    /// Of the size that an SVG states. A PNG keeps its own.
    float scale = 1;
    /// In the stated size. The rows outside are left out.
    float top = 0;
    float bottom = maxImageSide;
};

/// Decodes the same a few rows at a time, since drawing a large SVG takes many frames' worth of work.
class ImageReader {
public:
    static Result<ImageReader> open(std::string_view name, const std::string& bytes,
                                    const ImageDetail& detail = {});

    glm::ivec2 size() const { return size_; }
    glm::ivec2 statedSize() const { return statedSize_; }
    /// What it reads, in the pixels of the stated size.
    Rect coverage() const { return {glm::vec2(0, firstRow_) / scale_, glm::vec2(size_) / scale_}; }
    int nextRow() const { return nextRow_; }
    bool finished() const { return nextRow_ == size_.y; }
    /// Up to this many more rows, laid out as in an Image. Valid until the next call.
    std::span<std::uint8_t> read(int rows);

private:
    void select(glm::ivec2 statedSize, const ImageDetail& detail);

    glm::ivec2 statedSize_{};
    float scale_ = 1;
    int firstRow_ = 0;
    glm::ivec2 size_{};
    int nextRow_ = 0;
    /// Null for a PNG, all of which is in `pixels_`.
    std::shared_ptr<SvgDrawing> drawing_;
    std::vector<std::uint8_t> pixels_;
};

/// The stand-in is a magenta chequerboard.
AssetKind<Image> imageKind();

std::string encodePng(const Image& image);

} // namespace kiln
