#include "lava/view/sky/climate.h"

namespace lava {
namespace {

constexpr Climate cavernClimate{.veil = 1,
                                .day = {{0.045F, 0.075F, 0.17F}, {0.02F, 0.045F, 0.11F}},
                                .night = {{0.05F, 0.016F, 0.085F}, {0.008F, 0.006F, 0.03F}},
                                .roofed = true,
                                .skyglow = 0.35F,
                                .sight = 300,
                                .direct = {0.75F, 0.85F, 0.95F},
                                .ambient = {1, 0.85F, 0.95F},
                                .bounce = {0.12F, 0.3F, 0.45F},
                                .crust = {0.022F, 0.012F, 0.035F},
                                .chill = 0.15F,
                                .weather = "cave motes"};

constexpr Climate cityClimate{.veil = 0.85F,
                              .day = {{1.0F, 0.66F, 0.34F}, {0.10F, 0.30F, 0.30F}},
                              .night = {{0.1F, 0.085F, 0.05F}, {0.004F, 0.018F, 0.035F}},
                              .skyglow = 0.6F,
                              .sight = 480,
                              .direct = {1.05F, 0.97F, 0.85F},
                              .ambient = {1.05F, 1, 0.9F},
                              .bounce = {0.06F, 0.1F, 0.16F},
                              .crust = {0.045F, 0.026F, 0.03F},
                              .weather = "ashfall"};

constexpr Climate glacierClimate{.veil = 0.9F,
                                 .day = {{0.46F, 0.44F, 0.6F}, {0.012F, 0.04F, 0.20F}},
                                 .night = {{0.012F, 0.075F, 0.075F}, {0.002F, 0.006F, 0.03F}},
                                 .aurora = true,
                                 .skyglow = 0.15F,
                                 .direct = {1.05F, 1, 0.8F},
                                 .ambient = {1.15F, 1.2F, 0.72F},
                                 .bounce = {0.2F, 0.42F, 0.4F},
                                 .crust = {0.016F, 0.024F, 0.06F},
                                 .farCrust = {0.28F, 0.44F, 0.52F},
                                 .chill = 0.36F,
                                 .weather = "snowfall"};

constexpr Climate canyonClimate{.veil = 0.45F,
                                .day = {{0.55F, 0.85F, 0.80F}, {0.03F, 0.36F, 0.62F}},
                                .night = {{0.03F, 0.035F, 0.14F}, {0.003F, 0.008F, 0.045F}},
                                .skyglow = 0.7F,
                                .bounce = {0.5F, 0.3F, 0.26F},
                                .current = 6};

constexpr std::array<Climate, landscapeNames.size()> climates = {Climate{}, cavernClimate, cityClimate,
                                                                 glacierClimate, canyonClimate};

} // namespace

const Climate& climateOf(Landscape landscape) {
    return climates[static_cast<int>(landscape)];
}

} // namespace lava
