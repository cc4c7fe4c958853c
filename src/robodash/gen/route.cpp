#include "robodash/gen/route.h"

#include "engine/core/assert.h"
#include "robodash/gen/section.h"

namespace robodash {
namespace {

constexpr float steepestSlope = 0.62F;

/// Lays footholds from left to right. Each of its moves is one that the weakest robot can make.
class Surveyor {
public:
    Surveyor(kiln::Random& random, int section)
        : random_(random), section_(section), difficulty_(difficultyOf(section)) {}

    Route lay() {
        add(Motif::Junction);
        section_ == 1 ? layFirstStretches() : layStretches();
        // The origin moves by whole metres, so that distances stay exact however long the run.
        const glm::vec2 porch = glm::round(at_ + glm::vec2(7, 0));
        route_.exit = porch - glm::vec2(hall::left, 0);
        begin(Motif::Junction);
        stand(at_, porch);
        walk(hall::right - hall::left);
        walk(4);
        return std::move(route_);
    }

private:
    // Nothing here can hurt but the enemies, and holding right and jumping gets through all of it.
    void layFirstStretches() {
        add(Motif::Lessons);
        add(random_.pick(std::array{Motif::Hills, Motif::Terraces, Motif::Chute}));
        add(random_.pick(std::array{Motif::SeeSaw, Motif::Gorge}));
        add(Motif::Arena);
    }

    void layStretches() {
        using enum Motif;
        const Motif climb = random_.pick(std::array{Terraces, Tower, Tower, Hills});
        const Motif descent = random_.pick(std::array{Plunge, Chute});
        const Motif leaps = random_.pick(std::array{Pillars, Islands, Ferry});
        const Motif detour = random_.pick(std::array{Fork, Trial, Trial});
        std::vector motifs = {climb, descent, leaps, detour, Arena};
        constexpr std::array extras = {Hills, Terraces, Tower, Pillars, Islands, Ferry,
                                       Fork,  Gorge,    Gorge, SeeSaw,  Rest};
        const auto wanted = static_cast<std::size_t>(7.5F + 2 * difficulty_);
        while (motifs.size() < wanted) {
            if (const Motif extra = random_.pick(extras); std::ranges::count(motifs, extra) == 0) {
                motifs.push_back(extra);
            }
        }
        while (!motifs.empty()) {
            const auto next = motifs.begin() + random_.below(static_cast<int>(motifs.size()));
            add(*next);
            motifs.erase(next);
        }
    }

    void add(Motif motif) {
        constexpr std::array layers = {
            &Surveyor::layHall,    &Surveyor::layLessons, &Surveyor::layHills, &Surveyor::layTerraces,
            &Surveyor::layTower,   &Surveyor::layPlunge,  &Surveyor::layChute, &Surveyor::layPillars,
            &Surveyor::layIslands, &Surveyor::layFerry,   &Surveyor::layFork,  &Surveyor::layGorge,
            &Surveyor::laySeeSaw,  &Surveyor::layArena,   &Surveyor::layTrial, &Surveyor::layRest};
        static_assert(layers.size() == static_cast<std::size_t>(Motif::Rest) + 1);
        begin(motif);
        (this->*layers[static_cast<int>(motif)])();
    }

    void layHall() {
        walk(4);
        if (section_ == 1) {
            walk(firstCliff - hall::left);
            step(-cliffHeight);
            walk(6);
        } else {
            walk(hall::right - hall::left);
            walk(6);
        }
    }

    // furnish.cpp puts a sign on each of these footholds.
    void layLessons() {
        walk(12);
        step(1.2F);
        walk(8);
        step(highestStep);
        walk(9);
        leap({widestGap(0), 0}, 12, Footing::Land, Hollow::Ditch);
        walk(4, -1.5F);
        walk(13);
        walk(12);
    }

    void layHills() {
        float sign = random_.chance(0.7F) ? 1 : -1;
        for (int hill = 2 + random_.below(2); hill > 0; --hill, sign = -sign) {
            const float width = between(6, 11);
            ramp(width, sign * width * between(0.25F, 0.45F));
            walk(between(3.5F, 6));
        }
    }

    void layTerraces() {
        for (int terrace = 3 + random_.below(2); terrace > 0; --terrace) {
            step(between(1.3F, highestStep));
            walk(between(3.5F, 6));
            if (random_.chance(0.5F)) {
                walk(3, between(-0.8F, 1.7F));
            }
        }
        walk(2);
    }

    void layTower() {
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

    void layPlunge() {
        walk(2);
        for (int ledge = 2 + random_.below(2); ledge > 0; --ledge) {
            step(-between(2.5F, 4.5F));
            walk(between(5, 7));
        }
        walk(5, between(-1, 1));
    }

    void layChute() {
        walk(5);
        const float width = between(14, 20);
        ramp(width, -width * between(0.32F, 0.45F));
        walk(between(9, 12));
    }

    void layPillars() {
        const Hollow hollow = section_ > 2 && random_.chance(0.5F) ? Hollow::Pit : Hollow::Spikes;
        walk(3);
        for (int pillar = 3 + random_.below(3); pillar > 0; --pillar) {
            const glm::vec2 hop = rollHop(-1.8F, 1.9F);
            leap(hop, pillar == 1 ? 6 : footholdWidth(), Footing::Land, hollow);
        }
    }

    void layIslands() {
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
    void layFerry() {
        walk(4);
        const float shore = at_.y;
        for (int stone = 3; stone > 0; --stone) {
            const float height = shore - between(1.4F, 2);
            leap({gapFor(height - at_.y), height - at_.y}, 2, Footing::Rock);
        }
        leap({gapFor(shore - at_.y), shore - at_.y}, 6, Footing::Land, Hollow::Pit);
    }

    // The low road; the high one is the roof that is built over it.
    void layFork() {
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
    void layGorge() {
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

    void laySeeSaw() {
        walk(3);
        step(-1.2F);
        walk(13);
        step(between(1.2F, 2));
        walk(4);
    }

    void layArena() {
        ramp(6, -between(1, 2.5F));
        walk(between(18, 24));
        ramp(6, between(1, 2.5F));
        walk(2);
    }

    void layTrial() {
        walk(34);
        walk(4, between(-1.5F, 1.5F));
    }

    void layRest() {
        ramp(5, between(0.8F, 2));
        walk(7);
        ramp(5, -between(0.8F, 2));
    }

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

    kiln::Random& random_;
    int section_;
    float difficulty_;
    Route route_;
    /// The first section begins at the foot of a cliff, and the others in a hall.
    glm::vec2 at_{hall::left - 4, section_ == 1 ? cliffHeight : 0};
};

} // namespace

Route layRoute(kiln::Random& random, int section) {
    return Surveyor(random, section).lay();
}

} // namespace robodash
