#include "engine/assets/model.h"

#include <tiny_obj_loader.h>

namespace kiln {
namespace {

constexpr std::size_t maxTriangles = 100'000;

// The reader takes the materials as text and would open no file of ours for them.
Result<std::string> readMaterials(AssetSource& source, std::string_view objText) {
    constexpr std::string_view keyword = "mtllib ";
    while (!objText.empty()) {
        if (const std::string_view line = trim(takeLine(objText)); line.starts_with(keyword)) {
            return source.readBeside(trim(line.substr(keyword.size())));
        }
    }
    return std::string();
}

Material toMaterial(const tinyobj::material_t& material) {
    return {.color = {material.diffuse[0], material.diffuse[1], material.diffuse[2]},
            .glows = material.emission[0] + material.emission[1] + material.emission[2] > 0,
            .tinted = material.name.starts_with("team")};
}

Result<Model> toModel(const AssetSource& source, const tinyobj::ObjReader& reader) {
    const std::vector<float>& coordinates = reader.GetAttrib().vertices;
    Model model;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (std::size_t face = 0; face < shape.mesh.material_ids.size(); ++face) {
            Model::Triangle& triangle = model.triangles.emplace_back();
            if (const int material = shape.mesh.material_ids[face]; material >= 0) {
                triangle.material = toMaterial(reader.GetMaterials()[material]);
            }
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const auto vertex =
                    static_cast<std::size_t>(shape.mesh.indices[face * 3 + corner].vertex_index);
                if (vertex >= coordinates.size() / 3) {
                    return source.error("a face uses a vertex that the file does not have");
                }
                triangle.corners[corner] = {coordinates[vertex * 3], coordinates[vertex * 3 + 1],
                                            coordinates[vertex * 3 + 2]};
            }
        }
    }
    if (model.triangles.empty() || model.triangles.size() > maxTriangles) {
        return source.error(
            concat("a model needs 1 to ", maxTriangles, " triangles; this has ", model.triangles.size()));
    }
    return model;
}

Result<Model> loadModel(AssetSource& source) {
    const Result<std::string> text = source.read();
    if (!text) {
        return text.error();
    }
    const Result<std::string> materials = readMaterials(source, *text);
    if (!materials) {
        return source.error(materials.error().message);
    }
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(*text, *materials)) {
        return source.error(trim(reader.Error()));
    }
    if (std::string_view warnings = reader.Warning(); !warnings.empty()) {
        source.warn(std::array{source.error(takeLine(warnings)).message});
    }
    return toModel(source, reader);
}

Model octahedron() {
    Model model;
    for (int octant = 0; octant < 8; ++octant) {
        const glm::vec3 reach = glm::vec3(octant & 1, octant >> 1 & 1, octant >> 2) - 0.5F;
        Model::Triangle triangle{.corners = {{{reach.x, 0, 0}, {0, reach.y, 0}, {0, 0, reach.z}}},
                                 .material = {.color = {1, 0, 1}, .glows = true}};
        if (reach.x * reach.y * reach.z < 0) {
            std::swap(triangle.corners[0], triangle.corners[1]);
        }
        model.triangles.push_back(triangle);
    }
    return model;
}

} // namespace

AssetKind<Model> modelKind() {
    return {loadModel, octahedron};
}

} // namespace kiln
