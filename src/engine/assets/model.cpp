#include "engine/assets/model.h"

#include <tiny_obj_loader.h>

namespace kiln {
namespace {

/// An OBJ or MTL file as the library needs it, with what it would not tell us.
struct TidyText {
    std::string text;
    /// What follows each `mtllib`.
    std::vector<std::string> libraries;
    std::size_t triangles = 0;
};

std::size_t countWords(std::string_view text) {
    std::size_t count = 0;
    while (!takeWord(text).empty()) {
        ++count;
    }
    return count;
}

// The library reads whatever is not a number as zero.
Result<> checkThreeNumbers(std::string_view numbers) {
    if (numbers.find(',') != std::string_view::npos) {
        return Error{"a number has a comma; write decimals with a point"};
    }
    if (numbers.find_first_not_of("0123456789+-.eE \t") != std::string_view::npos ||
        countWords(numbers) < 3) {
        return Error{"expected three numbers"};
    }
    return {};
}

// The library skips a line that begins with a byte-order mark, and every later vertex would be another.
Result<TidyText> tidy(std::string_view name, std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        return Error{concat(name, ": this is not UTF-8 text; export the model as Wavefront OBJ")};
    }
    TidyText tidied;
    for (int number = 1; !text.empty(); ++number) {
        std::string line(trim(takeLine(text)));
        for (; line.ends_with('\\') && !line.starts_with('#'); ++number) {
            line.back() = ' ';
            line += trim(takeLine(text));
        }
        std::string_view rest = line;
        const std::string_view keyword = takeWord(rest);
        const bool numeric = keyword == "v" || keyword == "Kd" || keyword == "Ke";
        if (numeric || keyword == "f") {
            rest = takeUntil(rest, "#");
        }
        if (const Result<> valid = numeric ? checkThreeNumbers(rest) : Result<>(); !valid) {
            return Error{concat(name, ":", number, ": ", valid.error().message)};
        }
        tidied.triangles += keyword == "f" ? std::max<std::size_t>(countWords(rest), 2) - 2 : 0;
        if (keyword == "mtllib") {
            // The library reads all the materials at the first of these lines, and warns of any other.
            tidied.text += tidied.libraries.empty() ? "mtllib all" : "";
            tidied.libraries.emplace_back(rest);
        } else if (keyword != "g") {
            tidied.text += concat(keyword, ' ', rest);
        }
        tidied.text += '\n';
    }
    return tidied;
}

// The library takes the materials as one text, and would open no file of ours for them.
Result<std::string> readMaterials(AssetSource& source, std::span<const std::string> libraries) {
    std::string materials;
    for (std::string names : libraries) {
        std::ranges::replace(names, '\\', '/');
        // Some programs write several names here, and others one name with spaces in it.
        for (std::string_view rest = names; !rest.empty();) {
            const std::size_t ending = toLowerCase(rest).find(".mtl ");
            const std::string_view name = rest.substr(0, ending == std::string::npos ? ending : ending + 4);
            rest = trim(rest.substr(name.size()));
            if (!source.has(source.beside(name))) {
                return source.error(
                    concat("its colours are in ", name, ", which is not beside it; copy that too"));
            }
            const Result<std::string> text = source.readBeside(name);
            const Result<TidyText> tidied = text ? tidy(source.beside(name), *text) : text.error();
            if (!tidied) {
                return tidied.error();
            }
            materials += tidied->text;
        }
    }
    return materials;
}

/// The library's own, and the first of the model's materials that will not look as it did in its editor.
std::vector<std::string> findWarnings(const AssetSource& source, const tinyobj::ObjReader& reader) {
    std::vector<std::string> warnings;
    if (std::string_view text = reader.Warning(); !text.empty()) {
        warnings.push_back(source.error(takeLine(text)).message);
    }
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const int id : shape.mesh.material_ids) {
            const tinyobj::material_t* material = id >= 0 ? &reader.GetMaterials()[id] : nullptr;
            const std::string_view fault =
                material == nullptr ? ""
                : !material->diffuse_texname.empty()
                    ? "has a texture, which is not drawn; give it a plain colour (Kd)"
                : std::ranges::max(material->diffuse) > 1 ? "has a Kd above 1; colours run from 0 to 1"
                                                          : "";
            if (!fault.empty()) {
                warnings.push_back(
                    source.error(concat("the material '", material->name, "' ", fault)).message);
                return warnings;
            }
        }
    }
    return warnings;
}

Material toMaterial(const tinyobj::material_t& material) {
    return {.color = {material.diffuse[0], material.diffuse[1], material.diffuse[2]},
            .glows = material.emission[0] + material.emission[1] + material.emission[2] > 0,
            .tinted = material.name.starts_with("team")};
}

glm::vec3 tripleAt(const std::vector<float>& numbers, std::size_t index) {
    return {numbers[index * 3], numbers[index * 3 + 1], numbers[index * 3 + 2]};
}

Result<Model> toModel(const AssetSource& source, const tinyobj::ObjReader& reader) {
    constexpr float farthest = 1e6F;
    const std::vector<float>& coordinates = reader.GetAttrib().vertices;
    const std::vector<float>& colors = reader.GetAttrib().colors;
    if (!std::ranges::all_of(coordinates, [](float value) { return std::abs(value) < farthest; })) {
        return source.error("a vertex is over 1,000 km from the origin");
    }
    // Some programs write the colours of vertices from 0 to 255.
    const float white = std::ranges::any_of(colors, [](float value) { return value > 2; }) ? 255 : 1;
    Model model;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (std::size_t face = 0; face < shape.mesh.material_ids.size(); ++face) {
            Model::Triangle& triangle = model.triangles.emplace_back();
            glm::vec3 painted(0);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const auto vertex =
                    static_cast<std::size_t>(shape.mesh.indices[face * 3 + corner].vertex_index);
                if (vertex >= coordinates.size() / 3) {
                    return source.error("a face uses a vertex that the file does not have");
                }
                triangle.corners[corner] = tripleAt(coordinates, vertex);
                painted += colors.empty() ? glm::vec3(1) : tripleAt(colors, vertex) / white;
            }
            if (const int material = shape.mesh.material_ids[face]; material >= 0) {
                triangle.material = toMaterial(reader.GetMaterials()[material]);
            } else if (!colors.empty()) {
                triangle.material.color = glm::vec3(1);
            }
            triangle.material.color *= glm::clamp(painted / 3.0F, 0.0F, 1.0F);
        }
    }
    if (model.triangles.empty()) {
        return source.error("none of its faces has three vertices that the file has");
    }
    return model;
}

Result<Model> loadModel(AssetSource& source, std::size_t maxTriangles) {
    const Result<std::string> text = source.read();
    const Result<TidyText> obj = text ? tidy(source.name(), *text) : text.error();
    if (!obj) {
        return obj.error();
    }
    if (obj->triangles == 0 || obj->triangles > maxTriangles) {
        return source.error(
            concat("this model needs 1 to ", maxTriangles, " triangles; it has ", obj->triangles));
    }
    const Result<std::string> materials = readMaterials(source, obj->libraries);
    if (!materials) {
        return materials.error();
    }
    tinyobj::ObjReaderConfig config;
    // Or else a model without them would get white ones.
    config.vertex_color = false;
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(obj->text, *materials, config)) {
        return source.error(trim(reader.Error()));
    }
    source.warn(findWarnings(source, reader));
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

AssetKind<Model> modelKind(std::size_t maxTriangles) {
    return {[maxTriangles](AssetSource& source) { return loadModel(source, maxTriangles); }, octahedron};
}

} // namespace kiln
