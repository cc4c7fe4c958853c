#include "robodash/view/hud/comparison.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/firepower.h"

namespace robodash {

Comparison::Comparison(const Design& design, const Part& offered, int arm, const Tuning& tuning,
                       int extraCells)
    : swapped_(design) {
    const Family family = familyOf(offered.base);
    swapped_.build.slot(family, arm) = offered;
    const auto add = [&](std::string_view name, float most, auto measure) {
        figures_[count_++] = {name, measure(design), measure(swapped_), most};
    };
    if (family == Family::Legs) {
        add("figure.speed", 16, [&](const Design& robot) { return gaitOf(robot, tuning).runSpeed; });
        add("figure.jump", 7.5F, [&](const Design& robot) { return gaitOf(robot, tuning).jumpHeight; });
    } else if (family == Family::Arm) {
        add("figure.reach", 20,
            [arm](const Design& robot) { return weaponWithCombos(robot.build, arm, bestPosture).reach; });
        add("figure.damage", 300,
            [arm](const Design& robot) { return std::round(damagePerSecond(robot.build, arm)); });
    } else {
        add("figure.cells", 10, [=](const Design& robot) {
            return static_cast<float>(cellsOf(robot.build.battery) + extraCells);
        });
        add("figure.dashes", 3.2F, [&](const Design& robot) {
            return 1 / kiln::toSeconds(gaitOf(robot, tuning).dashCooldownTicks);
        });
    }
    const auto bothArms = [](const Design& robot) { return std::round(damagePerSecond(robot.build)); };
    // Legs change it only through a combo.
    if (family != Family::Legs || bothArms(design) != bothArms(swapped_)) {
        add("figure.both_arms", 500, bothArms);
    }
}

} // namespace robodash
