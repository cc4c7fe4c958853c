#include "engine/assets/image.h"

#include "engine/assets/svg_drawing.h"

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

Result<ImageReader> ImageReader::open(std::string_view name, const std::string& bytes) {
    ImageReader reader;
    if (!name.ends_with(".svg")) {
        Result<Image> image = decodePng(bytes);
        if (!image) {
            return Error{concat(name, ": ", image.error().message)};
        }
        reader.size_ = image->size;
        reader.pixels_ = std::move(image->rgba);
        return reader;
    }
    reader.drawing_ = std::make_shared<SvgDrawing>(bytes);
    // The parser takes whatever it is given, and would draw half of a file that was cut off.
    if (bytes.find("</svg>") == std::string::npos || reader.drawing_->empty()) {
        return Error{concat(name, ": not a complete SVG drawing with shapes in it")};
    }
    const glm::vec2 size = reader.drawing_->size();
    const auto fits = [](float side) { return side >= 1 && side <= maxImageSide; };
    if (!fits(size.x) || !fits(size.y)) {
        return Error{concat(name, ": each side must be from 1 to ", maxImageSide, " pixels")};
    }
    reader.size_ = size;
    return reader;
}

std::span<std::uint8_t> ImageReader::read(int rows) {
    rows = std::min(rows, size_.y - nextRow_);
    const int top = std::exchange(nextRow_, nextRow_ + rows);
    const std::size_t rowBytes = static_cast<std::size_t>(size_.x) * channels;
    if (!drawing_) {
        return std::span(pixels_).subspan(top * rowBytes, rows * rowBytes);
    }
    pixels_.resize(rows * rowBytes);
    drawing_->drawBand(top, {size_.x, rows}, pixels_.data());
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
