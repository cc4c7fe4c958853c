// The shapes of ground that every zone has.

#include "robodash/gen/surveyor.h"

namespace robodash {

void Surveyor::layHall() {
    walk(4);
    if (section_ == 1) {
        walk(firstCliff - hall::left);
        step(-cliffHeight);
        walk(6);
    } else {
        walk(hall::right - hall::left);
        walk(hall::porchEnd - hall::right);
    }
}

// furnish.cpp puts a sign on each of these footholds.
void Surveyor::layLessons() {
    walk(12);
    step(1.2F);
    walk(8);
    step(highestStep);
    walk(9);
    leap({widestGap(0), 0}, 12, Footing::Land, Hollow::Ditch);
    walk(4, -1.5F);
    walk(13);
    walk(20);
    walk(14);
}

void Surveyor::layHills() {
    float sign = random_.chance(0.7F) ? 1 : -1;
    for (int hill = 2 + random_.below(2); hill > 0; --hill, sign = -sign) {
        const float width = between(6, 11);
        ramp(width, sign * width * between(0.25F, 0.45F));
        walk(between(3.5F, 6));
    }
}

void Surveyor::layTerraces() {
    for (int terrace = 3 + random_.below(2); terrace > 0; --terrace) {
        step(between(1.3F, highestStep));
        walk(between(3.5F, 6));
        if (random_.chance(0.5F)) {
            walk(3, between(-0.8F, 1.7F));
        }
    }
    walk(2);
}

void Surveyor::layTower() {
    walk(4);
    const float left = at_.x + 0.5F;
    const int floors = 2 + random_.below(difficulty_ > 0.2F ? 4 : 2);
    // The last girder is always the one beside the cliff.
    for (int floor = floors; floor > 0; --floor) {
        const float width = random_.chance(0.5F) ? 3 : 4;
        const glm::vec2 from(floor % 2 == 1 ? left + 9.5F - width : left + 4 - width,
                             at_.y + between(1.9F, highestStep));
        const float reach = floor == floors ? std::max(0.0F, from.x - at_.x - 2) : 0;
        stand(from - glm::vec2(std::ceil(reach), 0), from + glm::vec2(width, 0), Footing::Girder);
    }
    const float rise = between(1.2F, highestStep);
    leap({1, rise}, between(6, 9), Footing::Land, Hollow::Floor);
}

void Surveyor::layPlunge() {
    walk(2);
    for (int ledge = 2 + random_.below(2); ledge > 0; --ledge) {
        step(-between(2.5F, 4.5F));
        walk(between(5, 7));
    }
    walk(5, between(-1, 1));
}

void Surveyor::layChute() {
    walk(5);
    const float width = between(14, 20);
    ramp(width, -width * between(0.32F, 0.45F));
    walk(between(9, 12));
}

void Surveyor::layPillars() {
    const Hollow hollow = section_ > 2 && random_.chance(0.5F) ? Hollow::Pit : Hollow::Spikes;
    walk(3);
    for (int pillar = 3 + random_.below(3); pillar > 0; --pillar) {
        const glm::vec2 hop = rollHop(-1.8F, 1.9F);
        leap(hop, pillar == 1 ? 6 : footholdWidth(), Footing::Land, hollow);
    }
}

void Surveyor::layIslands() {
    walk(3);
    for (int island = 2 + random_.below(3); island > 0; --island) {
        const glm::vec2 hop = rollHop(-1.5F, highestStep);
        const Footing footing = random_.chance(0.7F) ? Footing::Rock : Footing::Girder;
        const float width = footholdWidth();
        leap(hop, std::round(width + between(0.5F, 3)), footing);
    }
    leap(rollHop(-2, 1), 6, Footing::Land, Hollow::Pit);
}

// Small, low stones, with a lift above them for the patient.
void Surveyor::layFerry() {
    walk(4);
    const float shore = at_.y;
    for (int stone = 3; stone > 0; --stone) {
        const float height = shore - between(1.4F, 2);
        leap({gapFor(height - at_.y), height - at_.y}, 2, Footing::Rock);
    }
    leap({gapFor(shore - at_.y), shore - at_.y}, 6, Footing::Land, Hollow::Pit);
}

// The low road; the high one is the roof that is built over it.
void Surveyor::layHighRoad() {
    walk(7);
    walk(5, -between(1.8F, 2.8F));
    for (int part = 3; part > 0; --part) {
        const float across = between(5, 7);
        walk(across, between(-0.7F, 0.7F));
    }
    walk(5, between(1, 2.5F));
    walk(4);
}

// Down and up again, under a rope bridge that may not last.
void Surveyor::layGorge() {
    walk(3);
    const float rim = at_.y;
    step(-1.8F);
    walk(2.5F, -0.6F);
    walk(3, -1.6F);
    walk(between(3, 6));
    walk(3, 1.2F);
    walk(2, 0.7F);
    step(rim - at_.y);
    walk(5);
}

void Surveyor::laySeeSaw() {
    walk(3);
    step(-1.2F);
    walk(13);
    step(between(1.2F, 2));
    walk(4);
}

void Surveyor::layArena() {
    ramp(6, -between(1, 2.5F));
    walk(between(18, 24));
    ramp(6, between(1, 2.5F));
    walk(2);
}

void Surveyor::layTrial() {
    walk(34);
    walk(4, between(-1.5F, 1.5F));
}

void Surveyor::layRest() {
    ramp(5, between(0.8F, 2));
    walk(7);
    ramp(5, -between(0.8F, 2));
}

// One foothold for each trap, with a safe one at each end.
void Surveyor::layGauntlet() {
    const float reach = Trap{zoneOf(section_)}.reach();
    const int traps = (reach < 2 ? 2 : 1) + static_cast<int>(between(0.5F, 1.2F) + difficulty_) +
                      std::min(lapOf(section_), 1);
    walk(5);
    for (int trap = 0; trap < traps; ++trap) {
        walk(2 * reach + 4.5F);
    }
    walk(4);
}

void Surveyor::layShrine() {
    ramp(4, 0.8F);
    walk(4);
    ramp(4, -0.8F);
}

void Surveyor::layLair() {
    walk(12);
    walk(Lair::width);
    walk(3);
}

// Swells with nothing to jump, and level ground after each.
void Surveyor::laySprint() {
    for (const float sign : {-1.0F, 1.0F}) {
        ramp(8, sign * between(0.8F, 2));
        walk(between(11, 13));
    }
}

// The warning comes on the first foothold.
void Surveyor::laySurge() {
    walk(16);
    laySprint();
    laySprint();
}

void Surveyor::layDroneLine() {
    walk(8);
    walk(4, -1.2F);
    walk(18);
    walk(4, 1.2F);
    walk(5);
}

void Surveyor::layPrize() {
    ramp(4, 1);
    walk(branch_.promise == Promise::Elite ? 20 : 11);
    ramp(4, -1);
}

} // namespace robodash
