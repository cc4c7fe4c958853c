// Smoking volcanoes and basalt spires under an open sky.

#include "lava/view/landscapes/horizon.h"

namespace lava {

void buildCaldera(Horizon& horizon) {
    constexpr int sectorsPerVolcano = 3;
    // As a share of the volcano's size.
    constexpr float craterHeight = 0.7F;
    const bool hasVolcano = horizon.sector() % sectorsPerVolcano == 0;
    horizon.addModel("spire", {62, 150}, {2.5F, 7});
    if (hasVolcano) {
        const kiln::Transform volcano = horizon.addModel("volcano", {260, 350}, {65, 110});
        horizon.addPlume({.vent = volcano.apply(up * craterHeight),
                          .size = volcano.scale.x,
                          .hot = kiln::rgb(0xFF6A1E),
                          .cold = kiln::rgb(0x8C7480)});
    }
    horizon.addPeaks({18, 40}, matte(0x574060));
    if (!hasVolcano) {
        horizon.addCloud();
    }
}

} // namespace lava
