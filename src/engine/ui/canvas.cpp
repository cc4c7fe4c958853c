#include "engine/ui/canvas.h"

#include "engine/gfx/gpu_assets.h"

namespace kiln {
namespace {

// In text heights.
constexpr float outlineWidth = 0.1F;
constexpr float outlineDrop = 0.04F;
constexpr float letterHeight = 0.8F;
constexpr float keyCapHeight = 1.3F;
constexpr float keyCapLabel = 0.86F;
constexpr float keyCapMargin = 0.14F;

constexpr std::array<glm::vec2, 6> quadCorners = {{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};

/// Calls `visit(run, onCap)` for each stretch of a line that is all on a key cap or all off.
template <class Visitor>
void forEachRun(std::string_view text, Visitor visit) {
    for (bool onCap = false; !text.empty(); onCap = !onCap) {
        const std::string_view run = text.substr(0, text.find(onCap ? keyCapEnd : keyCapStart));
        visit(run, onCap);
        text.remove_prefix(std::min(run.size() + 1, text.size()));
    }
}

} // namespace

Canvas::Canvas(Device& device, AssetCache& assets, std::string_view fontName)
    : device_(device), font_(assets.get(fontName, fontKind())),
      shader_(assets.get("shaders/engine/canvas.glsl", shaderKind(device))),
      atlas_(device.createTexture({.size = glm::ivec2(Font::atlasSide), .format = Format::R8})),
      mesh_(device.createMesh(
          {.vertexBytes = sizeof(Vertex),
           .fields = {{Attribute::Position, Component::Float, 3, offsetof(Vertex, position)},
                      {Attribute::TexCoord, Component::Float, 2, offsetof(Vertex, texCoord)},
                      {Attribute::Color, Component::Byte, 4, offsetof(Vertex, color)},
                      {Attribute::Extra, Component::Float, 4, offsetof(Vertex, parameters)}},
           .streamed = true})) {
    vertices_.reserve(16'384);
    batches_.reserve(32);
    fit_.text.reserve(512);
}

void Canvas::text(glm::vec2 anchor, std::string_view text, const TextStyle& style) {
    const float width = textWidth(text, 1);
    const float height =
        style.maxWidth > 0 && width > 0 ? std::min(style.height, style.maxWidth / width) : style.height;
    glm::vec2 pen = anchor - glm::vec2(width * height * static_cast<float>(style.align) / 2, 0);
    const bool spills = !layout_.scrolling() && (pen.x < -1 || pen.x + width * height > screen().size.x + 1);
    noteFit(spills ? 0 : height / style.height, text);
    if (!text.empty() && style.color.a > 0) {
        const float tall =
            height * (text.find(keyCapStart) == std::string_view::npos ? letterHeight : keyCapHeight);
        layout_.reserve({pen - glm::vec2(0, tall / 2), {width * height, tall}}, text, true);
    }
    forEachRun(text, [&](std::string_view run, bool onCap) {
        if (onCap) {
            addKeyCap(pen, run, height, style.color.a);
        } else {
            if (style.outline.a > 0) {
                // It fades first, or it would show through fading letters and muddy them.
                const glm::vec4 outline = faded(style.outline, std::pow(style.color.a, 3.0F));
                addGlyphs(pen + glm::vec2(0, outlineDrop * height), run, height, outline, outlineWidth);
            }
            addGlyphs(pen, run, height, style.color, 0);
        }
        pen.x += widthOfRun(run, onCap) * height;
    });
}

float Canvas::textWidth(std::string_view text, float height) const {
    float width = 0;
    forEachRun(text, [&](std::string_view run, bool onCap) { width += widthOfRun(run, onCap); });
    return width * height;
}

float Canvas::widthOfRun(std::string_view run, bool onCap) const {
    const float width = font_->width(run);
    return onCap ? std::max(keyCapHeight, width * keyCapLabel + 0.5F) + 2 * keyCapMargin : width;
}

void Canvas::addKeyCap(glm::vec2 pen, std::string_view label, float height, float opacity) {
    const Layout::Unrecorded partOfTheText(layout_);
    const glm::vec4 dark = faded(rgb(0x1E1428), opacity);
    const float width = widthOfRun(label, true) * height;
    const Rect face = Rect::around(pen + glm::vec2(width / 2, 0),
                                   {width - 2 * keyCapMargin * height, keyCapHeight * height});
    box(face.grown(outlineWidth * height), {dark, 0.34F * height});
    box(face, {faded(rgb(0xFFFFFF), opacity), 0.26F * height});
    const float size = keyCapLabel * height;
    addGlyphs(face.center() - glm::vec2(font_->width(label) * size / 2, 0), label, size, dark, 0);
}

glm::vec2 Canvas::paragraphSize(std::string_view text, float height, float maxWidth) const {
    glm::vec2 size(0);
    while (!text.empty()) {
        const float width = font_->width(font_->takeWrappedLine(text, maxWidth / height)) * height;
        size = {std::max(size.x, std::min(width, maxWidth)), size.y + lineSpacing * height};
    }
    return size;
}

float Canvas::paragraph(glm::vec2 anchor, std::string_view text, const TextStyle& style) {
    TextStyle fitted = style;
    while (style.maxHeight > 0 && paragraphSize(text, fitted.height, style.maxWidth).y > style.maxHeight) {
        fitted.height *= 0.95F;
    }
    noteFit(fitted.height / style.height, text);
    float used = 0;
    while (!text.empty()) {
        this->text(anchor + glm::vec2(0, used), font_->takeWrappedLine(text, style.maxWidth / fitted.height),
                   fitted);
        used += fitted.height * lineSpacing;
    }
    return used;
}

void Canvas::forgetFit() {
    layout_.clear();
    fit_.share = 1;
    fit_.text.clear();
}

void Canvas::noteFit(float share, std::string_view text) {
    if (share < fit_.share) {
        fit_.share = share;
        fit_.text = text;
    }
}

void Canvas::box(const Rect& rect, const BoxStyle& style) {
    if (glm::any(glm::lessThan(rect.size, screen().size))) {
        layout_.occupy(rect, style.stroke == 0 && style.color.a >= 0.5F);
    } else if (style.color.a >= 0.5F && style.stroke == 0) {
        layout_.clear();
    }
    const glm::vec2 half = rect.size / 2.0F;
    const float radius = std::min({style.cornerRadius, half.x, half.y});
    addShape(Paint::Box, rect, style.color, {half, radius, style.stroke}, 0);
}

void Canvas::gradient(const Rect& rect, glm::vec4 top, glm::vec4 bottom) {
    add({.paint = Paint::Box, .rect = rect, .parameters = {1, 1, 0, 0}});
    const std::span<Vertex> added = std::span(vertices_).last(quadCorners.size());
    for (std::size_t corner = 0; corner < added.size(); ++corner) {
        added[corner].color = toBytes(quadCorners[corner].y == 0 ? top : bottom);
    }
}

void Canvas::arc(glm::vec2 center, float radius, const ArcStyle& style) {
    // The shader draws an arc that is centred on straight up.
    addShape(Paint::Arc, Rect::around(center, glm::vec2(2 * radius + style.stroke)), style.color,
             {radius, style.stroke, std::sin(style.sweep / 2), std::cos(style.sweep / 2)},
             style.start + style.sweep / 2);
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 color) {
    const glm::vec2 size(glm::distance(from, to) + width, width);
    addShape(Paint::Box, Rect::around((from + to) / 2.0F, size), color, {size / 2.0F, width / 2, 0},
             std::atan2(to.y - from.y, to.x - from.x));
}

void Canvas::image(const Texture& texture, const Rect& rect, const ImageStyle& style) {
    if (batches_.back().image != nullptr && batches_.back().image != &texture) {
        batches_.push_back({.firstVertex = static_cast<int>(vertices_.size())});
    }
    batches_.back().image = &texture;
    layout_.occupy(rect);
    add({.paint = Paint::Image,
         .rect = rect,
         .texCoords = style.region,
         .color = style.color,
         .rotation = style.rotation});
}

void Canvas::prepareGlyphs(AssetCache& assets, std::string_view text) {
    std::u32string codes;
    for (char32_t code = ' '; code <= '~'; ++code) {
        codes += code;
    }
    while (!text.empty()) {
        if (const char32_t code = takeCodePoint(text); code > '~' && codes.find(code) == std::string::npos) {
            codes += code;
        }
    }
    for (const char32_t code : codes) {
        assets.doLater([font = font_, code] { font->glyph(code); });
    }
}

const Texture& Canvas::glyphAtlas() {
    if (font_->takeAtlasChange()) {
        atlas_.upload(std::as_bytes(font_->atlas()));
    }
    return atlas_;
}

void Canvas::flush() {
    mesh_.upload(std::as_bytes(std::span(vertices_)));
    device_.beginPass({});
    shader_->set("uScreenSize", screen().size);
    shader_->set("uGlyphs", glyphAtlas());
    for (std::size_t index = 0; index < batches_.size(); ++index) {
        const Batch& batch = batches_[index];
        const int end = index + 1 < batches_.size() ? batches_[index + 1].firstVertex : mesh_.vertexCount();
        shader_->set("uImage", batch.image != nullptr ? *batch.image : atlas_);
        device_.draw(*shader_, mesh_,
                     {.depth = Depth::Ignore,
                      .blend = true,
                      .cullBackFaces = false,
                      .firstVertex = batch.firstVertex,
                      .vertexCount = end - batch.firstVertex});
    }
    vertices_.clear();
    batches_.assign(1, {});
}

void Canvas::add(const Quad& quad) {
    const glm::vec2 across(std::cos(quad.rotation), std::sin(quad.rotation));
    const glm::vec2 down(-across.y, across.x);
    for (const glm::vec2 corner : quadCorners) {
        const glm::vec2 offset = (corner - 0.5F) * quad.rect.size;
        vertices_.push_back({.position = {quad.rect.center() + across * offset.x + down * offset.y,
                                          static_cast<int>(quad.paint)},
                             .texCoord = quad.texCoords.at(corner.x, corner.y),
                             .color = toBytes(quad.color),
                             .parameters = quad.parameters});
    }
}

void Canvas::addShape(Paint paint, const Rect& rect, glm::vec4 color, glm::vec4 parameters, float rotation) {
    // A pixel to spare for the soft edge. The texture coordinates are pixels from the middle.
    const Rect padded = rect.grown(1);
    add({paint, padded, Rect::around({0, 0}, padded.size), color, parameters, rotation});
}

void Canvas::addGlyphs(glm::vec2 pen, std::string_view text, float height, glm::vec4 color, float swell) {
    const float edge = 0.5F - 0.5F * swell / Font::fieldReach;
    const float pixelsPerValue = 2 * Font::fieldReach * height;
    while (!text.empty()) {
        const Glyph& glyph = font_->glyph(takeCodePoint(text));
        if (glyph.bounds.size.x > 0) {
            const Rect rect{pen + glyph.bounds.corner * height, glyph.bounds.size * height};
            add({Paint::Glyph, rect, glyph.region, color, {edge, pixelsPerValue, 0, 0}});
        }
        pen.x += glyph.advance * height;
    }
}

} // namespace kiln
