#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/text/contours.h"

#include <unordered_map>

namespace kiln {

/// Lengths are in text heights, from the pen on the middle line of the capitals, with y down.
struct Glyph {
    /// Empty for a space.
    Rect bounds;
    /// In the atlas, from 0 to 1.
    Rect region;
    float advance = 0;
};

/// A TrueType font as signed distance fields, which stay sharp at any size and can be outlined.
/// Glyphs are drawn into the atlas the first time they are asked for. One that finds it full is blank for a
/// frame, after which the atlas is begun anew.
class Font {
public:
    static constexpr int atlasSide = 1024;
    /// The distance, in text heights, that takes an atlas value from a glyph's edge (0.5) down to 0.
    static constexpr float fieldReach = 0.15F;

    /// The stand-in, in which every character is a box.
    Font();
    static Result<Font> fromTrueType(std::string bytes);
    Font(Font&& other) noexcept;
    Font& operator=(Font&& other) noexcept;
    ~Font();

    /// Another font, for the characters that this one lacks.
    Result<> addFallback(std::string bytes);

    /// A character that every font lacks is a box.
    const Glyph& glyph(char32_t code);
    /// In the units of Glyph, and clockwise round what is solid, as it is seen.
    std::vector<Contour> outline(char32_t code);
    /// Of one line of UTF-8, in text heights. It draws no glyph.
    float width(std::string_view text);
    /// Removes from `text`, and returns, as many words as fit in `maxWidth` text heights; at least one.
    std::string_view takeWrappedLine(std::string_view& text, float maxWidth);

    /// One byte a pixel.
    std::span<const std::uint8_t> atlas() const { return atlas_; }
    /// Whether the atlas has changed since the last call. Glyphs from before this call must be drawn with the
    /// atlas as it is now.
    bool takeAtlasChange();

private:
    struct TrueType;

    enum class Room { Left, None, ToBeCleared };

    /// The first that has the character, if any.
    const TrueType* faceWith(char32_t code) const;
    /// Leaves only the box.
    void clearAtlas();
    float advanceOf(char32_t code) const;
    Glyph drawGlyph(char32_t code);
    /// Nothing when the atlas is full.
    std::optional<Rect> addToAtlas(glm::ivec2 size, const std::uint8_t* pixels);

    std::vector<std::unique_ptr<TrueType>> faces_;
    std::unordered_map<char32_t, Glyph> glyphs_;
    Glyph box_;
    std::vector<std::uint8_t> atlas_;
    glm::ivec2 atlasPen_{};
    int rowHeight_ = 0;
    Room room_ = Room::Left;
    bool atlasChanged_ = true;
};

/// With the engine's fallback font, so that it shows all of `shownCharacters`.
AssetKind<Font> fontKind();

} // namespace kiln
