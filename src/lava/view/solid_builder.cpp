#include "lava/view/solid_builder.h"

namespace lava {

void SolidBuilder::addModel(std::string_view name, const Placement& placement) {
    const auto model = assets_.get(kiln::concat("assets/lava/models/", name, ".obj"), kiln::modelKind());
    const glm::vec3 scale = placement.transform.scale;
    for (kiln::Model::Triangle triangle : model->triangles) {
        for (glm::vec3& corner : triangle.corners) {
            corner = placement.transform.apply(corner);
        }
        if (scale.x * scale.y * scale.z < 0) {
            std::swap(triangle.corners[0], triangle.corners[1]);
        }
        if (placement.tint && std::exchange(triangle.material.tinted, false)) {
            triangle.material.color *= *placement.tint;
        }
        addTriangle(triangle, placement.part);
    }
}

void SolidBuilder::addTriangle(const kiln::Model::Triangle& triangle, int part) {
    const auto& [first, second, third] = triangle.corners;
    const glm::vec3 normal = kiln::directionOr(glm::cross(second - first, third - first), {0, 1, 0});
    const kiln::Material& material = triangle.material;
    for (const glm::vec3 corner : triangle.corners) {
        vertices_.push_back({.position = corner,
                             .normal = glm::vec4(normal, material.tinted) * 127.0F,
                             .color = kiln::toBytes({material.color, material.glows}),
                             .part = static_cast<float>(part)});
    }
}

kiln::Mesh SolidBuilder::build(kiln::Device& device) const {
    using kiln::Attribute;
    using kiln::Component;
    kiln::Mesh mesh =
        device.createMesh({.vertexBytes = sizeof(Vertex),
                           .fields = {{Attribute::Position, Component::Float, 3, offsetof(Vertex, position)},
                                      {Attribute::Normal, Component::SignedByte, 4, offsetof(Vertex, normal)},
                                      {Attribute::Color, Component::Byte, 4, offsetof(Vertex, color)},
                                      {Attribute::Extra, Component::Float, 1, offsetof(Vertex, part)}}});
    mesh.upload(std::as_bytes(std::span(vertices_)));
    return mesh;
}

} // namespace lava
