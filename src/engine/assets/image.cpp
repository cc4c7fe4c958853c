#include "engine/assets/image.h"

#include "engine/assets/plain_svg.h"
#include "engine/assets/svg_drawing.h"

#include <stb_image.h>
#include <stb_image_write.h>

namespace kiln {
namespace {

constexpr int channels = 4;

Image blankImage(glm::ivec2 size) {
    return {size, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * channels)};
}

bool isSvg(std::string_view name) {
    return toLowerCase(name).ends_with(".svg");
}

Error wrongSize(glm::vec2 size) {
    return {
        concat("each side must be from 1 to ", maxImageSide, " pixels; this is ", size.x, " by ", size.y)};
}

// The library gives no size for an image that is too large, and does not say that this was the cause.
glm::vec2 statedPngSize(std::string_view bytes) {
    glm::vec2 size(0);
    for (int index = 0; index < 8 && bytes.size() >= 24; ++index) {
        float& side = size[index / 4];
        side = side * 256 + static_cast<float>(static_cast<std::uint8_t>(bytes[16 + index]));
    }
    return size;
}

Result<Image> decodePng(const std::string& bytes) {
    if (!bytes.starts_with("\x89PNG")) {
        return Error{"not a PNG image, whatever its name says; export it as PNG"};
    }
    if (const glm::vec2 stated = statedPngSize(bytes); std::max(stated.x, stated.y) > maxImageSide) {
        return wrongSize(stated);
    }
    glm::ivec2 size(0);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.x, &size.y, nullptr, channels),
        stbi_image_free);
    if (!pixels) {
        return Error{concat("not a readable PNG image: ", stbi_failure_reason())};
    }
    Image image = blankImage(size);
    std::copy_n(pixels.get(), image.rgba.size(), image.rgba.begin());
    return image;
}

Result<Image> loadImage(AssetSource& source) {
    const std::string name = findImage(source, source.name());
    const Result<std::string> bytes = source.readFile(name);
    return bytes ? decodeImage(name, *bytes) : bytes.error();
}

Image chequerboard() {
    constexpr int side = 64;
    constexpr int square = 8;
    Image image{.size = {side, side}};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const std::uint8_t lit = (pixel % side / square + pixel / side / square) % 2 == 0 ? 255 : 0;
        image.rgba.insert(image.rgba.end(), {lit, 0, lit, 255});
    }
    return image;
}

} // namespace

std::string findImage(AssetSource& source, const std::string& name) {
    const std::string png = concat(name.substr(0, name.rfind('.')), ".png");
    return isSvg(name) && !source.has(name) && source.has(png) ? png : name;
}

Result<ImageReader> ImageReader::open(std::string_view name, const std::string& bytes,
                                      const ImageDetail& detail) {
    ImageReader reader;
    if (!isSvg(name)) {
        Result<Image> image = decodePng(bytes);
        if (!image) {
            return Error{concat(name, ": ", image.error().message)};
        }
        reader.select(image->size, {1, detail.top, detail.bottom});
        reader.pixels_ = std::move(image->rgba);
        return reader;
    }
    Result<std::string> plain = toPlainSvg(bytes);
    // The parser takes whatever it is given, and would draw half of a file that was cut off.
    const bool whole = bytes.find("</svg>") != std::string::npos;
    if (whole && !plain) {
        return Error{concat(name, ": it has ", plain.error().message,
                            ", which cannot be drawn; export as PNG, and put that in place of the SVG")};
    }
    if (!whole || plain->empty()) {
        return Error{concat(name, ": not a complete SVG drawing with shapes in it")};
    }
    reader.drawing_ = std::make_shared<SvgDrawing>(std::move(*plain));
    const glm::vec2 size = reader.drawing_->size();
    const auto fits = [](float side) { return side >= 1 && side <= maxImageSide; };
    if (!fits(size.x) || !fits(size.y)) {
        return Error{concat(name, ": ", wrongSize(size).message)};
    }
    reader.select(size, detail);
    return reader;
}

void ImageReader::select(glm::ivec2 statedSize, const ImageDetail& detail) {
    const glm::ivec2 whole = glm::ceil(glm::vec2(statedSize) * detail.scale);
    statedSize_ = statedSize;
    scale_ = detail.scale;
    firstRow_ = std::min(static_cast<int>(detail.top * scale_), whole.y - 1);
    size_ = {whole.x, std::min(static_cast<int>(std::ceil(detail.bottom * scale_)), whole.y) - firstRow_};
}

std::span<std::uint8_t> ImageReader::read(int rows) {
    rows = std::min(rows, size_.y - nextRow_);
    const int top = firstRow_ + std::exchange(nextRow_, nextRow_ + rows);
    const std::size_t rowBytes = static_cast<std::size_t>(size_.x) * channels;
    if (!drawing_) {
        return std::span(pixels_).subspan(top * rowBytes, rows * rowBytes);
    }
    pixels_.resize(rows * rowBytes);
    drawing_->drawBand(scale_, top, {size_.x, rows}, pixels_.data());
    return pixels_;
}

Result<Image> decodeImage(std::string_view name, const std::string& bytes) {
    Result<ImageReader> reader = ImageReader::open(name, bytes);
    if (!reader) {
        return reader.error();
    }
    const std::span<const std::uint8_t> pixels = reader->read(maxImageSide);
    return Image{reader->size(), {pixels.begin(), pixels.end()}};
}

AssetKind<Image> imageKind() {
    return {loadImage, chequerboard};
}

std::string encodePng(const Image& image) {
    std::string bytes;
    const auto append = [](void* output, void* data, int size) {
        static_cast<std::string*>(output)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, channels, image.rgba.data(), 0);
    return bytes;
}

} // namespace kiln
