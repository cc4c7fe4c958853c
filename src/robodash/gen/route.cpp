// Which stretches a section has, and in what order.

#include "robodash/gen/surveyor.h"

namespace robodash {
namespace {

/// A character's sections have one of its themes twice, and one of its interludes.
struct Makeup {
    std::array<Motif, 2> themes;
    std::array<Motif, 2> interludes;
};

// In the order of Character.
constexpr auto makeups = [] {
    using enum Motif;
    return std::to_array<Makeup>({{{Tower, Tower}, {Terraces, Terraces}},
                                  {{Arena, Arena}, {SeeSaw, HighRoad}},
                                  {{Plunge, Chute}, {Gorge, HighRoad}},
                                  {{Sprint, Sprint}, {Hills, Rest}},
                                  {{Gauntlet, Gauntlet}, {Pillars, Hills}},
                                  {{Pillars, Islands}, {Ferry, Ferry}}});
}();

// Each zone's own ground, in its even sections and in its odd ones.
constexpr auto landmarks = [] {
    using enum Motif;
    return std::to_array<std::array<Motif, 2>>(
        {{Heaps, Chute}, {Furrows, Barn}, {Cloister, Ziggurat}, {Rooftops, Underpass}, {Skyway, Stairway}});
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
    add(random_.pick(std::array{Motif::Terraces, Motif::Chute}));
    add(Motif::DroneLine);
    add(random_.pick(std::array{Motif::SeeSaw, Motif::Gorge}));
    add(Motif::Arena);
}

void Surveyor::layStretches() {
    const Makeup& makeup = makeups[static_cast<int>(branch_.character)];
    const Motif landmark = landmarks[indexOf(zoneOf(section_))][section_ % 2];
    const Motif theme =
        landmark == makeup.themes.back() ? makeup.themes.front() : random_.pick(makeup.themes);
    std::vector<Motif> others = {random_.pick(makeup.interludes), landmark};
    if (branch_.promise != Promise::Calm) {
        others.push_back(Motif::Prize);
    }
    if (!endsZone(section_)) {
        others.push_back(section_ % 2 == 0 ? Motif::Trial : Motif::DroneLine);
    }
    const auto addSome = [&](std::size_t count) {
        for (; count > 0; --count) {
            const auto next = others.begin() + random_.below(static_cast<int>(others.size()));
            add(*next);
            others.erase(next);
        }
    };
    add(theme);
    addSome(others.size() / 2);
    if (const std::optional<SetPiece::Kind> piece = setPieceOf(section_)) {
        add(static_cast<Motif>(static_cast<int>(Motif::Bridge) + static_cast<int>(*piece)));
    } else if (beginsZone(section_)) {
        add(Motif::Gauntlet);
    }
    addSome(others.size());
    // The storm drives the robot to the guardian's gates.
    add(endsZone(section_) ? Motif::Surge : theme);
}

void Surveyor::add(Motif motif) {
    constexpr std::array layers = {
        &Surveyor::layHall,     &Surveyor::layLessons,   &Surveyor::layHills,    &Surveyor::layTerraces,
        &Surveyor::layTower,    &Surveyor::layPlunge,    &Surveyor::layChute,    &Surveyor::layPillars,
        &Surveyor::layIslands,  &Surveyor::layFerry,     &Surveyor::layHighRoad, &Surveyor::layGorge,
        &Surveyor::laySeeSaw,   &Surveyor::layArena,     &Surveyor::layTrial,    &Surveyor::layRest,
        &Surveyor::layGauntlet, &Surveyor::layShrine,    &Surveyor::layLair,     &Surveyor::laySprint,
        &Surveyor::laySurge,    &Surveyor::layDroneLine, &Surveyor::layPrize,    &Surveyor::layHeaps,
        &Surveyor::layFurrows,  &Surveyor::layBarn,      &Surveyor::layZiggurat, &Surveyor::layCloister,
        &Surveyor::layRooftops, &Surveyor::layUnderpass, &Surveyor::layStairway, &Surveyor::laySkyway,
        &Surveyor::layBridge,   &Surveyor::layCart,      &Surveyor::layStampede, &Surveyor::layWindmills,
        &Surveyor::layFlood,    &Surveyor::layBells,     &Surveyor::layLift,     &Surveyor::layAwnings,
        &Surveyor::layGale,     &Surveyor::layEye};
    static_assert(layers.size() == static_cast<std::size_t>(Motif::Eye) + 1);
    begin(motif);
    (this->*layers[static_cast<int>(motif)])();
}

Route layRoute(kiln::Random& random, int section, Branch branch) {
    return Surveyor(random, section, branch).lay();
}

} // namespace robodash
