#include "lava/view/meshes/built_ground.h"

namespace lava {
namespace {

using Polygon = std::vector<glm::vec2>;

// In metres: how far the kerb along a drop stands above the paving.
constexpr float kerbHeight = 0.04F;

/// What lies no further than `limit` along `normal`.
Polygon clipped(const Polygon& polygon, glm::vec2 normal, float limit) {
    Polygon kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::vec2 from = polygon[index];
        const glm::vec2 to = polygon[(index + 1) % polygon.size()];
        const glm::vec2 beyond = glm::vec2(glm::dot(from, normal), glm::dot(to, normal)) - limit;
        if (beyond.x <= 0) {
            kept.push_back(from);
        }
        if ((beyond.x <= 0) != (beyond.y <= 0)) {
            kept.push_back(glm::mix(from, to, beyond.x / (beyond.x - beyond.y)));
        }
    }
    return kept;
}

/// Cuts a polygon across `normal` into strips, and gives each with its number.
template <class Use>
void slice(const Polygon& polygon, glm::vec2 normal, float width, float shift, Use use) {
    const auto stripOf = [&](glm::vec2 corner) {
        return static_cast<int>(std::floor(glm::dot(corner, normal) / width + shift));
    };
    const auto [first, last] = std::ranges::minmax(polygon, {}, stripOf);
    for (int strip = stripOf(first); strip <= stripOf(last); ++strip) {
        const float start = (static_cast<float>(strip) - shift) * width;
        if (const Polygon part = clipped(clipped(polygon, normal, start + width), -normal, -start);
            part.size() > 2) {
            use(part, strip);
        }
    }
}

// In a running bond. Masonry's rows go round the origin, and planks lie across the way a raft goes.
void addPaving(const Sculptor& sculptor, const Piece& piece, glm::vec3 color) {
    const bool planks = piece.fabric == Fabric::Timber;
    const glm::vec2 outward = planks ? glm::vec2(0, 1) : kiln::directionOr(flat(piece.center), {0, 1});
    const glm::vec2 size = planks ? glm::vec2(0.7F, 6) : glm::vec2(1.3F, 1.9F);
    slice(piece.outline, outward, size.x, 0, [&](const Polygon& row, int number) {
        const int odd = std::abs(number) % 2;
        slice(row, rightOf(outward), size.y, 0.5F * static_cast<float>(odd), [&](const Polygon& stone, int) {
            const float shade = sculptor.random.between(0.92F, 1.06F) - 0.07F * static_cast<float>(odd);
            const auto corner = [&](std::size_t index) {
                return raised(stone[index], piece.heightAt(stone[index]));
            };
            for (std::size_t index = 2; index < stone.size(); ++index) {
                sculptor.triangle(corner(0), corner(index - 1), corner(index), {.color = color * shade});
            }
        });
    });
}

// Two layers along z, whose ends smoulder.
void addLogs(const Sculptor& sculptor, const Piece& piece, const Palette& palette) {
    constexpr float radius = timberDepth / 4;
    const kiln::Material embers = glowing(0xF0601C);
    const kiln::Material sawn{.color = palette.ground * 0.75F};
    slice(piece.outline, {1, 0}, 2 * radius, 0.5F, [&](const Polygon& strip, int) {
        const auto [left, right] = std::ranges::minmax(strip, {}, [](glm::vec2 spot) { return spot.x; });
        const auto [back, front] = std::ranges::minmax(strip, {}, [](glm::vec2 spot) { return spot.y; });
        for (int layer = 0; layer < 2 && right.x - left.x > radius / 2; ++layer) {
            const glm::vec2 end((left.x + right.x) / 2, back.y - sculptor.random.between(0.1F, 0.7F));
            const float length = front.y - end.y + sculptor.random.between(0.1F, 0.7F);
            const float below = 0.2F + radius * static_cast<float>(1 + 2 * layer);
            const kiln::Material bark{.color = palette.cliff * sculptor.random.between(0.85F, 1.15F)};
            const kiln::Material& cut = layer == 0 ? sawn : embers;
            sculptor
                .at({raised(end, piece.heightAt(end) - below),
                     kiln::facing(0, kiln::pi / 2 - std::atan(piece.slope.y))})
                .lathe({{0, 0, cut}, {radius, 0, bark}, {radius, length, cut}, {0, length}}, {6});
        }
    });
}

// The two triangles of a quad in a wall, as a block of stone that may have a loophole.
void addBlock(const Sculptor& sculptor, const Face& lower, const Face& upper, const Palette& palette) {
    const std::array corners = {lower.corners[0], lower.corners[1], lower.corners[2], upper.corners[2]};
    sculptor.quad(corners, {.color = palette.cliff * sculptor.random.between(0.8F, 1.22F)});
    if (sculptor.random.chance(0.16F)) {
        const glm::vec2 along = glm::normalize(flat(corners[1] - corners[0]));
        sculptor.at({(corners[0] + corners[2]) / 2.0F, kiln::facing(yawOf(-rightOf(along)))})
            .panel({0, 0, 0.04F}, {0.45F, 1.1F}, glowing(0xFFA030));
    }
}

} // namespace

void addBuiltGround(const Sculptor& sculptor, const Piece& piece, std::span<const Face> faces,
                    const Palette& palette) {
    addPaving(sculptor, piece, palette.ground);
    if (piece.fabric == Fabric::Timber) {
        addLogs(sculptor, piece, palette);
    }
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const auto& [corners, surface] = faces[index];
        const bool upright = flat(corners[1]) == flat(corners[2]);
        if (surface == Surface::Rim) {
            sculptor.at({up * kerbHeight})
                .triangle(corners[0], corners[1], corners[2], {.color = palette.rim});
        } else if (surface == Surface::Lip || surface == Surface::Seam) {
            sculptor.triangle(corners[0], corners[1], corners[2], {.color = palette.rim * 0.8F});
        } else if (surface == Surface::Cliff && upright && piece.fabric == Fabric::Masonry) {
            addBlock(sculptor, faces[index], faces[index + 1], palette);
        }
    }
}

} // namespace lava
