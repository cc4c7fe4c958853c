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

std::span<const std::byte> premultiply(std::span<std::uint8_t> rgba) {
    for (std::size_t pixel = 0; pixel < rgba.size(); pixel += 4) {
        if (const int alpha = rgba[pixel + 3]; alpha < 255) {
            for (std::uint8_t& channel : rgba.subspan(pixel, 3)) {
                channel = static_cast<std::uint8_t>(channel * alpha / 255);
            }
        }
    }
    return std::as_bytes(rgba);
}

bool paintRows(Texture& texture, ImageReader& reader, int rows) {
    const int first = reader.nextRow();
    texture.uploadRows(premultiply(reader.read(rows)), first);
    return !reader.finished();
}

// In bands all the same, which stay in the processor's cache and keep a page's memory small.
void paintAll(Texture& texture, ImageReader& reader) {
    constexpr int bandRows = 128;
    while (paintRows(texture, reader, bandRows)) {
    }
}

} // namespace

Texture toTexture(Device& device, Image image) {
    Texture texture = device.createTexture({.size = image.size, .filter = Filter::Mipmaps});
    texture.upload(premultiply(image.rgba));
    return texture;
}

Result<PaintedImage> paintImage(Device& device, const std::string& name, std::string bytes,
                                const Painting& painting) {
    Result<ImageReader> reader = ImageReader::open(name, bytes, painting.detail);
    if (!reader) {
        return reader.error();
    }
    PaintedImage image{device.createTexture({.size = reader->size(),
                                             .filter = painting.mipmaps ? Filter::Mipmaps : Filter::Linear}),
                       reader->statedSize(), reader->coverage()};
    image.texture.setPainter([name, bytes = std::move(bytes), detail = painting.detail](Texture& lost) {
        Result<ImageReader> again = ImageReader::open(name, bytes, detail);
        paintAll(lost, *again);
    });
    if (painting.gradual) {
        // The first call paints nothing: it comes in the frame that has opened the file.
        image.texture.paintGradually(
            [rest = std::move(*reader), begun = false](Texture& blank, int rows) mutable {
                return !std::exchange(begun, true) || paintRows(blank, rest, rows);
            });
    } else {
        paintAll(image.texture, *reader);
    }
    return image;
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
        return assets.getLater(path, kind);
    }
    std::string name(path);
    std::string text;
    for (const ShaderConstant& constant : constants) {
        name += concat(' ', constant.name, '=', constant.value);
        text += concat("#define ", constant.name, ' ', constant.value, '\n');
    }
    text += concat("#include \"", path.substr(path.rfind('/') + 1), "\"\n");
    kind.load = [&device, text](AssetSource& source) { return compileWithIncludes(device, source, text); };
    return assets.getLater(name, kind);
}

AssetKind<Texture> textureKind(Device& device, const Painting& painting) {
    const auto load = [&device, painting](AssetSource& source) -> Result<Texture> {
        const std::string name = findImage(source, source.name());
        Result<std::string> bytes = source.readFile(name);
        Result<PaintedImage> image =
            bytes ? paintImage(device, name, std::move(*bytes), painting) : bytes.error();
        return image ? Result<Texture>(std::move(image->texture)) : image.error();
    };
    return {load, [&device] { return toTexture(device, imageKind().standIn()); }};
}

} // namespace kiln
