#include "lava/view/meshes/sculptor.h"

#include "lava/sim/directions.h"

namespace lava {

void Sculptor::triangle(glm::vec3 first, glm::vec3 second, glm::vec3 third,
                        const kiln::Material& material) const {
    if (first != second && second != third && third != first) {
        builder.addTriangle({{frame.apply(first), frame.apply(second), frame.apply(third)}, material}, part);
    }
}

void Sculptor::quad(const std::array<glm::vec3, 4>& corners, const kiln::Material& material) const {
    triangle(corners[0], corners[1], corners[2], material);
    triangle(corners[0], corners[2], corners[3], material);
}

void Sculptor::panel(glm::vec3 middle, glm::vec2 size, const kiln::Material& material) const {
    const glm::vec3 across(size.x / 2, 0, 0);
    const glm::vec3 rise(0, size.y / 2, 0);
    quad({middle - across - rise, middle + across - rise, middle + across + rise, middle - across + rise},
         material);
}

void Sculptor::block(glm::vec3 foot, glm::vec3 size, const kiln::Material& material) const {
    constexpr float toCorner = std::numbers::sqrt2_v<float> / 2;
    at({.position = foot, .scale = size})
        .lathe({{toCorner, 0, material}, {toCorner, 1, material}, {0, 1}}, {.sides = 4});
}

void Sculptor::lathe(std::initializer_list<Ring> rings, Turning turning) const {
    std::vector<glm::vec3> below;
    std::vector<glm::vec3> above;
    kiln::Material material;
    for (const Ring& ring : rings) {
        above.clear();
        for (int side = 0; side < turning.sides; ++side) {
            const float turn =
                kiln::tau * (static_cast<float>(side) + 0.5F) / static_cast<float>(turning.sides);
            const glm::vec2 stray = glm::vec2{random.between(-1, 1), random.between(-0.5F, 0.5F)} *
                                    (ring.radius * turning.roughness);
            above.push_back(raised(glm::vec2(std::sin(turn), std::cos(turn)) * (ring.radius + stray.x),
                                   ring.height + stray.y));
        }
        for (std::size_t side = 0; side < below.size(); ++side) {
            const std::size_t next = (side + 1) % below.size();
            quad({below[side], below[next], above[next], above[side]}, material);
        }
        std::swap(below, above);
        material = ring.material;
    }
}

} // namespace lava
