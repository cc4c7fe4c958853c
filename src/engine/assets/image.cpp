#include "engine/assets/image.h"

#include <nanosvg.h>
#include <nanosvgrast.h>
#include <stb_image.h>
#include <stb_image_write.h>

namespace kiln {
namespace {

constexpr int channels = 4;

Image blankImage(glm::ivec2 size) {
    return {size, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * channels)};
}

Result<Image> decodePng(const std::string& bytes) {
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

Result<Image> drawSvg(std::string text) {
    constexpr float dotsPerInch = 96;
    // The parser takes whatever it is given, and would draw half of a file that was cut off.
    const bool complete = text.find("</svg>") != std::string::npos;
    const std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> drawing(nsvgParse(text.data(), "px", dotsPerInch),
                                                                   nsvgDelete);
    if (!complete || !drawing || drawing->shapes == nullptr) {
        return Error{"not a complete SVG drawing with shapes in it"};
    }
    const auto fits = [](float side) { return side >= 1 && side <= maxImageSide; };
    if (!fits(drawing->width) || !fits(drawing->height)) {
        return Error{concat("each side must be from 1 to ", maxImageSide, " pixels")};
    }
    Image image = blankImage({drawing->width, drawing->height});
    const std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> rasterizer(nsvgCreateRasterizer(),
                                                                                nsvgDeleteRasterizer);
    nsvgRasterize(rasterizer.get(), drawing.get(), 0, 0, 1, image.rgba.data(), image.size.x, image.size.y,
                  image.size.x * channels);
    return image;
}

Result<Image> loadImage(AssetSource& source) {
    const Result<std::string> bytes = source.read();
    return bytes ? decodeImage(source.name(), *bytes) : bytes.error();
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

Result<Image> decodeImage(std::string_view name, const std::string& bytes) {
    Result<Image> image = name.ends_with(".svg") ? drawSvg(bytes) : decodePng(bytes);
    if (!image) {
        return Error{concat(name, ": ", image.error().message)};
    }
    return image;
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
