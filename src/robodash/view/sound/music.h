#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// The names of two scores in assets/robodash/music.
struct Programme {
    std::string_view now;
    /// What is likely to be wanted after it.
    std::string_view next;
};

inline constexpr Programme titleProgramme{"title", zoneNames.front()};

/// The zone's own piece, then its guardian's, and the title's from the victory to the junction.
inline Programme programmeOf(const Simulation& simulation) {
    const Section& section = simulation.stage().section;
    switch (simulation.state().duel.progress) {
    case Duel::Progress::Fighting:
        return {"guardian", titleProgramme.now};
    case Duel::Progress::Won:
        return {titleProgramme.now, zoneNames[indexOf(zoneOf(section.number + 1))]};
    case Duel::Progress::Ahead:
        break;
    }
    return {zoneNames[indexOf(section.zone())], "guardian"};
}

} // namespace robodash
