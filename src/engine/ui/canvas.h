#pragma once

#include "engine/gfx/device.h"
#include "engine/text/font.h"
#include "engine/ui/layout.h"

namespace kiln {

enum class Align { Left, Center, Right };

struct TextStyle {
    /// In pixels.
    float height = 24;
    glm::vec4 color{1};
    Align align = Align::Center;
    /// None while it is transparent.
    glm::vec4 outline{0};
    /// Longer text is set smaller to fit. In pixels; zero is no limit.
    float maxWidth = 0;
    /// Likewise for a paragraph.
    float maxHeight = 0;
};

struct BoxStyle {
    glm::vec4 color{1};
    float cornerRadius = 0;
    /// The width of a line just inside the edge; zero fills the box.
    float stroke = 0;
};

struct ArcStyle {
    glm::vec4 color{1};
    float stroke = 2;
    /// In radians, clockwise from straight up.
    float start = 0;
    float sweep = tau;
};

struct ImageStyle {
    glm::vec4 color{1};
    /// The part of the texture, from 0 to 1.
    Rect region{.size = {1, 1}};
    /// In radians, clockwise about the middle.
    float rotation = 0;
};

/// Text, shapes and images over the screen, in pixels from the top left. What is added is drawn in order
/// by `flush`, in one call for each change of image.
class Canvas {
public:
    /// In text heights.
    static constexpr float lineSpacing = 1.25F;

    Canvas(Device& device, AssetCache& assets, std::string_view fontName);

    Rect screen() const { return {.size = device_.screenSize()}; }

    /// `anchor` is on the middle line of the capitals, at the end or the centre that `align` names.
    void text(glm::vec2 anchor, std::string_view text, const TextStyle& style);
    /// Wraps at `style.maxWidth`, and returns the height used.
    float paragraph(glm::vec2 anchor, std::string_view text, const TextStyle& style);
    float textWidth(std::string_view text, float height) const;
    glm::vec2 paragraphSize(std::string_view text, float height, float maxWidth) const;
    /// Leaves it to the cache to make the glyphs of these characters and of ASCII, which would otherwise
    /// lengthen the first frame that shows them.
    void prepareGlyphs(AssetCache& assets, std::string_view text);

    /// The font's distance fields, up to date, for a shader that sets its glyphs elsewhere.
    const Texture& glyphAtlas();

    /// One that dims the whole screen by half or more puts what is under it out of the layout.
    void box(const Rect& rect, const BoxStyle& style);
    /// From one colour along the top to another along the bottom.
    void gradient(const Rect& rect, glm::vec4 top, glm::vec4 bottom);
    void arc(glm::vec2 center, float radius, const ArcStyle& style);
    void line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 color);
    /// The texture must live until `flush`.
    void image(const Texture& texture, const Rect& rect, const ImageStyle& style = {});

    void flush();
    /// Forgets the last frame's layout and fit.
    void forgetFit();
    Layout& layout() { return layout_; }

    struct Fit {
        /// Of the height that was asked for; 0 if the text left the screen.
        float share = 1;
        std::string text;
    };
    /// The text that has had to shrink the most in this frame, for finding what overflows.
    const Fit& tightestFit() const { return fit_; }

private:
    /// As numbered in shaders/engine/canvas.glsl.
    enum class Paint { Glyph, Image, Box, Arc };

    struct Vertex {
        /// The position, and the paint as z.
        glm::vec3 position{};
        glm::vec2 texCoord{};
        glm::u8vec4 color{};
        glm::vec4 parameters{};
    };
    struct Quad {
        Paint paint{};
        Rect rect;
        Rect texCoords;
        glm::vec4 color{};
        glm::vec4 parameters{};
        float rotation = 0;
    };
    struct Batch {
        const Texture* image = nullptr;
        int firstVertex = 0;
    };

    void noteFit(float share, std::string_view text);
    void add(const Quad& quad);
    void addShape(Paint paint, const Rect& rect, glm::vec4 color, glm::vec4 parameters, float rotation);
    void addKeyCap(glm::vec2 pen, std::string_view label, float height, float opacity);
    float widthOfRun(std::string_view run, bool onCap) const;
    void addGlyphs(glm::vec2 pen, std::string_view text, float height, glm::vec4 color, float swell);

    Device& device_;
    Asset<Font> font_;
    Asset<Shader> shader_;
    Texture atlas_;
    Mesh mesh_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_{1};
    Fit fit_;
    Layout layout_;
};

} // namespace kiln
