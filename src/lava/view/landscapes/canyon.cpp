// The banks of a river: banded mesas, hoodoos and arches, which all slide past.

#include "lava/view/landscapes/horizon.h"

namespace lava {
namespace {

constexpr std::array<std::uint32_t, 4> strata = {0x70405C, 0xC06848, 0xF8DCB0, 0xD89060};

// The bands lie at the same heights in all of them, as sediment does.
void addMesa(const Sculptor& site, float radius, float height) {
    site.lathe({{radius * 1.25F, 0, matte(strata[0])},
                {radius, 9, matte(strata[1])},
                {radius * 0.95F, 17, matte(strata[2])},
                {radius * 0.86F, 21, matte(strata[3])},
                {radius * 0.8F, height - 5, matte(strata[2])},
                {radius * 0.84F, height, matte(strata[1])},
                {0, height + 1}},
               {7, 0.09F});
}

void addHoodoo(const Sculptor& site) {
    site.lathe({{5, 0, matte(strata[0])},
                {2.6F, 6, matte(strata[1])},
                {1.5F, 12, matte(strata[2])},
                {3.4F, 14, matte(strata[3])},
                {2.8F, 17, matte(strata[3])},
                {0, 18}},
               {5, 0.15F});
}

// From bank to bank, as a chain of rough drums.
void addArch(const Sculptor& river) {
    constexpr int drums = 9;
    const auto pointOf = [](int joint) {
        const float turn = kiln::pi * static_cast<float>(joint) / drums;
        return glm::vec3(84 * std::cos(turn), 8 + 44 * std::sin(turn), 0);
    };
    for (int drum = 0; drum < drums; ++drum) {
        const glm::vec3 along = pointOf(drum + 1) - pointOf(drum);
        const float length = glm::length(along);
        const float girth = 4.5F + std::abs(pointOf(drum).x + along.x / 2) * 0.07F;
        const kiln::Material rock = matte(strata[1 + drum % 2 * 2]);
        river.at({pointOf(drum), kiln::facing(0, 0, std::atan2(-along.x, along.y))})
            .lathe({{0, -4, rock}, {girth, 0, rock}, {girth, length, rock}, {0, length + 4}}, {6, 0.16F});
    }
}

} // namespace

void buildCanyon(Horizon& horizon) {
    const Sculptor river = horizon.addBank();
    for (const float side : {-1.0F, 1.0F}) {
        river.builder.beginSection();
        const glm::vec3 mesa{horizon.roll(92, 130), horizon.roll(20, 32), horizon.roll(28, 48)};
        addMesa(river.at({{side * mesa.x, 0, side * 10}, kiln::facing(mesa.x)}), mesa.y, mesa.z);
        if (river.random.chance(0.6F)) {
            const glm::vec2 hoodoo{horizon.roll(52, 62), horizon.roll(0.6F, 1.3F)};
            addHoodoo(river.at({{side * hoodoo.x, 0, 0}, kiln::facing(hoodoo.x), glm::vec3(hoodoo.y)}));
        }
    }
    if (horizon.sector() % 7 == 1) {
        river.builder.beginSection();
        addArch(river);
    }
    horizon.addPeaks({30, 55}, matte(strata[1]));
    if (horizon.sector() % 3 == 0) {
        horizon.addCloud();
    }
}

} // namespace lava
