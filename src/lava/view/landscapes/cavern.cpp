// A vault of dark rock with a hole at its top. Lava pours down its walls between pillars and crystals.

#include "lava/view/landscapes/horizon.h"

namespace lava {
namespace {

/// Distance and height, from the foot of the wall to the edge of the hole.
constexpr auto vaultProfile = std::to_array<glm::vec2>(
    {{185, -4}, {200, 22}, {198, 48}, {176, 72}, {142, 88}, {104, 98}, {66, 104}, {44, 116}});

void addVault(const Horizon& horizon) {
    constexpr int columns = 3;
    // Seeded by its place, so that neighbouring sectors meet.
    const auto corner = [&horizon](int column, int row) {
        kiln::Random random((horizon.sector() * columns + column) % (horizonSectors * columns) * 16 + row);
        const glm::vec3 stray{random.between(-0.1F, 0.1F), random.between(-11, 11), random.between(-5, 5)};
        return horizon.pointAt(static_cast<float>(column) / columns + stray.x, vaultProfile[row].x + stray.y,
                               vaultProfile[row].y + stray.z);
    };
    for (int row = 0; row + 1 < std::ssize(vaultProfile); ++row) {
        for (int column = 0; column < columns; ++column) {
            horizon.land().quad({corner(column + 1, row), corner(column, row), corner(column, row + 1),
                                 corner(column + 1, row + 1)},
                                {.color = kiln::rgb(0x484468) * horizon.roll(0.8F, 1.15F)});
        }
    }
}

// It leaps from a spout in a crag. The shader runs waves of heat down its facets.
void addLavafall(Horizon& horizon) {
    constexpr int columns = 5;
    constexpr int rows = 14;
    const Sculptor site = horizon.site({135, 165});
    const float height = horizon.roll(42, 62);
    const float width = horizon.roll(9, 16);
    const kiln::Material crag = matte(0x54486C);
    site.at({{0, 0, -20}})
        .lathe({{30, 0, crag}, {22, height * 0.5F, crag}, {21, height, crag}, {34, 100}}, {7, 0.1F});
    site.at({{0, height + 1, -2}})
        .lathe({{0, -3, crag}, {width * 0.8F, -1, crag}, {width, 6, crag}, {0, 20}}, {6, 0.2F});

    const auto corner = [&](int column, int row) {
        kiln::Random random(column * rows + row + horizon.sector() * 100);
        const float fallen = (static_cast<float>(row) + random.between(-0.35F, 0.35F) + 0.35F) / rows;
        const float across = (static_cast<float>(column) + random.between(-0.2F, 0.2F)) / columns - 0.5F;
        return glm::vec3(across * width * (0.25F + 0.65F * std::sqrt(fallen) + 0.6F * fallen * fallen),
                         height * (1 - fallen), 5 + 13 * std::sqrt(fallen) - 10 * across * across);
    };
    constexpr std::array<std::uint32_t, columns> colors = {0xF04A10, 0xFF8A1C, 0xFFB838, 0xFF8A1C, 0xF04A10};
    for (int index = 0; index < columns * rows; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        site.quad({corner(column, row + 1), corner(column + 1, row + 1), corner(column + 1, row),
                   corner(column, row)},
                  glowing(colors[column]));
    }
    site.at({{0, 0, 19}})
        .lathe({{width * 1.3F, 1, glowing(0xFF8A1C)}, {width * 0.8F, 5, glowing(0xFFD050)}, {0, 8}},
               {9, 0.3F});
}

// Threads of light that hang from the roof in a swarm.
void addGlowWorms(const Horizon& horizon) {
    const Sculptor site = horizon.site({120, 160});
    const float height = horizon.roll(30, 62);
    for (int worm = 0; worm < 14; ++worm) {
        const glm::vec3 bead{horizon.roll(-22, 22), height + horizon.roll(-11, 11), 0};
        const float size = horizon.roll(0.25F, 0.55F);
        site.quad({bead - up * size, bead + glm::vec3(size, 0, 0), bead + up * (5 * size),
                   bead - glm::vec3(size, 0, 0)},
                  glowing(0x60E8E0));
    }
}

void addPillar(const Horizon& horizon) {
    const kiln::Material rock = matte(0x5C5480);
    const float waist = horizon.roll(3.5F, 6);
    horizon.site({90, 135}).lathe({{waist * 3, 0, rock},
                                   {waist * 1.6F, 12, rock},
                                   {waist, horizon.roll(28, 40), rock},
                                   {waist * 1.7F, 62, rock},
                                   {waist * 4.5F, 104}},
                                  {6, 0.18F});
}

void addStalactite(const Horizon& horizon) {
    const kiln::Material rock = matte(0x605884);
    const float tip = horizon.roll(26, 58);
    const float girth = horizon.roll(4, 8);
    horizon.site({85, 170}).lathe({{0, tip, rock}, {girth * 0.5F, tip + 16, rock}, {girth * 1.7F, 104}},
                                  {5, 0.2F});
}

// A stalagmite, from which crystals may grow.
void addOutcrop(const Horizon& horizon, bool crystals) {
    const Sculptor site = horizon.site({64, 140});
    const kiln::Material rock = matte(0x54486C);
    const float size = horizon.roll(3.5F, 6);
    site.lathe({{size * 1.5F, 0, rock}, {size * 0.8F, size * 1.1F, rock}, {0, size * (crystals ? 1.6F : 4)}},
               {6, 0.2F});
    const std::array<std::uint32_t, 2> colors =
        horizon.sector() % 4 == 0 ? std::array{0x7A44C8U, 0xC090FFU} : std::array{0x1C7C9CU, 0x70E0F0U};
    for (int crystal = 0; crystals && crystal < 4; ++crystal) {
        const float length = size * (crystal == 0 ? 3 : horizon.roll(1.4F, 2.2F));
        const glm::quat lean =
            kiln::facing(static_cast<float>(crystal) * 2.1F + size, crystal == 0 ? 0.1F : 0.6F);
        site.at({up * size * 0.7F, lean, glm::vec3(length)})
            .lathe({{0.09F, 0, glowing(colors[0])}, {0.15F, 0.75F, glowing(colors[1])}, {0, 1}}, {5, 0.1F});
    }
}

} // namespace

void buildCavern(Horizon& horizon) {
    horizon.land().builder.beginSection();
    addVault(horizon);
    if (horizon.sector() % 3 == 0) {
        addLavafall(horizon);
    } else if (horizon.sector() % 3 == 1) {
        addPillar(horizon);
    } else {
        addOutcrop(horizon, false);
    }
    if (horizon.sector() % 2 == 0) {
        addOutcrop(horizon, true);
    }
    addGlowWorms(horizon);
    for (int count = 0; count < 3; ++count) {
        addStalactite(horizon);
    }
}

} // namespace lava
