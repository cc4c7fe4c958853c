#include "lava/view/sky/sea_mesh.h"

#include "engine/core/random.h"
#include "lava/sim/directions.h"

namespace lava {
namespace {

struct SeaVertex {
    /// y is a random number from 0 to 1.
    glm::vec3 position{};
    /// The middle of its triangle.
    glm::vec2 facet{};
};

} // namespace

kiln::Mesh buildSea(kiln::Device& device, int half) {
    constexpr float reach = 660;
    const auto cells = static_cast<float>(half);
    const float finest = 3.2F * std::sqrt(20 / cells);
    const auto corner = [&](int column, int row) {
        kiln::Random random((column + half) * 1000 + row + half);
        const glm::vec2 cell{static_cast<float>(column) + random.between(-0.3F, 0.3F),
                             static_cast<float>(row) + random.between(-0.3F, 0.3F)};
        const float outward = std::max(std::abs(cell.x), std::abs(cell.y)) / cells;
        return raised(cell * glm::mix(finest, reach / cells, std::pow(outward, 6.0F)), random.between(0, 1));
    };
    // Two vertices at each corner, since each triangle must end on one of its own.
    const int side = 2 * half + 1;
    std::vector<SeaVertex> vertices(std::size_t{2} * side * side);
    for (int index = 0; index < std::ssize(vertices); ++index) {
        vertices[index].position = corner(index / 2 % side - half, index / 2 / side - half);
    }
    std::vector<std::uint32_t> indices;
    const auto addFacet = [&](int first, int second, int last) {
        vertices[last].facet =
            flat(vertices[first].position + vertices[second].position + vertices[last].position) / 3.0F;
        for (const int index : {first, second, last}) {
            indices.push_back(index);
        }
    };
    for (int cell = 0; cell < (side - 1) * (side - 1); ++cell) {
        const int front = 2 * (cell / (side - 1) * side + cell % (side - 1));
        const int back = front + 2 * side;
        addFacet(back, back + 2, front);
        addFacet(back + 2, front + 2, front + 1);
    }
    kiln::Mesh mesh = device.createMesh(
        {.vertexBytes = sizeof(SeaVertex),
         .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3, offsetof(SeaVertex, position)},
                    {kiln::Attribute::TexCoord, kiln::Component::Float, 2, offsetof(SeaVertex, facet)}},
         .faceted = true});
    mesh.upload(std::as_bytes(std::span(vertices)));
    mesh.uploadIndices(indices);
    return mesh;
}

} // namespace lava
