#pragma once

// Private to robodash/gen.

#include "engine/core/assert.h"
#include "robodash/gen/route.h"
#include "robodash/gen/section.h"

namespace robodash {

/// Lays footholds from left to right. Each of its moves is one that the weakest robot can make.
class Surveyor {
public:
    Surveyor(kiln::Random& random, int section, Branch branch)
        : random_(random), section_(section), branch_(branch), difficulty_(difficultyOf(section)) {}

    Route lay();

private:
    static constexpr float steepestSlope = 0.62F;

    // route.cpp
    void layFirstStretches();
    void layStretches();
    void add(Motif motif);

    // motifs.cpp
    void layHall();
    void layLessons();
    void layHills();
    void layTerraces();
    void layTower();
    void layPlunge();
    void layChute();
    void layPillars();
    void layIslands();
    void layFerry();
    void layHighRoad();
    void layGorge();
    void laySeeSaw();
    void layArena();
    void layTrial();
    void layRest();
    void layGauntlet();
    void layShrine();
    void layLair();
    void laySprint();
    void laySurge();
    void layDroneLine();
    void layPrize();

    // zone_motifs.cpp
    void layHeaps();
    void layFurrows();
    void layBarn();
    void layZiggurat();
    void layCloister();
    void layRooftops();
    void layUnderpass();
    void layStairway();
    void laySkyway();

    // set_piece_motifs.cpp
    void layBridge();
    void layCart();
    void layStampede();
    void layWindmills();
    void layFlood();
    void layBells();
    void layLift();
    void layAwnings();
    void layGale();
    void layEye();

    float between(float low, float high) { return random_.between(low, high); }
    float footholdWidth() { return between(2.8F, 4.2F) - 1.1F * difficulty_; }
    float gapFor(float rise) { return widestGap(rise) * (between(0.6F, 0.78F) + 0.22F * difficulty_); }
    glm::vec2 rollHop(float lowest, float highest) {
        const float rise = between(lowest, highest);
        return {gapFor(rise), rise};
    }

    void begin(Motif motif) {
        route_.stretches.push_back({motif, static_cast<int>(route_.footholds.size())});
    }

    void stand(glm::vec2 from, glm::vec2 to, Footing footing = Footing::Land, Hollow hollow = Hollow::Floor) {
        KILN_ASSERT(std::abs(to.y - from.y) <= steepestSlope * (to.x - from.x));
        route_.footholds.push_back({from, to, footing, hollow});
        route_.stretches.back().count += 1;
        at_ = to;
    }
    void walk(float across, float rise = 0) { stand(at_, at_ + glm::vec2(across, rise)); }
    /// A slope that eases in and out.
    void ramp(float across, float rise) {
        walk(across / 4, rise * 0.16F);
        walk(across / 2, rise * 0.68F);
        walk(across / 4, rise * 0.16F);
    }
    void step(float rise) {
        KILN_ASSERT(rise <= highestStep);
        at_.y += rise;
    }
    void leap(glm::vec2 hop, float width, Footing footing, Hollow hollow = Hollow::Floor) {
        KILN_ASSERT(hop.y <= highestStep && hop.x <= widestGap(hop.y));
        stand(at_ + hop, at_ + hop + glm::vec2(width, 0), footing, hollow);
    }
    void soar(glm::vec2 hop, float width) { stand(at_ + hop, at_ + hop + glm::vec2(width, 0), Footing::Air); }

    kiln::Random& random_;
    int section_;
    Branch branch_;
    float difficulty_;
    Route route_;
    /// The first section begins at the foot of a cliff, and the others in a hall.
    glm::vec2 at_{hall::left - 4, section_ == 1 ? cliffHeight : 0};
};

} // namespace robodash
