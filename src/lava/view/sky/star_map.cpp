#include "lava/view/sky/star_map.h"

#include "engine/core/random.h"

#include <stb_perlin.h>

namespace lava {
namespace {

constexpr int starsPerFace = 1100;
// The galaxy is smooth, so it is worked out on a grid of this many cells and stretched.
constexpr int galaxyCells = 32;

// `spot` is from -1 to 1, laid out as GL reads a cube.
glm::vec3 cubeRay(int face, glm::vec2 spot) {
    const std::array<glm::vec3, kiln::cubeFaces> rays = {{{1, -spot.y, -spot.x},
                                                          {-1, -spot.y, spot.x},
                                                          {spot.x, 1, spot.y},
                                                          {spot.x, -1, -spot.y},
                                                          {spot.x, -spot.y, 1},
                                                          {-spot.x, -spot.y, -1}}};
    return glm::normalize(rays[face]);
}

float galaxyBand(glm::vec3 ray) {
    const float latitude = glm::dot(ray, glm::vec3(0.72F, 0.48F, -0.5F));
    return std::exp(-14 * latitude * latitude);
}

glm::vec3 galaxyColor(glm::vec3 ray) {
    const float wisps = stb_perlin_fbm_noise3(ray.x * 3, ray.y * 3, ray.z * 3, 2, 0.6F, 3);
    const float hue = stb_perlin_noise3(ray.x * 2 + 7, ray.y * 2, ray.z * 2, 0, 0, 0);
    return glm::mix(glm::vec3(0.10F, 0.30F, 0.48F), glm::vec3(0.40F, 0.15F, 0.48F),
                    kiln::saturate(0.5F + hue * 1.4F)) *
           kiln::saturate((0.12F + galaxyBand(ray)) * (0.62F + wisps * 0.8F));
}

void paintGalaxy(std::span<glm::u8vec4> pixels, int side, int face) {
    std::array<std::array<glm::vec3, galaxyCells + 1>, galaxyCells + 1> grid{};
    for (int row = 0; row <= galaxyCells; ++row) {
        for (int column = 0; column <= galaxyCells; ++column) {
            grid[row][column] =
                galaxyColor(cubeRay(face, glm::vec2(column, row) * (2.0F / galaxyCells) - 1.0F)) * 255.0F;
        }
    }
    const int cell = side / galaxyCells;
    for (int y = 0; y < side; ++y) {
        const float down = static_cast<float>(y % cell) / static_cast<float>(cell);
        const auto edge = [&](int column) {
            return glm::mix(grid[y / cell][column], grid[y / cell + 1][column], down);
        };
        for (int column = 0; column < galaxyCells; ++column) {
            glm::vec3 color = edge(column);
            const glm::vec3 step = (edge(column + 1) - color) / static_cast<float>(cell);
            for (int x = column * cell; x < (column + 1) * cell; ++x, color += step) {
                pixels[y * side + x] = {color, 0};
            }
        }
    }
}

void paintStars(std::span<glm::u8vec4> pixels, int side, int face) {
    kiln::Random random(face + 1);
    for (int star = 0; star < starsPerFace; ++star) {
        const glm::vec2 spot{random.between(0.01F, 0.99F), random.between(0.01F, 0.99F)};
        const float rank = random.between(0, 1);
        if (random.chance(0.4F + 0.6F * galaxyBand(cubeRay(face, spot * 2.0F - 1.0F)))) {
            const glm::ivec2 texel = spot * static_cast<float>(side);
            pixels[texel.y * side + texel.x].a = static_cast<std::uint8_t>(95 + 160 * rank * rank * rank);
        }
    }
}

} // namespace

kiln::Texture createStarMap(kiln::Device& device, int side) {
    KILN_ASSERT(side % galaxyCells == 0);
    kiln::Texture texture = device.createTexture({.size = {side, side}, .cube = true});
    std::vector<glm::u8vec4> pixels(static_cast<std::size_t>(side) * side);
    for (int face = 0; face < kiln::cubeFaces; ++face) {
        paintGalaxy(pixels, side, face);
        paintStars(pixels, side, face);
        texture.upload(std::as_bytes(std::span(pixels)), face);
    }
    return texture;
}

} // namespace lava
