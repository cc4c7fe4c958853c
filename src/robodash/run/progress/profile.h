#pragma once

#include "robodash/run/ghosts/ghost_library.h"
#include "robodash/run/journal.h"
#include "robodash/run/progress/daily_log.h"
#include "robodash/run/progress/suspended_runs.h"
#include "robodash/run/progress/workshop.h"
#include "robodash/run/records.h"

namespace robodash {

/// All that is kept of one player.
struct Profile {
    static std::vector<kiln::SavedFormat> formats();

    Profile(kiln::Storage& storage, const kiln::Log& log);

    Records& recordsFor(const Assists& assists) { return assists.any() ? assistedRecords : records; }
    const Records& recordsFor(const Assists& assists) const {
        return assists.any() ? assistedRecords : records;
    }
    /// Assisted runs count too.
    Totals totals() const;
    /// The workshop's, without what is not unlocked.
    Outfit outfit() const;
    /// Saves the journal and the missions, and takes in what an import or another copy of the game has saved.
    /// The ghosts are large, and are left to whoever needs them.
    void sync();

    Records records;
    Records assistedRecords;
    Journal journal;
    Workshop workshop;
    DailyLog dailies;
    SuspendedRuns suspended;
    GhostLibrary ghosts;
};

} // namespace robodash
