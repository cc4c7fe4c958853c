#pragma once

#include "lava/view/render/view.h"

#include <span>
#include <vector>

namespace lava {

/// A point light or a spot light.
struct Lamp {
    glm::vec3 position{};
    float range = 1;
    glm::vec3 color{};
    /// Zero for a point light.
    glm::vec3 direction{};
    float spread = 0;
    int owner = noSeat;
};

/// Chooses among one frame's lamps of one kind, by how much of the picture each brightens.
class LampRanking {
public:
    LampRanking();

    void clear();
    void add(const Lamp& lamp);

    /// Picks the lamps that cast shadows in all the views.
    void chooseShadowed(std::span<const View> views, int most);
    std::span<const Lamp> shadowed() const { return shadowed_; }
    /// The shadowed ones, then the best of the rest for this view. It lasts until the next call.
    std::span<const Lamp> chooseFor(const View& view, int most);
    bool anyShowsIn(const View& view) const;

private:
    struct Candidate {
        Lamp lamp;
        float score = 0;
        bool shadowed = false;
    };

    /// Null when none is left with a score.
    Candidate* takeBest();

    std::vector<Candidate> candidates_;
    std::vector<Lamp> shadowed_;
    std::vector<Lamp> chosen_;
};

} // namespace lava
