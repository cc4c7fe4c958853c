#include "engine/share/palette.h"

#include <array>

namespace kiln {
namespace {

// Colours are counted in cells, with five bits for each of red, green and blue.
constexpr int brightest = 31;
constexpr int cellCount = 1 << 15;

struct ColorCell {
    int number = 0;
    glm::vec3 color{};
    float pixels = 0;
};

/// The cells that share one colour of the palette.
struct ColorBox {
    explicit ColorBox(std::span<ColorCell> all) : cells(all) {
        float pixels = 0;
        for (const ColorCell& cell : cells) {
            mean += cell.color * cell.pixels;
            pixels += cell.pixels;
        }
        mean /= pixels;
        for (const ColorCell& cell : cells) {
            // By the root, so that a small hero is not starved of colours by a large sky.
            spread += (cell.color - mean) * (cell.color - mean) * std::sqrt(cell.pixels);
        }
    }

    float error() const { return cells.size() > 1 ? spread.x + spread.y + spread.z : -1; }

    /// Across its longest side. It keeps one half, and returns the other.
    ColorBox splitOff() {
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
        const auto middle = std::partition(
            cells.begin(), cells.end(), [&](const ColorCell& cell) { return cell.color[axis] < mean[axis]; });
        const auto kept = std::clamp<std::size_t>(middle - cells.begin(), 1, cells.size() - 1);
        const ColorBox other(cells.subspan(kept));
        *this = ColorBox(cells.first(kept));
        return other;
    }

    std::span<ColorCell> cells;
    glm::vec3 mean{};
    glm::vec3 spread{};
};

std::vector<std::uint16_t> ditherIntoCells(const Image& image) {
    constexpr std::array bayer = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    std::vector<std::uint16_t> cells;
    cells.reserve(image.rgba.size() / 4);
    const std::uint8_t* pixel = image.rgba.data();
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x, pixel += 4) {
            const int nudge = bayer[y % 4 * 4 + x % 4] * 16 + 8;
            const auto level = [nudge](int value) { return (value * brightest + nudge) / 255; };
            cells.push_back(
                static_cast<std::uint16_t>(level(pixel[0]) << 10 | level(pixel[1]) << 5 | level(pixel[2])));
        }
    }
    return cells;
}

} // namespace

IndexedImage reduceColors(const Image& image) {
    constexpr std::size_t mostColors = 256;
    const std::vector<std::uint16_t> cellOfPixel = ditherIntoCells(image);
    std::vector<int> counts(cellCount);
    for (const std::uint16_t cell : cellOfPixel) {
        counts[cell] += 1;
    }
    std::vector<ColorCell> cells;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (counts[cell] > 0) {
            cells.push_back({cell, glm::vec3(cell >> 10, cell >> 5 & brightest, cell & brightest),
                             static_cast<float>(counts[cell])});
        }
    }

    std::vector<ColorBox> boxes = {ColorBox(cells)};
    while (boxes.size() < std::min(mostColors, cells.size())) {
        const ColorBox other = std::ranges::max_element(boxes, {}, &ColorBox::error)->splitOff();
        boxes.push_back(other);
    }

    IndexedImage indexed;
    std::vector<std::uint8_t> colorOfCell(cellCount);
    for (std::size_t color = 0; color < boxes.size(); ++color) {
        for (const ColorCell& cell : boxes[color].cells) {
            colorOfCell[cell.number] = static_cast<std::uint8_t>(color);
        }
        for (int axis = 0; axis < 3; ++axis) {
            indexed.palette.push_back(
                static_cast<std::uint8_t>(std::lround(boxes[color].mean[axis] * 255 / brightest)));
        }
    }
    indexed.pixels.resize(cellOfPixel.size());
    std::ranges::transform(cellOfPixel, indexed.pixels.begin(),
                           [&](std::uint16_t cell) { return colorOfCell[cell]; });
    return indexed;
}

} // namespace kiln
