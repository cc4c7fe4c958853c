#include "lava/view/sky/noise_texture.h"

#include "engine/core/random.h"

#include <stb_perlin.h>

namespace lava {
namespace {

constexpr int noiseSide = 256;
constexpr int cellsAcross = 12;

float softNoise(glm::vec2 spot) {
    float sum = 0;
    for (int period = 4; period <= 32; period *= 2) {
        const glm::vec2 scaled = spot * static_cast<float>(period);
        sum += stb_perlin_noise3(scaled.x, scaled.y, 0.5F, period, period, 0) * 2.2F /
               static_cast<float>(period);
    }
    return 0.5F + sum;
}

// The distance to the border with the next cell, and this cell's random value.
glm::vec2 cellNoise(glm::vec2 spot) {
    const glm::vec2 scaled = spot * float{cellsAcross};
    glm::vec2 nearestTwo(2);
    float value = 0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2(scaled) + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
        const glm::ivec2 wrapped = (cell + cellsAcross) % cellsAcross;
        kiln::Random random(wrapped.y * cellsAcross + wrapped.x);
        const glm::vec2 seed{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)};
        const float distance = glm::distance(glm::vec2(cell) + seed, scaled);
        value = distance < nearestTwo.x ? random.between(0, 1) : value;
        nearestTwo = {std::min(nearestTwo.x, distance), std::clamp(distance, nearestTwo.x, nearestTwo.y)};
    }
    return {nearestTwo.y - nearestTwo.x, value};
}

} // namespace

kiln::Texture createNoiseTexture(kiln::Device& device) {
    std::vector<glm::u8vec4> pixels;
    pixels.reserve(std::size_t{noiseSide} * noiseSide);
    for (int pixel = 0; pixel < noiseSide * noiseSide; ++pixel) {
        const glm::vec2 spot = glm::vec2(pixel % noiseSide, pixel / noiseSide) / float{noiseSide};
        const glm::vec2 cell = cellNoise(spot);
        pixels.emplace_back(kiln::toBytes(glm::vec4(cell.x, softNoise(spot), cell.y, 1)));
    }
    kiln::Texture texture = device.createTexture(
        {.size = {noiseSide, noiseSide}, .filter = kiln::Filter::Mipmaps, .repeat = true});
    texture.upload(std::as_bytes(std::span(pixels)));
    return texture;
}

} // namespace lava
