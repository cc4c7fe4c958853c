#include "robodash/view/actors/markers.h"

namespace robodash {

void drawMarkers(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const kiln::Rect& view) {
    const kiln::SpriteSheet& sheet = *art.markers;
    const State& state = moment.now;
    const kiln::Rect near = view.grown(4);
    state.drones.forEach([&](kiln::Handle, glm::vec2 drone) {
        const float sway = std::sin(moment.seconds * 4 + drone.x);
        if (near.contains(drone)) {
            batch.add({sheet.frame("drone"), drone + glm::vec2(0, 0.08F * sway), glm::vec2(1), 0.08F * sway});
        }
    });
    state.enemies.forEach([&](kiln::Handle handle, const Robot& enemy) {
        if (!near.contains(enemy.center())) {
            return;
        }
        const glm::vec2 top = moment.between(&State::enemies, handle, enemy, [](const Robot& at) {
            return at.runner.position;
        }) + glm::vec2(0, enemy.gait.size.y);
        if (enemy.design.elite) {
            batch.add({sheet.frame("crown"), top - glm::vec2(0, 0.1F), glm::vec2(0.8F), 0.1F * enemy.aim.x});
        }
        if (enemy.frail() && enemy.health < enemy.fullHealth) {
            const float side = state.player.robot.center().x < top.x ? 1 : -1;
            const float pulse = 1.15F + 0.15F * std::sin(moment.seconds * 16);
            batch.add({sheet.frame("chevrons"), top - glm::vec2(0, enemy.gait.size.y / 2),
                       glm::vec2(side, 1) * pulse, 0, ink::hero});
        }
    });
    state.scrap.forEach([&](kiln::Handle, const Scrap& scrap) {
        if (scrap.doubled && !scrap.homing && near.contains(scrap.pose.position)) {
            batch.add({sheet.frame("double"), scrap.pose.position + glm::vec2(0.1F, 0.5F), glm::vec2(0.85F)});
        }
    });
}

} // namespace robodash
