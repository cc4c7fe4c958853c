#pragma once

#include "lava/bots/perception.h"
#include "lava/bots/skill.h"

namespace lava {

/// A bot's eyes and hands: whom to fight, where to look, and when to throw or shove.
class Marksman {
public:
    struct Intent {
        /// Radians of yaw and pitch.
        glm::vec2 angles{};
        bool throwRock = false;
        bool shove = false;
    };

    explicit Marksman(const Technique& technique) : technique_(technique) {}
    void retune(const Technique& technique) { technique_ = technique; }

    void think(const Golem& self, const Glimpse& seen, kiln::Random& random);
    Intent aim(const Golem& self, const Simulation& simulation, kiln::Random& random);

    /// Where it believes its rival to be.
    std::optional<glm::vec2> rivalSpot() const;
    /// How far from a rival to be while the shove is not wanted, in metres.
    static float bestRange(const Simulation& simulation);

    /// All but the technique.
    static void visit(auto& self, auto& fields) {
        fields(kiln::bounded(self.rivalSeat_, noSeat, maxSeats - 1), self.rival_,
               kiln::upTo(self.rivalSeenAt_, 1 << 29), self.thoughtsWithoutRival_, self.searchTurn_,
               self.hesitation_, self.aimError_, self.aimsAtFeet_);
    }

private:
    int chooseRival(const Golem& self, const Glimpse& seen) const;
    glm::vec2 throwingAngles(const Golem& self, const Simulation& simulation) const;
    void prepareThrow(kiln::Random& random);

    Technique technique_;
    int rivalSeat_ = noSeat;
    std::optional<Glimpse::Rival> rival_;
    int rivalSeenAt_ = 0;
    int thoughtsWithoutRival_ = 0;
    /// 1 for left, -1 for right.
    float searchTurn_ = 1;

    int hesitation_ = -1;
    glm::vec2 aimError_{};
    bool aimsAtFeet_ = false;
};

} // namespace lava
