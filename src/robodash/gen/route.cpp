// Which stretches a section has, and in what order.

#include "robodash/gen/surveyor.h"

namespace robodash {
namespace {

/// A section takes one motif of each pair, and fills up with the rest.
struct Landscape {
    std::array<Motif, 2> own;
    std::array<Motif, 2> climbs;
    std::array<Motif, 2> leaps;
    std::array<Motif, 2> detours;
    std::array<Motif, 4> extras;
};

// In the order of Zone.
constexpr auto landscapes = [] {
    using enum Motif;
    return std::to_array<Landscape>({
        {{Heaps, Chute},
         {Tower, Terraces},
         {Pillars, Ferry},
         {Fork, Trial},
         {SeeSaw, Plunge, Gorge, Islands}},
        {{Furrows, Barn}, {Hills, Terraces}, {Gorge, Pillars}, {Fork, Trial}, {SeeSaw, Chute, Hills, Rest}},
        {{Ziggurat, Cloister},
         {Terraces, Tower},
         {Pillars, Ferry},
         {Fork, Trial},
         {Plunge, Gorge, Chute, Rest}},
        {{Rooftops, Underpass},
         {Tower, Terraces},
         {Ferry, Pillars},
         {Trial, Fork},
         {Plunge, SeeSaw, Tower, Rest}},
        {{Stairway, Skyway},
         {Tower, Stairway},
         {Islands, Ferry},
         {Trial, Fork},
         {Plunge, Gorge, Islands, Pillars}},
    });
}();

} // namespace

Route Surveyor::lay() {
    add(Motif::Junction);
    section_ == 1 ? layFirstStretches() : layStretches();
    if (endsZone(section_)) {
        add(Motif::Lair);
    }
    // Last, so that its memory can be read in the shelter of the junction.
    add(Motif::Shrine);
    // The origin moves by whole metres, so that distances stay exact however long the run.
    const glm::vec2 porch = glm::round(at_ + glm::vec2(4, 0));
    route_.exit = porch - glm::vec2(hall::left, 0);
    begin(Motif::Junction);
    stand(at_, porch);
    walk(hall::right - hall::left);
    walk(4);
    return std::move(route_);
}

// Nothing here can hurt but the enemies, and holding right and jumping gets through all of it.
void Surveyor::layFirstStretches() {
    add(Motif::Lessons);
    add(random_.pick(std::array{Motif::Hills, Motif::Terraces, Motif::Chute}));
    add(random_.pick(std::array{Motif::SeeSaw, Motif::Gorge}));
    add(Motif::Arena);
}

void Surveyor::layStretches() {
    const Landscape& landscape = landscapes[indexOf(zoneOf(section_))];
    std::vector motifs = {Motif::Gauntlet, random_.pick(landscape.own), random_.pick(landscape.leaps)};
    const auto include = [&motifs](Motif motif) {
        if (std::ranges::count(motifs, motif) == 0) {
            motifs.push_back(motif);
        }
    };
    // The way to a guardian is short.
    if (endsZone(section_)) {
        include(Motif::Rest);
    } else {
        std::ranges::for_each(landscape.own, include);
        include(random_.pick(landscape.climbs));
        include(random_.pick(landscape.detours));
        include(Motif::Arena);
        while (motifs.size() < static_cast<std::size_t>(7.7F + 1.5F * difficulty_)) {
            include(random_.pick(landscape.extras));
        }
    }
    while (!motifs.empty()) {
        const auto next = motifs.begin() + random_.below(static_cast<int>(motifs.size()));
        add(*next);
        motifs.erase(next);
    }
}

void Surveyor::add(Motif motif) {
    constexpr std::array layers = {
        &Surveyor::layHall,     &Surveyor::layLessons,   &Surveyor::layHills,    &Surveyor::layTerraces,
        &Surveyor::layTower,    &Surveyor::layPlunge,    &Surveyor::layChute,    &Surveyor::layPillars,
        &Surveyor::layIslands,  &Surveyor::layFerry,     &Surveyor::layFork,     &Surveyor::layGorge,
        &Surveyor::laySeeSaw,   &Surveyor::layArena,     &Surveyor::layTrial,    &Surveyor::layRest,
        &Surveyor::layGauntlet, &Surveyor::layShrine,    &Surveyor::layLair,     &Surveyor::layHeaps,
        &Surveyor::layFurrows,  &Surveyor::layBarn,      &Surveyor::layZiggurat, &Surveyor::layCloister,
        &Surveyor::layRooftops, &Surveyor::layUnderpass, &Surveyor::layStairway, &Surveyor::laySkyway};
    static_assert(layers.size() == static_cast<std::size_t>(Motif::Skyway) + 1);
    begin(motif);
    (this->*layers[static_cast<int>(motif)])();
}

Route layRoute(kiln::Random& random, int section) {
    return Surveyor(random, section).lay();
}

} // namespace robodash
