#include "engine/text/font.h"

#include <stb_truetype.h>

namespace kiln {
namespace {

constexpr float pixelsPerHeight = 60;
constexpr int reachPixels = 9;
constexpr int edgeValue = 128;
constexpr float valuePerPixel = static_cast<float>(edgeValue) / reachPixels;
static_assert(reachPixels / pixelsPerHeight == Font::fieldReach);

std::uint64_t readBigEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

// stb_truetype trusts the table directory, and would read past the end of a file that was cut off.
bool tablesFit(std::string_view bytes) {
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t recordBytes = 16;
    if (bytes.size() < headerBytes) {
        return false;
    }
    const auto tables = static_cast<std::size_t>(readBigEndian(bytes.substr(4, 2)));
    if (headerBytes + tables * recordBytes > bytes.size()) {
        return false;
    }
    for (std::size_t table = 0; table < tables; ++table) {
        const std::string_view record = bytes.substr(headerBytes + table * recordBytes, recordBytes);
        if (readBigEndian(record.substr(8, 4)) + readBigEndian(record.substr(12, 4)) > bytes.size()) {
            return false;
        }
    }
    return true;
}

Result<Font> loadFont(AssetSource& source) {
    Result<std::string> bytes = source.read();
    if (!bytes) {
        return bytes.error();
    }
    Result<Font> font = Font::fromTrueType(std::move(*bytes));
    if (!font) {
        return source.error(font.error().message);
    }
    if (const std::string fallback = "assets/fonts/noto-sans-subset.ttf"; source.has(fallback)) {
        bytes = source.readFile(fallback);
        if (!bytes || !font->addFallback(std::move(*bytes))) {
            source.warn(std::array{concat(fallback, ": not a complete TrueType font")});
        }
    }
    return font;
}

} // namespace

struct Font::TrueType {
    std::string bytes;
    stbtt_fontinfo info{};
    float scale = 0;
    /// In pixels above the baseline.
    float middleLine = 0;

    int indexOf(char32_t code) const { return stbtt_FindGlyphIndex(&info, static_cast<int>(code)); }
};

Font::Font() : atlas_(static_cast<std::size_t>(atlasSide) * atlasSide) {
    clearAtlas();
}

void Font::clearAtlas() {
    glyphs_.clear();
    std::ranges::fill(atlas_, 0);
    atlasPen_ = {};
    rowHeight_ = 0;
    room_ = Room::Left;

    constexpr glm::ivec2 size(44, 58);
    const glm::vec2 half = glm::vec2(size) / 2.0F;
    std::vector<std::uint8_t> pixels;
    for (int pixel = 0; pixel < size.x * size.y; ++pixel) {
        const glm::vec2 inset = half - glm::abs(glm::vec2(pixel % size.x, pixel / size.x) + 0.5F - half);
        const float insideStroke = 2 - std::abs(std::min(inset.x, inset.y) - reachPixels - 2);
        pixels.push_back(static_cast<std::uint8_t>(std::max(0.0F, edgeValue + insideStroke * valuePerPixel)));
    }
    box_ = {.bounds = Rect::around({0.28F, 0}, glm::vec2(size) / pixelsPerHeight),
            .region = addToAtlas(size, pixels.data()).value_or(Rect{}),
            .advance = 0.56F};
}

Result<Font> Font::fromTrueType(std::string bytes) {
    Font font;
    if (const Result<> added = font.addFallback(std::move(bytes)); !added) {
        return added.error();
    }
    return font;
}

Font::Font(Font&& other) noexcept = default;
Font& Font::operator=(Font&& other) noexcept = default;
Font::~Font() = default;

Result<> Font::addFallback(std::string bytes) {
    auto face = std::make_unique<TrueType>(TrueType{.bytes = std::move(bytes)});
    const auto* data = reinterpret_cast<const unsigned char*>(face->bytes.data());
    if (!tablesFit(face->bytes) || stbtt_InitFont(&face->info, data, 0) == 0) {
        return Error{"not a complete TrueType font"};
    }
    face->scale = stbtt_ScaleForMappingEmToPixels(&face->info, pixelsPerHeight);
    int capitalHeight = 0;
    stbtt_GetCodepointBox(&face->info, 'H', nullptr, nullptr, nullptr, &capitalHeight);
    // All stand on the first one's baseline.
    face->middleLine =
        faces_.empty() ? static_cast<float>(capitalHeight) * face->scale / 2 : faces_.front()->middleLine;
    faces_.push_back(std::move(face));
    return {};
}

const Font::TrueType* Font::faceWith(char32_t code) const {
    const auto face =
        std::ranges::find_if(faces_, [code](const auto& each) { return each->indexOf(code) != 0; });
    return face == faces_.end() ? nullptr : face->get();
}

bool Font::takeAtlasChange() {
    if (room_ == Room::None) {
        room_ = Room::ToBeCleared;
    }
    return std::exchange(atlasChanged_, false);
}

const Glyph& Font::glyph(char32_t code) {
    if (room_ == Room::ToBeCleared) {
        clearAtlas();
    }
    const auto [entry, isNew] = glyphs_.try_emplace(code);
    if (isNew) {
        entry->second = drawGlyph(code);
    }
    return entry->second;
}

std::vector<Contour> Font::outline(char32_t code) {
    const TrueType* face = faceWith(code);
    if (face == nullptr) {
        const Rect box = glyph(code).bounds.grown(-fieldReach);
        return {code == ' ' ? Contour() : Contour{box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)}};
    }
    const auto place = [face](float x, float y) {
        return glm::vec2(x * face->scale, face->middleLine - y * face->scale) / pixelsPerHeight;
    };
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&face->info, face->indexOf(code), &vertices);
    std::vector<Contour> contours;
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
        if (vertex.type == STBTT_vmove) {
            contours.emplace_back();
        }
        Contour& contour = contours.back();
        const glm::vec2 end = place(vertex.x, vertex.y);
        // A curve that is long enough to show becomes two lines.
        if (vertex.type == STBTT_vcurve && glm::distance(contour.back(), end) > 0.09F) {
            contour.push_back((contour.back() + end) / 4.0F + place(vertex.cx, vertex.cy) / 2.0F);
        }
        if (contour.empty() || end != contour.front()) {
            contour.push_back(end);
        }
    }
    stbtt_FreeShape(&face->info, vertices);
    return contours;
}

float Font::width(std::string_view text) {
    float total = 0;
    while (!text.empty()) {
        const char32_t code = takeCodePoint(text);
        const auto drawn = glyphs_.find(code);
        total += drawn != glyphs_.end() ? drawn->second.advance : advanceOf(code);
    }
    return total;
}

std::string_view Font::takeWrappedLine(std::string_view& text, float maxWidth) {
    std::string_view line = text.substr(0, text.find(' '));
    while (line.size() < text.size()) {
        const std::string_view longer = text.substr(0, text.find(' ', line.size() + 1));
        if (width(longer) > maxWidth) {
            break;
        }
        line = longer;
    }
    text = trim(text.substr(line.size()));
    return line;
}

float Font::advanceOf(char32_t code) const {
    // A narrower space would be closed by the outlines of the words beside it.
    constexpr float narrowestSpace = 0.27F;
    const TrueType* face = faceWith(code);
    if (face == nullptr) {
        return box_.advance;
    }
    int units = 0;
    stbtt_GetGlyphHMetrics(&face->info, face->indexOf(code), &units, nullptr);
    const float advance = static_cast<float>(units) * face->scale / pixelsPerHeight;
    return code == ' ' ? std::max(advance, narrowestSpace) : advance;
}

Glyph Font::drawGlyph(char32_t code) {
    const TrueType* face = faceWith(code);
    if (face == nullptr) {
        return code == ' ' ? Glyph{.advance = box_.advance} : box_;
    }
    Glyph glyph{.advance = advanceOf(code)};
    glm::ivec2 size(0);
    glm::ivec2 offset(0);
    unsigned char* pixels =
        stbtt_GetGlyphSDF(&face->info, face->scale, face->indexOf(code), reachPixels, edgeValue,
                          valuePerPixel, &size.x, &size.y, &offset.x, &offset.y);
    if (pixels == nullptr) {
        return glyph;
    }
    const std::optional<Rect> region = addToAtlas(size, pixels);
    stbtt_FreeSDF(pixels, nullptr);
    if (!region) {
        room_ = Room::None;
        return glyph;
    }
    glyph.region = *region;
    glyph.bounds = {(glm::vec2(offset) + glm::vec2(0, face->middleLine)) / pixelsPerHeight,
                    glm::vec2(size) / pixelsPerHeight};
    return glyph;
}

std::optional<Rect> Font::addToAtlas(glm::ivec2 size, const std::uint8_t* pixels) {
    if (atlasPen_.x + size.x > atlasSide) {
        atlasPen_ = {0, atlasPen_.y + std::exchange(rowHeight_, 0)};
    }
    if (size.x > atlasSide || atlasPen_.y + size.y > atlasSide) {
        return std::nullopt;
    }
    for (std::ptrdiff_t row = 0; row < size.y; ++row) {
        std::copy_n(pixels + row * size.x, size.x,
                    atlas_.begin() + (atlasPen_.y + row) * atlasSide + atlasPen_.x);
    }
    const Rect region{glm::vec2(atlasPen_) / float{atlasSide}, glm::vec2(size) / float{atlasSide}};
    atlasPen_.x += size.x + 1;
    rowHeight_ = std::max(rowHeight_, size.y + 1);
    atlasChanged_ = true;
    return region;
}

AssetKind<Font> fontKind() {
    return {loadFont, [] { return Font(); }};
}

} // namespace kiln
