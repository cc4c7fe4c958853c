#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// One row of the two cards that compare a worn part with an offered one. More is always better.
struct Figure {
    /// A key of the string table.
    std::string_view name;
    float worn = 0;
    float offered = 0;
    /// What fills the bar.
    float most = 1;
};

/// What a swap would change about the robot.
class Comparison {
public:
    /// `arm` is the one that would make way for an arm.
    Comparison(const Design& design, const Part& offered, int arm, const Tuning& tuning, int extraCells = 0);

    std::span<const Figure> figures() const { return std::span(figures_).first(count_); }
    const Build& swapped() const { return swapped_.build; }

private:
    Design swapped_;
    std::array<Figure, 3> figures_;
    std::size_t count_ = 0;
};

} // namespace robodash
