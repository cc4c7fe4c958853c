#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// What a run can be seen to do.
enum class Feat {
    // clang-format off
    Finish, Stomp, DashJump, Chain, AirKill, BlastKill, EliteKill, Block, StormScrap, Outrun, SetPiece,
    Upgrade, Reroll, Combo, CleanSection, CleanGuardian,
    // clang-format on
};

inline constexpr auto featNames = std::to_array<std::string_view>(
    {"finish", "stomp", "dash_jump", "chain", "air_kill", "blast_kill", "elite_kill", "block", "storm_scrap",
     "outrun", "set_piece", "upgrade", "reroll", "combo", "clean_section", "clean_guardian"});

/// How often each was done. For a chain it is the chain's length, which does not add up.
using FeatCounts = std::array<int, featNames.size()>;

struct Mission {
    /// Its key in the saved file.
    std::string_view name;
    Feat feat;
    int target;
};

/// In the order in which they are set, which is that in which the moves are best learnt.
inline constexpr auto missions = std::to_array<Mission>({
    {"finish", Feat::Finish, 3},
    {"stomp", Feat::Stomp, 3},
    {"dash_jump", Feat::DashJump, 5},
    {"chain", Feat::Chain, 5},
    {"upgrade", Feat::Upgrade, 1},
    {"storm_scrap", Feat::StormScrap, 20},
    {"air_kill", Feat::AirKill, 15},
    {"combo", Feat::Combo, 3},
    {"set_piece", Feat::SetPiece, 3},
    {"reroll", Feat::Reroll, 3},
    {"outrun", Feat::Outrun, 2},
    {"elite_kill", Feat::EliteKill, 2},
    {"block", Feat::Block, 15},
    {"clean_section", Feat::CleanSection, 2},
    {"blast_kill", Feat::BlastKill, 20},
    {"long_chain", Feat::Chain, 15},
    {"many_finishes", Feat::Finish, 100},
    {"clean_guardian", Feat::CleanGuardian, 1},
});

inline constexpr int missionCount = missions.size();
inline constexpr int missionsAtOnce = 3;

/// Tells from a run's events what the player has done.
class FeatSpotter {
public:
    /// After each tick.
    FeatCounts spot(const Simulation& simulation);

private:
    bool hurtInSection_ = false;
    bool hurtInDuel_ = false;
};

} // namespace robodash
