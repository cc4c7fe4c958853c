// The stretches in which the storm is outrun by wrecking, and the one that keeps an exit's promise.

#include "robodash/gen/furnisher.h"

namespace robodash {

// It draws nothing at random, since it is in sight before an exit is chosen.
void Furnisher::porch() {
    const Foothold& ground = footholds_.back();
    builder_.addScrapArc(ground.at(0.1F), ground.at(0.45F), 0, 4);
    addDrone(ground.at(0.6F));
}

void Furnisher::sprint() {
    for (const Foothold& foothold : footholds_) {
        if (foothold.width() > 10) {
            addDrone(foothold.at(0.15F));
            post(Post::Kind::Open, foothold.at(0.85F), true);
        } else if (foothold.width() > 3) {
            builder_.addScrapArc(foothold.from, foothold.to, 0, 3);
        }
    }
}

// The storm is on the robot's heels here, so all this scrap is worth double.
void Furnisher::surge() {
    const glm::vec2 start = footholds_.front().from;
    section_.surge = {start, footholds_.back().to.x - start.x};
    for (const Foothold& foothold : footholds_.subspan(1)) {
        if (foothold.width() > 10) {
            addDrone(foothold.at(0.15F));
            post(Post::Kind::Open, foothold.at(0.85F));
        } else if (foothold.width() > 3) {
            builder_.addScrapArc(foothold.from, foothold.to, 0, 4);
        }
    }
}

// A prize across a row of drones, each of which gives back the dash that reaches the next.
void Furnisher::droneLine() {
    constexpr int drones = 3;
    constexpr glm::vec2 spacing(6, 0.3F);
    const glm::vec2 start = footholds_[0].from;
    const Span board{start + glm::vec2(5, 2 * highestStep), 4};
    section_.girders.push_back({start + glm::vec2(1, highestStep), 3});
    section_.girders.push_back(board);
    glm::vec2 place = board.at(1) + glm::vec2(-2.5F, droneHeight - spacing.y);
    for (int drone = 0; drone < drones; ++drone) {
        place += spacing;
        section_.drones.push_back(place);
    }
    // Near enough for a robot that has dashed early.
    const Span ledge{place + glm::vec2(1.5F, -droneHeight), 7};
    section_.girders.push_back(ledge);
    builder_.addScrapArc(ledge.left, ledge.at(0.6F), 0.6F, 6);
    builder_.addPart(ledge.at(0.8F), Rarity::Rare);
    post(Post::Kind::Open, footholds_[2].at(0.3F), true);
    post(Post::Kind::Open, footholds_[2].at(0.8F));
}

void Furnisher::prize() {
    const Foothold& top = footholds_[3];
    switch (builder_.branch.promise) {
    case Promise::Repair:
        section_.loot.push_back({.position = top.at(0.5F)});
        break;
    case Promise::Parts:
        for (const float share : {0.15F, 0.5F, 0.85F}) {
            builder_.addPart(top.at(share), Rarity::Fine);
        }
        break;
    case Promise::Elite: {
        const Design elite =
            rollElite(random_, static_cast<Combo>(random_.below(comboCount)), section_.number);
        section_.enemies.push_back(
            {elite, top.at(0.7F) + glm::vec2(0, elite.behaviour == Behaviour::Fly ? 3 : 0)});
        break;
    }
    case Promise::Scrap:
        for (const float height : {0.0F, 1.0F, 2.0F, 3.0F}) {
            builder_.addScrapArc(top.from + glm::vec2(height, height), top.to + glm::vec2(-height, height), 0,
                                 11 - 2 * static_cast<int>(height));
        }
        break;
    case Promise::Calm:
        break;
    }
}

} // namespace robodash
