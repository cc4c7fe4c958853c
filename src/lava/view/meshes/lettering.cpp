#include "lava/view/meshes/lettering.h"

namespace lava {

void extrude(SolidBuilder& builder, std::span<const kiln::Contour> contours, const Relief& relief) {
    const auto add = [&](glm::vec3 first, glm::vec3 second, glm::vec3 third, float shade) {
        builder.addTriangle({{first, second, third}, {.color = glm::vec3(shade), .tinted = true}},
                            relief.part);
    };
    for (const auto& [first, second, third] : kiln::triangulate(contours)) {
        add({first, relief.front}, {second, relief.front}, {third, relief.front}, relief.faceShade);
    }
    for (const kiln::Contour& contour : contours) {
        for (std::size_t index = 0; index < contour.size(); ++index) {
            const glm::vec2 from = contour[index];
            const glm::vec2 to = contour[(index + 1) % contour.size()];
            add({from, relief.back}, {to, relief.back}, {to, relief.front}, relief.sideShade);
            add({from, relief.back}, {to, relief.front}, {from, relief.front}, relief.sideShade);
        }
    }
}

void inscribe(std::vector<Letter>& letters, kiln::Font& font, const Inscription& inscription) {
    const float width = font.width(inscription.text);
    const float height = std::min(inscription.height, inscription.maxWidth / std::max(width, 0.01F));
    glm::vec2 pen = inscription.anchor - glm::vec2(width * height * inscription.alignment, 0);
    for (std::string_view text = inscription.text; !text.empty();) {
        const kiln::Glyph& glyph = font.glyph(kiln::takeCodePoint(text));
        if (const glm::vec2 size = glyph.bounds.size * height; size.x > 0) {
            letters.push_back({.corner = {pen + glyph.bounds.corner * glm::vec2(height, -height), 0},
                               .fieldLength = 2 * kiln::Font::fieldReach * height,
                               .across = {size.x, 0, 0},
                               .down = {0, -size.y, 0},
                               .depth = inscription.depth,
                               .region = glyph.region,
                               .color = {glm::vec3(inscription.shade), 1}});
        }
        pen.x += glyph.advance * height;
    }
}

Letter placeLetter(Letter letter, const kiln::Transform& transform, glm::vec4 tint) {
    const float scale = transform.scale.x;
    letter.corner = transform.apply(letter.corner);
    letter.across = transform.rotation * letter.across * scale;
    letter.down = transform.rotation * letter.down * scale;
    letter.fieldLength *= scale;
    letter.depth *= scale;
    letter.color *= tint;
    return letter;
}

} // namespace lava
