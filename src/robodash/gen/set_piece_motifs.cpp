// The ground under each set piece. Its first foothold is the near bank, and its last the far one.

#include "robodash/gen/surveyor.h"

namespace robodash {

// A foothold for each plank.
void Surveyor::layBridge() {
    constexpr int planks = 27;
    walk(7);
    for (int plank = 0; plank < planks; ++plank) {
        soar({0, 0}, 2);
    }
    leap({0, 0}, 9, Footing::Land, Hollow::Pit);
}

// Straights that each hold an obstacle, and a gap between each two.
void Surveyor::layCart() {
    walk(7);
    walk(4);
    ramp(12, -3.5F);
    for (int leg = 0; leg < 3; ++leg) {
        walk(cartStraight);
        ramp(8, leg == 1 ? 2 : -between(1, 2.4F));
        walk(3);
        if (leg < 2) {
            leap({between(4, widestGap(0)), -0.5F}, 5, Footing::Land, Hollow::Pit);
        }
    }
    walk(8);
}

// A sunken lane, whose banks hide where the herd comes from.
void Surveyor::layStampede() {
    walk(7);
    step(-highestStep);
    walk(58);
    step(highestStep);
    walk(8);
}

// A foothold at the top of each wheel.
void Surveyor::layWindmills() {
    walk(7);
    soar({5.2F, 1.6F}, 0);
    soar({10, 0}, 0);
    soar({10, 0}, 0);
    stand(at_ + glm::vec2(5.2F, -1.6F), at_ + glm::vec2(13, -1.6F), Footing::Land, Hollow::Pit);
}

void Surveyor::layFlood() {
    constexpr std::array columns = {5.0F, 0.5F, 5.0F, 9.5F, 5.0F, 0.5F, 5.0F, 9.5F};
    walk(7);
    const float left = at_.x;
    walk(shaftWidth);
    for (const float across : columns) {
        const glm::vec2 from(left + across, at_.y + between(1.9F, highestStep));
        stand(from, from + glm::vec2(3, 0), Footing::Girder);
    }
    at_ = {left + shaftWidth, at_.y + 2};
    walk(9);
}

void Surveyor::layBells() {
    walk(7);
    for (int stone = 0; stone < 7; ++stone) {
        soar({2.5F, stone == 0 ? 0 : between(-0.8F, 1.1F)}, 3.2F);
    }
    leap({2.5F, 0}, 8, Footing::Land, Hollow::Pit);
}

void Surveyor::layLift() {
    constexpr int floors = 12;
    walk(7);
    walk(shaftWidth);
    at_.x -= shaftWidth / 2;
    for (int floor = 0; floor < floors; ++floor) {
        soar({0, 2}, 0);
    }
    at_.x += shaftWidth / 2;
    walk(9);
}

void Surveyor::layAwnings() {
    constexpr float width = 3.8F;
    walk(7);
    soar({2, -1.5F}, width);
    for (const float rise : {0.0F, 1.2F, 1.2F, -1.6F, 1.2F, 0.0F}) {
        soar({between(3, 3.8F), rise}, width);
    }
    leap({3, 1.5F}, 9, Footing::Land, Hollow::Pit);
}

// Every third foothold is in the gap of a wall of cloud.
void Surveyor::layGale() {
    walk(7);
    const float ground = at_.y;
    for (int wall = 0; wall < 5; ++wall) {
        const float height = wall % 2 == 0 ? between(3.4F, 5.4F) : between(0.4F, 2.2F);
        const glm::vec2 third = glm::vec2(11, ground + height - at_.y) / 3.0F;
        for (int foothold = 0; foothold < 3; ++foothold) {
            soar(third, 0);
        }
    }
    soar({4, 0}, 0);
    at_ = {at_.x + 4, ground};
    leap({0, 0}, 9, Footing::Land, Hollow::Pit);
}

void Surveyor::layEye() {
    walk(7);
    step(0.3F);
    walk(60);
    step(-0.3F);
    walk(7);
}

} // namespace robodash
