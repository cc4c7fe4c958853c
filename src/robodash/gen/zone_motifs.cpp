// The shapes of ground by which each zone is known.

#include "robodash/gen/surveyor.h"

namespace robodash {

// Piles of junk: sheer on the near side, and sliding away on the far one.
void Surveyor::layHeaps() {
    walk(3);
    for (int heap = 2 + random_.below(2); heap > 0; --heap) {
        const float foot = at_.y;
        step(between(1, highestStep));
        walk(3, between(0.8F, 1.7F));
        walk(between(1.5F, 3));
        walk(8, foot - at_.y + between(-0.5F, 1));
        walk(5);
    }
}

// Gentle swells, cut by ditches.
void Surveyor::layFurrows() {
    for (int field = 3; field > 0; --field) {
        ramp(9, between(-2, 2));
        walk(1.5F);
        const Hollow hollow = random_.chance(0.5F) ? Hollow::Spikes : Hollow::Ditch;
        leap({gapFor(0), 0}, 5, Footing::Land, hollow);
    }
}

void Surveyor::layBarn() {
    ramp(5, 1);
    walk(between(20, 24));
    ramp(5, -1);
}

void Surveyor::layZiggurat() {
    const int tiers = 3 + random_.below(3);
    const float rise = between(1.3F, 1.8F);
    walk(5);
    for (int tier = 1; tier <= tiers; ++tier) {
        step(rise);
        walk(tier == tiers ? 9 : 2.5F);
    }
    for (int tier = 1; tier <= tiers; ++tier) {
        step(-rise);
        walk(tier == tiers ? 6 : 2.5F);
    }
}

void Surveyor::layCloister() {
    walk(3);
    step(0.9F);
    walk(30);
    step(-0.9F);
    walk(3);
}

// Gables and flat roofs, with alleys between them.
void Surveyor::layRooftops() {
    walk(4);
    for (int house = 3 + random_.below(2); house > 0; --house) {
        leap(rollHop(-1.5F, 2), 1.5F, Footing::Land, Hollow::Pit);
        if (random_.chance(0.6F)) {
            const float half = between(2.5F, 3.5F);
            walk(half, 0.6F * half);
            walk(half, -0.6F * half);
        } else {
            step(1.4F);
            walk(5);
            step(-1.4F);
        }
        walk(2);
    }
    walk(3);
}

// Down the stairs, under the street and up again.
void Surveyor::layUnderpass() {
    constexpr int stairs = 3;
    walk(4);
    for (int stair = 1; stair <= stairs; ++stair) {
        step(-1.2F);
        walk(stair == stairs ? 20 : 2);
    }
    for (int stair = 1; stair <= stairs; ++stair) {
        step(1.2F);
        walk(stair == stairs ? 5 : 2);
    }
}

void Surveyor::layStairway() {
    walk(3);
    for (int rock = 4 + random_.below(3); rock > 0; --rock) {
        const glm::vec2 hop = rollHop(1.2F, highestStep);
        leap(hop, std::round(footholdWidth() + 1), Footing::Rock);
    }
    leap(rollHop(-1, 1), 6, Footing::Land, Hollow::Pit);
}

// Islands large enough to fight on, with a girder between each two.
void Surveyor::laySkyway() {
    walk(3);
    for (int island = 2 + random_.below(2); island > 0; --island) {
        leap(rollHop(-1, 1.5F), 4, Footing::Girder);
        const glm::vec2 hop = rollHop(-1.5F, 1.5F);
        leap(hop, std::round(between(7, 10)), Footing::Rock);
    }
    leap(rollHop(-2, 1), 6, Footing::Land, Hollow::Pit);
}

} // namespace robodash
