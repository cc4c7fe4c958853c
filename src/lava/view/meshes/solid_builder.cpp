#include "lava/view/meshes/solid_builder.h"

#include "lava/view/meshes/model_limits.h"

#include <bit>

namespace lava {
namespace {

// In metres to each side. Horns lie beyond it.
constexpr float cropReach = 0.56F;

std::uint8_t bucketOf(glm::vec3 position) {
    const float mixed = 1000 + glm::dot(position, glm::vec3(1, 3.1F, 7.3F));
    return static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(mixed) * 0x9E3779B1U >> 24);
}

/// An asset of its own, so that the cause is reported once.
kiln::Asset<kiln::Model> standInForLateCopies(kiln::AssetCache& assets, std::string_view name) {
    const auto refuse = [](kiln::AssetSource& source) -> kiln::Result<kiln::Model> {
        return source.error(kiln::concat("the scene already has ", maxMeshTriangles, " triangles"));
    };
    return assets.get<kiln::Model>(kiln::concat("more copies of ", name, ".obj"),
                                   {refuse, kiln::modelKind().standIn});
}

} // namespace

kiln::Asset<kiln::Model> SolidBuilder::loadModel(kiln::AssetCache& assets, std::string_view name) {
    return assets.getLater(kiln::concat("assets/lava/models/", name, ".obj"),
                           kiln::modelKind(triangleLimitOf(name)));
}

void SolidBuilder::addModel(std::string_view name, const Placement& placement) {
    const auto model =
        vertexCount() < 3 * maxMeshTriangles ? loadModel(assets_, name) : standInForLateCopies(assets_, name);
    const glm::vec3 scale = placement.transform.scale;
    seams_.push_back(vertexCount());
    for (kiln::Model::Triangle triangle : model->triangles) {
        for (glm::vec3& corner : triangle.corners) {
            if (placement.crop && std::abs(corner.x) < cropReach) {
                corner.y = std::min(corner.y, *placement.crop);
            }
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
    seams_.push_back(vertexCount());
}

void SolidBuilder::addTriangle(const kiln::Model::Triangle& triangle, int part) {
    const auto& [first, second, third] = triangle.corners;
    const glm::vec3 normal = kiln::directionOr(glm::cross(second - first, third - first), {0, 1, 0});
    const kiln::Material& material = triangle.material;
    const Finish finish{glm::vec4(normal, material.tinted) * 127.0F,
                        kiln::toBytes({material.color, material.glows})};
    const auto owner = static_cast<float>(part);

    // Turned so that it ends on a vertex that is already there, which makes about one vertex a triangle.
    std::array corners = triangle.corners;
    const auto last = std::ranges::find_if(corners, [&](glm::vec3 corner) {
        return findVertex({corner, finish, owner}).has_value();
    });
    if (last != corners.end()) {
        std::rotate(corners.begin(), last + 1, corners.end());
    }
    indices_.push_back(shareVertex({corners[0], {}, owner}));
    indices_.push_back(shareVertex({corners[1], {}, owner}));
    indices_.push_back(shareVertex({corners[2], finish, owner}));
    vertices_[indices_.back()].finish = finish;
}

void SolidBuilder::repeat() {
    const int count = vertexCount();
    const std::vector<int> seams = seams_;
    beginSection();
    for (const int seam : seams) {
        seams_.push_back(count + seam);
    }
    indices_.resize(2 * indices_.size());
    std::copy_n(indices_.begin(), count, indices_.begin() + count);
}

std::optional<std::uint32_t> SolidBuilder::findVertex(const Vertex& wanted) const {
    // Older ones will have left the card's cache of shaded vertices.
    constexpr int recent = 64;
    const int oldest = std::max(0, static_cast<int>(vertices_.size()) - recent);
    for (int link = newest_[bucketOf(wanted.position)]; link > oldest; link = older_[link - 1]) {
        const Vertex& vertex = vertices_[link - 1];
        if (vertex.position == wanted.position && vertex.part == wanted.part &&
            (wanted.finish == Finish{} || vertex.finish == Finish{} || vertex.finish == wanted.finish)) {
            return static_cast<std::uint32_t>(link - 1);
        }
    }
    return std::nullopt;
}

std::uint32_t SolidBuilder::shareVertex(const Vertex& wanted) {
    if (const std::optional<std::uint32_t> found = findVertex(wanted)) {
        return *found;
    }
    vertices_.push_back(wanted);
    older_.push_back(std::exchange(newest_[bucketOf(wanted.position)], static_cast<int>(vertices_.size())));
    return static_cast<std::uint32_t>(vertices_.size() - 1);
}

kiln::Mesh SolidBuilder::build(kiln::Device& device) const {
    using kiln::Attribute;
    using kiln::Component;
    kiln::Mesh mesh = device.createMesh(
        {.vertexBytes = sizeof(Vertex),
         .fields = {{Attribute::Position, Component::Float, 3, offsetof(Vertex, position)},
                    {Attribute::Normal, Component::SignedByte, 4, offsetof(Vertex, finish.normal)},
                    {Attribute::Color, Component::Byte, 4, offsetof(Vertex, finish.color)},
                    {Attribute::Extra, Component::Float, 1, offsetof(Vertex, part)}},
         .faceted = true});
    mesh.upload(std::as_bytes(std::span(vertices_)));
    mesh.uploadIndices(indices_);
    mesh.setSections(findSections());
    return mesh;
}

std::vector<kiln::MeshSection> SolidBuilder::findSections() const {
    const auto vertexAt = [this](int index) { return vertices_[indices_[index]]; };
    std::vector<kiln::MeshSection> sections;
    for (int first = 0, end = 0; first < vertexCount(); first = end) {
        const auto seam = std::ranges::upper_bound(seams_, first);
        const int limit = seam == seams_.end() ? vertexCount() : *seam;
        const Vertex start = vertexAt(first);
        glm::vec3 low = start.position;
        glm::vec3 high = low;
        for (; end < limit && vertexAt(end).part == start.part; ++end) {
            low = glm::min(low, vertexAt(end).position);
            high = glm::max(high, vertexAt(end).position);
        }
        kiln::MeshSection section{first, end - first, static_cast<int>(start.part), (low + high) / 2.0F};
        for (int index = first; index < end; ++index) {
            section.radius =
                std::max(section.radius, glm::distance(vertexAt(index).position, section.center));
        }
        sections.push_back(section);
    }
    return sections;
}

} // namespace lava
