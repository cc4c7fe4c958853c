#include "lava/view/lettering.h"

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

void inscribe(SolidBuilder& builder, kiln::Font& font, const Inscription& inscription, const Relief& relief) {
    const float width = font.width(inscription.text);
    const float height = std::min(inscription.height, inscription.maxWidth / std::max(width, 0.01F));
    glm::vec2 pen = inscription.anchor - glm::vec2(width * height * inscription.alignment, 0);
    for (std::string_view text = inscription.text; !text.empty();) {
        const char32_t code = kiln::takeCodePoint(text);
        std::vector<kiln::Contour> contours = font.outline(code);
        for (kiln::Contour& contour : contours) {
            std::ranges::reverse(contour);
            for (glm::vec2& corner : contour) {
                corner = pen + corner * glm::vec2(height, -height);
            }
        }
        extrude(builder, contours, relief);
        pen.x += font.glyph(code).advance * height;
    }
}

} // namespace lava
