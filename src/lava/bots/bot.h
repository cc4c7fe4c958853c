#pragma once

#include "lava/bots/footwork.h"
#include "lava/bots/handicap.h"
#include "lava/bots/marksman.h"
#include "lava/sim/command_source.h"

namespace lava {

/// A computer player. It sends the same commands as a person and has no other powers. Its choices follow
/// from the seed and the match alone, alike on every target.
class Bot final : public CommandSource {
public:
    Bot(int seat, BotStyle style, std::uint32_t seed);
    Bot(int seat, Skill skill, std::uint32_t seed) : Bot(seat, BotStyle{skill}, seed) {}

    void setHandicap(const Handicap& handicap) { handicap_ = handicap; }
    const BotStyle& style() const { return style_; }

    Command command(const Simulation& simulation) override { return command(simulation, {}); }
    /// For commands that count late. Those before this one will turn it by `turning` radians first.
    Command command(const Simulation& simulation, glm::vec2 turning);

    /// Whether a mind that has been loaded can go on from this state.
    bool fits(const State& state, const Arena& arena) const {
        return round_ < state.round || (round_ == state.round && mind_.footwork.fits(arena));
    }
    /// All that it has learnt since it was made, for a machine that joins a match late. See state_fields.h.
    static void visit(auto& self, auto& fields) {
        fields(self.level_, self.random_, self.round_, self.ticksUntilThought_, self.mind_);
    }

private:
    /// Forgotten between rounds and lives.
    struct Mind {
        explicit Mind(const Technique& technique) : footwork(technique), marksman(technique) {}

        Perception perception;
        Footwork footwork;
        Marksman marksman;
        kiln::Handle lastRock;
        /// When to shove at a rock that is on its way.
        std::optional<int> returnRockAt;
        int lastStagger = 0;
        /// The site of one that it has seen, and means to fetch.
        int pickup = noSite;

        static void visit(auto& self, auto& fields) {
            fields(self.perception, self.footwork, self.marksman, self.lastRock, self.returnRockAt,
                   self.lastStagger, self.pickup);
        }
    };

    void followLevel();
    void think(const Simulation& simulation, const GroundMap& map);
    std::optional<glm::vec2> wantedPrize(const Simulation& simulation, const Glimpse& seen);
    void meetRock(const Simulation& simulation, const GroundMap& map, const Glimpse& seen);

    int seat_;
    BotStyle style_;
    Handicap handicap_;
    /// What the technique follows from.
    float level_ = 0.5F;
    Technique technique_;
    kiln::Random random_;
    int round_ = 0;
    int ticksUntilThought_ = 0;
    Mind mind_;
};

} // namespace lava
