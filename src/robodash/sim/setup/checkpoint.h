#pragma once

#include "robodash/sim/setup/run_rules.h"
#include "robodash/sim/state.h"

namespace robodash {

/// All that a run takes from one section into the next. The state is made anew from it at every junction, so
/// a run that is resumed from one cannot differ from a run that went on. It holds results only, which mean
/// the same under any tuning.
struct Checkpoint {
    int section = 1;
    glm::ivec2 origin{};
    int tick = 0;
    Build build;
    int extraCells = 0;
    int wounds = 0;
    int repairMetres = 0;
    int leechKills = 0;
    Tally tally;
    Purchases purchases;

    static void visit(auto& self, auto& fields) {
        fields(self.section, self.origin, self.tick, self.build, self.extraCells, self.wounds,
               self.repairMetres, self.leechKills, self.tally, self.purchases);
    }
};

/// Where a run begins.
Checkpoint firstCheckpoint(const RunRules& rules);
/// For a robot that the belt has carried to the end of this section.
Checkpoint checkpointAfter(const Section& section, const State& state, const RunRules& rules);

} // namespace robodash
