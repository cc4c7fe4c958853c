#include "robodash/view/scenery/exits.h"

namespace robodash {
namespace {

constexpr float laneHeight = hall::gallery.left.y - hall::galleryThickness;

float floorOf(Lane lane) {
    return lane == Lane::High ? hall::gallery.left.y : 0;
}

glm::vec4 colorOf(Promise promise) {
    return promise == Promise::Repair || promise == Promise::Calm ? ink::good : ink::gold;
}

} // namespace

glm::vec2 boardOf(Lane lane) {
    return {hall::gallery.left.x + 3.2F, floorOf(lane) + laneHeight - 1.35F};
}

void drawExits(kiln::SpriteBatch& batch, const Art& art, const Fork& fork, float shut, float seconds) {
    for (const Lane lane : {Lane::Low, Lane::High}) {
        const Promise promise = fork[static_cast<int>(lane)].promise;
        const glm::vec2 board = boardOf(lane);
        batch.add({art.markers->frame("exit.board"), board});
        batch.add({art.markers->frame(Name("promise.", promiseNames[static_cast<int>(promise)])),
                   board + glm::vec2(-1.95F, 0.05F * std::sin(seconds * 4))});
        for (int arrow = 0; arrow < 3; ++arrow) {
            const auto place = static_cast<float>(arrow);
            const float lit = 1 - glm::fract(seconds * 1.5F - place / 4);
            batch.add({art.markers->frame("chevrons"),
                       {hall::exitDoors + 0.3F + 1.2F * place, board.y},
                       glm::vec2(1.4F),
                       0,
                       kiln::faded(colorOf(promise), (0.3F + 0.7F * lit) * (1 - shut))});
        }
    }
    // Apart, since each change of sheet is a draw. They unroll from the ceiling.
    for (const Lane lane : {Lane::Low, Lane::High}) {
        const float drop = (laneHeight + 0.1F) * glm::mix(0.1F, 1.0F, shut * shut);
        batch.add({art.scenery("hall.door"),
                   {hall::exitDoors, floorOf(lane) + laneHeight + 0.1F - drop},
                   {1, drop / hall::height}});
    }
}

void drawBranch(const Theme& theme, Branch branch, glm::vec2 center, float metre) {
    const std::string_view promise = promiseNames[static_cast<int>(branch.promise)];
    const auto write = [&](float down, std::string_view text, float height, glm::vec4 color) {
        theme.canvas().text(center + glm::vec2(0.8F, down) * metre, text,
                            {.height = height * metre, .color = color, .maxWidth = 3.8F * metre});
    };
    write(-0.55F, theme.say(Name("promise.", promise)), 0.74F, colorOf(branch.promise));
    write(0.12F, theme.say(Name("promise.", promise, ".about")), 0.46F, ink::cream);
    write(0.65F, theme.say(Name("character.", characterNames[static_cast<int>(branch.character)])), 0.5F,
          ink::hero);
}

} // namespace robodash
