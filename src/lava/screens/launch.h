#pragma once

#include "engine/net/beacon.h"
#include "engine/platform/host.h"
#include "engine/share/room_flags.h"
#include "lava/match/challenge.h"
#include "lava/match/match_flags.h"

namespace lava {

/// What the game is started with.
struct Launch {
    void addTo(kiln::Flags& flags);
    /// Refuses what cannot work, and reads the files that are named.
    kiln::Result<> settle(const kiln::Options& options, const kiln::Host& host, const kiln::Log& log);

    /// For a run with no menus: gives the party the arena or the trial of --code. Returns it if it is a
    /// challenge.
    std::optional<Challenge> applyCode(Party& party, kiln::AssetCache& assets) const;

    MatchFlags match;
    kiln::RoomFlags online{codeRules, kiln::maxMachines};
    std::string replayPath;
    std::shared_ptr<const Recording> replay;
    /// Null in a program that never goes online.
    std::shared_ptr<kiln::Network> network;
};

} // namespace lava
