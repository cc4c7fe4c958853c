#include "engine/gfx/gpu_assets.h"

namespace kiln {
namespace {

// It cannot know how the real shader placed its vertices, so it ignores them and marks the whole viewport,
// thinly enough to play through.
constexpr std::string_view standInSource = R"(
#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(gl_VertexID < 3 && gl_InstanceID == 0 ? corner : vec2(0.0), 0.0, 1.0);
}
#else
out vec4 color;
void main() {
    if (mod(gl_FragCoord.x + gl_FragCoord.y, 24.0) > 2.0) discard;
    color = vec4(1.0, 0.0, 1.0, 1.0);
}
#endif
)";

constexpr int deepestInclude = 4;

// The #line directives keep the compiler's line numbers true: file 0 is the shader, 1 and up its includes.
Result<std::string> expandIncludes(AssetSource& source, std::string_view rest, int& includes, int depth) {
    constexpr std::string_view directive = "#include \"";
    const int file = includes;
    std::string expanded;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = trim(takeLine(rest));
        if (!line.starts_with(directive)) {
            expanded += concat(line, '\n');
            continue;
        }
        if (depth == deepestInclude) {
            return source.error(concat(line, " is nested more than ", deepestInclude, " deep"));
        }
        const std::string_view path = line.substr(directive.size());
        const Result<std::string> text = source.readBeside(path.substr(0, path.find('"')));
        if (!text) {
            return source.error(text.error().message);
        }
        expanded += concat("#line 1 ", ++includes, '\n');
        const Result<std::string> included = expandIncludes(source, *text, includes, depth + 1);
        if (!included) {
            return included.error();
        }
        expanded += concat(*included, "#line ", number + 1, ' ', file, '\n');
    }
    return expanded;
}

Result<Shader> compileWithIncludes(Device& device, AssetSource& source, std::string_view text) {
    int includes = 0;
    const Result<std::string> expanded = expandIncludes(source, text, includes, 0);
    if (!expanded) {
        return expanded.error();
    }
    return device.createShader({.name = source.name(), .source = *expanded});
}

void uploadPremultiplied(Texture& texture, Image image) {
    for (std::size_t byte = 0; byte < image.rgba.size(); ++byte) {
        if (byte % 4 != 3) {
            image.rgba[byte] = static_cast<std::uint8_t>(image.rgba[byte] * image.rgba[byte | 3] / 255);
        }
    }
    texture.upload(std::as_bytes(std::span(image.rgba)));
}

} // namespace

Texture toTexture(Device& device, Image image) {
    Texture texture = device.createTexture({.size = image.size, .filter = Filter::Mipmaps});
    uploadPremultiplied(texture, std::move(image));
    return texture;
}

Result<Texture> decodeTexture(Device& device, const std::string& name, const std::string& bytes) {
    Result<Image> image = decodeImage(name, bytes);
    if (!image) {
        return image.error();
    }
    Texture texture = device.createTexture({.size = image->size, .filter = Filter::Mipmaps});
    texture.setPainter(
        [name, bytes](Texture& lost) { uploadPremultiplied(lost, std::move(*decodeImage(name, bytes))); });
    uploadPremultiplied(texture, std::move(*image));
    return texture;
}

AssetKind<Shader> shaderKind(Device& device) {
    const auto load = [&device](AssetSource& source) -> Result<Shader> {
        const Result<std::string> text = source.read();
        if (!text) {
            return text.error();
        }
        return compileWithIncludes(device, source, *text);
    };
    // A context that was lost while loading compiles nothing at all, not even this.
    const auto standIn = [&device] {
        Result<Shader> shader =
            device.createShader({.name = "stand-in", .source = std::string(standInSource)});
        return shader ? std::move(*shader) : Shader();
    };
    return {load, standIn};
}

Asset<Shader> loadShaderVariant(Device& device, AssetCache& assets, std::string_view path,
                                std::span<const ShaderConstant> constants) {
    AssetKind<Shader> kind = shaderKind(device);
    if (constants.empty()) {
        return assets.get(path, kind);
    }
    std::string name(path);
    std::string text;
    for (const ShaderConstant& constant : constants) {
        name += concat(' ', constant.name, '=', constant.value);
        text += concat("#define ", constant.name, ' ', constant.value, '\n');
    }
    text += concat("#include \"", path.substr(path.rfind('/') + 1), "\"\n");
    kind.load = [&device, text](AssetSource& source) { return compileWithIncludes(device, source, text); };
    return assets.get(name, kind);
}

AssetKind<Texture> textureKind(Device& device) {
    const auto load = [&device](AssetSource& source) -> Result<Texture> {
        const Result<std::string> bytes = source.read();
        return bytes ? decodeTexture(device, source.name(), *bytes) : bytes.error();
    };
    return {load, [&device] { return toTexture(device, imageKind().standIn()); }};
}

} // namespace kiln
