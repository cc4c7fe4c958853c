// A lake of lava that has melted its way into a glacier: cliffs of ice, bergs, steam and snowy peaks.

#include "lava/view/landscapes/horizon.h"

namespace lava {
namespace {

constexpr std::uint32_t deepIce = 0x3898BC;
constexpr std::uint32_t paleIce = 0xACE8F4;
constexpr std::uint32_t freshSnow = 0xF8FCFF;

// Undercut by the heat, and capped with snow.
void addIceCliff(const Sculptor& site, float radius, float height) {
    site.lathe({{radius * 0.85F, 0, matte(deepIce)},
                {radius, height * 0.35F, matte(paleIce)},
                {radius * 0.94F, height * 0.86F, matte(freshSnow)},
                {radius * 0.9F, height, matte(freshSnow)},
                {0, height + radius * 0.25F}},
               {6, 0.14F});
}

void addBerg(const Horizon& horizon) {
    const Sculptor site = horizon.site({64, 125});
    const float size = horizon.roll(4, 8);
    addIceCliff(site, size * 1.3F, size * 0.8F);
    for (int shard = 0; shard < 3; ++shard) {
        const float length = size * (shard == 0 ? 3 : horizon.roll(1.5F, 2.2F));
        const glm::quat lean =
            kiln::facing(static_cast<float>(shard) * 2.4F + size, shard == 0 ? 0.12F : 0.5F);
        site.at({{}, lean, glm::vec3(length)})
            .lathe({{0.24F, 0, matte(paleIce)}, {0.15F, 0.66F, matte(freshSnow)}, {0, 1.1F}}, {4, 0.2F});
    }
}

} // namespace

void buildGlacier(Horizon& horizon) {
    if (horizon.sector() % 3 != 1) {
        addBerg(horizon);
    }
    for (const float share : {0.17F, 0.5F, 0.83F}) {
        const Sculptor site = horizon.site({165, 205}, share);
        const float radius = horizon.roll(14, 20);
        addIceCliff(site, radius, horizon.roll(10, 30));
    }
    if (horizon.sector() % 4 == 1) {
        horizon.addPlume({.vent = horizon.pointAt(0.5F, 150, 2),
                          .size = horizon.roll(34, 46),
                          .hot = kiln::rgb(0xFFB078),
                          .cold = kiln::rgb(0xE8F0FF)});
    }
    horizon.addPeaks({26, 80}, matte(0x3C4470), 0.55F);
}

} // namespace lava
