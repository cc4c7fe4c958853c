#pragma once

#include "lava/sim/directions.h"
#include "lava/view/meshes/sculptor.h"

namespace lava {

/// A landscape is built in this many sectors, from one bearing to the next.
inline constexpr int horizonSectors = 21;
/// The height from which all land rises, a little below the lava.
inline constexpr float landFooting = -8.5F;

/// Smoke or steam that keeps rising from a place. Its size is in metres, and its colours are sRGB.
struct Plume {
    static constexpr int puffs = 12;

    glm::vec3 vent{};
    float size = 1;
    glm::vec3 hot{1};
    glm::vec3 cold{1};
    int firstPart = 0;
};

/// A stretch of river bank that slides past along z. `start` is the share of its way that it has gone.
struct Bank {
    float start = 0;
    int part = 0;
};

/// The parts of a landscape that move.
struct Movers {
    static constexpr int cloudPart = 1;

    std::vector<Plume> plumes;
    std::vector<Bank> banks;
    /// Part 0 is the still land.
    int parts = cloudPart + 1;
};

/// One sector of a landscape, as it is being built.
class Horizon {
public:
    /// The least and the most, in metres.
    using Span = glm::vec2;

    Horizon(SolidBuilder& builder, kiln::Random& random, Movers& movers, int sector)
        : land_{builder, random}, movers_(movers), sector_(sector) {}

    int sector() const { return sector_; }
    float roll(float low, float high) const { return land_.random.between(low, high); }

    /// The point at `share` of the way across the sector, and that far above the footing.
    glm::vec3 pointAt(float share, float distance, float height) const;
    const Sculptor& land() const { return land_; }
    /// For one landmark at the footing, with +z toward the arena; without a share, anywhere across.
    Sculptor site(Span distance, std::optional<float> share = {}) const;
    /// Turned any way.
    kiln::Transform addModel(std::string_view name, Span distance, Span size) const;

    /// Three far peaks, with only the faces that the arena can see. `snow` is the share of each that is
    /// white.
    void addPeaks(Span height, const kiln::Material& rock, float snow = 0) const;
    void addCloud() const;
    void addPlume(Plume plume);
    /// For what stands about z = 0 at the footing.
    Sculptor addBank();

private:
    Sculptor land_;
    Movers& movers_;
    int sector_;
};

// One sector of each landscape.
void buildCaldera(Horizon& horizon);
void buildCavern(Horizon& horizon);
void buildCity(Horizon& horizon);
void buildGlacier(Horizon& horizon);
void buildCanyon(Horizon& horizon);

} // namespace lava
