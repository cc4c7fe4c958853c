#include "robodash/run/progress/profile.h"

namespace robodash {

std::vector<kiln::SavedFormat> Profile::formats() {
    return {Records::format(),     Records::format(Records::Kind::Assisted),
            Journal::format(),     Workshop::format(),
            DailyLog::format(),    SuspendedRuns::format(),
            GhostLibrary::format()};
}

Profile::Profile(kiln::Storage& storage, const kiln::Log& log)
    : records(storage, log), assistedRecords(storage, log, Records::Kind::Assisted), journal(storage, log),
      workshop(storage, log), dailies(storage, log), suspended(storage, log), ghosts(storage, log) {
    sync();
}

Totals Profile::totals() const {
    using enum Measure;
    Totals all;
    all[Farthest] = std::max(records.bests().distance, assistedRecords.bests().distance);
    all[Chain] = std::max(records.bests().chain, assistedRecords.bests().chain);
    // A record may be older than the totals.
    all[Metres] = std::max(workshop.lifetime().metres, all[Farthest]);
    all[Kills] = std::max(workshop.lifetime().kills, all[Chain]);
    all[Scrap] = workshop.lifetime().scrap;
    all[Memories] = journal.count(Journal::Shelf::Memories);
    all[Parts] = journal.count(Journal::Shelf::Parts);
    all[Combos] = journal.count(Journal::Shelf::Combos);
    all[Guardians] = journal.count(Journal::Shelf::Guardians);
    all[Missions] = workshop.missionsDone();
    all[Medals] = dailies.daysWith(Medal::Bronze);
    all[Streak] = dailies.longestStreak();
    return all;
}

Outfit Profile::outfit() const {
    const Totals had = totals();
    const Outfit& chosen = workshop.outfit();
    return {unlockOf(chosen.starter).goal.isMet(had) ? chosen.starter : Starter::Stray,
            unlockOf(chosen.paint).goal.isMet(had) ? chosen.paint : Paint::Teal, chosen.assists};
}

void Profile::sync() {
    records.reload();
    assistedRecords.reload();
    journal.save();
    workshop.save();
    suspended.reload();
    // The records know of the latest daily run, even where the log is younger than it.
    dailies.keep(records.bests().day, records.bests().dayDistance, false);
}

} // namespace robodash
